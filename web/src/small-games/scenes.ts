// What the desk says during a small game and after it.

import {
  ArrowRight,
  ArrowUpDown,
  Eye,
  Hand,
  Handshake,
  Heart,
  Lightbulb,
  RotateCcw,
  TriangleAlert,
  Trophy,
  Undo2,
} from "lucide";
import type { SmallComputer, SmallGamePage, SmallGameView } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import type { Scene, Sentence } from "../stage/Desk";
import { goalIcon } from "./pictures";
import { playerName } from "./TallyBar";
import type { SmallGame } from "./useSmallGame";

export interface SceneContext {
  page: SmallGamePage;
  game: SmallGame;
  view: SmallGameView;
  showGoal(): void;
  chooseOpponent(): void;
}

export const hasLost = ({ computer, frame }: SmallGameView) => Boolean(computer) && frame.winner === computer?.side;

function sentence({ page, game: { remark }, view }: SceneContext): Sentence {
  if (remark?.isHint) return { tone: "question", icon: Lightbulb, text: remark.text };
  if (remark) return { tone: "refusal", icon: Hand, text: remark.text, rule: remark.rule };
  const { turn, checked } = view.frame;
  const isYours = view.computer && view.computer.side !== turn;
  const headline = isYours ? t("small-your-turn") : t("small-turn", { player: playerName(turn, view.computer) });
  if (checked) return { tone: "check", icon: TriangleAlert, headline, text: view.text };
  return { tone: "plain", icon: goalIcon(page.card), headline, text: page.card.text };
}

function verdict(view: SmallGameView): Sentence {
  const { winner } = view.frame;
  const text = view.ending?.text;
  if (!winner) return { tone: "verdict", icon: Handshake, headline: t("small-draw"), text };
  const player = playerName(winner, view.computer);
  if (hasLost(view)) return { tone: "plain", icon: Heart, headline: t("small-lost", { player }), text };
  return {
    tone: "verdict",
    icon: Trophy,
    headline: view.computer ? t("small-won") : t("small-won-by", { player }),
    text,
  };
}

function endScene({ page: { next }, game, view, chooseOpponent }: SceneContext): Scene {
  const { computer } = view;
  const sentence: Sentence = game.remark ? { tone: "refusal", icon: Hand, text: game.remark.text } : verdict(view);
  const swap = ({ side, level }: SmallComputer) => game.start({ side: opposite(side), level });
  return {
    ...sentence,
    spoken: `${sentence.headline ?? ""} ${view.ending?.text}`,
    actions: [
      { icon: RotateCcw, label: t("small-again"), look: "primary", onClick: chooseOpponent },
      hasLost(view) && { icon: Undo2, label: t("takeback"), onClick: game.takeBack },
      computer && { icon: ArrowUpDown, label: t("small-swap"), onClick: () => swap(computer) },
      next !== null &&
        !hasLost(view) && { icon: ArrowRight, label: t("small-next"), onClick: () => navigate(pages.smallGame(next)) },
    ],
  };
}

export function gameScene(context: SceneContext): Scene {
  const { game, view, showGoal, chooseOpponent } = context;
  if (view.ending) return endScene(context);
  return {
    ...sentence(context),
    actions: [
      { icon: Lightbulb, label: t("small-hint"), onClick: game.hint },
      { icon: Undo2, label: t("takeback"), unavailable: !view.can_take_back, onClick: game.takeBack },
      { icon: Eye, label: t("small-show"), onClick: showGoal },
      { icon: RotateCcw, label: t("small-new"), onClick: chooseOpponent },
    ],
  };
}
