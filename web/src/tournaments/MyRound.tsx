import { CircleQuestionMark, ClipboardList, Coffee, Play, Swords, Trophy, UserRound } from "lucide";
import type { TournamentView } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { useMyId } from "../people/room";
import { Button } from "../ui/Button";
import { ButtonLink } from "../ui/links";
import { Banner, placeWords, winnerWords } from "./Banner";
import { nameOf, namesAt, type Part, resultWords, waitingPlayers } from "./useTournament";
import { WhyDialog } from "./WhyDialog";

function situation(view: TournamentView, me: number) {
  const { stage, status, rounds } = view;
  const last = rounds.at(-1);
  if (!last) return { icon: ClipboardList, headline: t("my-entered"), text: t("my-entered-text") };
  if (stage === "over") return { icon: Trophy, headline: winnerWords(view), text: placeWords(view, me) };
  if (stage === "between") return { icon: ClipboardList, headline: status, text: placeWords(view, me) };
  const index = last.boards.findIndex(({ players }) => players.white === me || players.black === me);
  const board = last.boards[index];
  if (waitingPlayers(view).includes(me)) {
    return { icon: ClipboardList, headline: status, text: t("my-waiting") };
  }
  if (!board) {
    const label = last.without_board.find(({ player }) => player === me)?.label ?? t("withdrawn-label");
    return { icon: Coffee, headline: t("my-no-board", { round: rounds.length }), text: label };
  }
  const side = board.players.white === me ? "white" : "black";
  const headline = t("my-board", { round: rounds.length, side, player: nameOf(view, board.players[opposite(side)]) });
  if (board.result) {
    return { icon: Coffee, headline, text: t("my-done", { result: resultWords(board.result, namesAt(view, board)) }) };
  }
  const where = { number: index + 1, stage };
  return {
    icon: Swords,
    headline,
    text: board.venue === "wooden" ? t("my-wooden", where) : t("my-screens", where),
    game: board.game,
  };
}

function Entered({ part, me }: { part: Part; me: number }) {
  const { view } = part.tournament;
  const { game, ...banner } = situation(view, me);
  const round = view.stage === "paired" || view.stage === "playing" ? view.rounds.length : undefined;
  useAnnouncement(round !== undefined && `${banner.headline} ${banner.text}`);
  const ask = () => part.open((now) => <WhyDialog {...now} players={[me]} round={round} />);
  return (
    <Banner {...banner}>
      {view.stage !== "entering" && <Button icon={CircleQuestionMark} label={t("why")} onClick={ask} />}
      {game && <Button icon={Play} look="primary" label={t("my-game")} onClick={() => navigate(pages.game(game))} />}
    </Banner>
  );
}

/** What the player at this device has to know. */
export function MyRound(part: Part) {
  const { view } = part.tournament;
  const hasName = useMyId();
  if (view.me !== null) return <Entered part={part} me={view.me} />;
  if (view.stage === "over") return <Banner icon={Trophy} headline={view.status} text={winnerWords(view)} />;
  return (
    <Banner icon={ClipboardList} headline={view.status} text={hasName ? t("my-not-entered") : t("my-nameless")}>
      {!hasName && <ButtonLink to={pages.room()} icon={UserRound} label={t("who-are-you")} />}
    </Banner>
  );
}
