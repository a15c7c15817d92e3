import { Bot, MessageCircleQuestion, Users, X } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../base/words";
import { NewGameDialog } from "../new-game/NewGameDialog";
import { useOptions } from "../people/room";
import type { Scene } from "../stage/Desk";
import { turnAt } from "./tree";
import type { Walk } from "./useWalk";

type Stage = "asking" | "beside" | "computer" | null;

function question(choose: (next: Stage) => void): Scene {
  return {
    tone: "question",
    icon: MessageCircleQuestion,
    headline: t("analysis-play-question"),
    text: t("analysis-play-explained"),
    spoken: t("analysis-play-question"),
    answers: true,
    actions: [
      { icon: X, label: t("cancel"), onClick: () => choose(null) },
      { icon: Users, label: t("analysis-play-together"), onClick: () => choose("beside") },
      { icon: Bot, label: t("analysis-play-computer"), onClick: () => choose("computer") },
    ],
  };
}

/** Starting a new game from the position on the board. */
export function usePlayOn({ node, address }: Walk, chess960: boolean) {
  const [stage, setStage] = useState<Stage>(null);
  const options = useOptions();
  useLayoutEffect(() => setStage(null), [address]);
  const begin = () => setStage("asking");
  const from = { fen: node.fen, chess960, turn: turnAt(node) };
  return {
    begin,
    scene: stage && question(setStage),
    dialog: (stage === "beside" || stage === "computer") && options && (
      <NewGameDialog opponent={{ kind: stage }} options={options} from={from} onClose={begin} />
    ),
  };
}
