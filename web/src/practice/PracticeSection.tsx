import { useMyId } from "../room/room";
import { path } from "../shell/router";
import { useStore } from "../shell/store";
import { Overview } from "./Overview";
import { PuzzleScreen } from "./PuzzleScreen";

export default function PracticeSection() {
  const theme = useStore(path).split("/")[2];
  const player = useMyId();
  return theme ? <PuzzleScreen key={theme} theme={theme} player={player} /> : <Overview player={player} />;
}
