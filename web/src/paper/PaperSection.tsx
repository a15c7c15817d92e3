import type { Place } from "../base/routes";
import { useStore } from "../base/store";
import { HostOnly } from "../people/notices";
import { room } from "../people/room";
import { ClassCertificates } from "./ClassCertificates";
import { PuzzleSheetScreen } from "./PuzzleSheetScreen";
import { TournamentCertificates } from "./TournamentCertificates";

export default function PaperSection({ page, id, part }: Place) {
  const view = useStore(room);
  if (!view) return null;
  if (page === "puzzleSheets" || page === "puzzleSheet") return <PuzzleSheetScreen theme={id} level={part} />;
  if (!view.is_host) return <HostOnly />;
  return page === "tournamentCertificates" ? <TournamentCertificates id={id} /> : <ClassCertificates group={id} />;
}
