import { CircleQuestionMark, ClipboardList, Coffee, Hourglass, Play, Swords } from "lucide";
import type { TournamentView } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { useAwakeScreen } from "../base/awake";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { room, useMyId } from "../people/room";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { Banner, placeWords, simulScore } from "./Banner";
import { MyRound } from "./MyRound";
import {
  isAtBoard,
  isGiver,
  nameOf,
  namesAt,
  numberedBoards,
  numberInRoom,
  type Part,
  resultWords,
} from "./useTournament";
import { WhyDialog } from "./WhyDialog";

function situation(view: TournamentView, me: number) {
  const { is_resting: isResting, is_withdrawn: hasLeft } = view.entrants[me] ?? {};
  const score = view.simul ? simulScore(view) : placeWords(view, me);
  const latest = numberedBoards(view, 1)
    .filter(({ board }) => isAtBoard(board, me))
    .at(-1);
  if (hasLeft) return { icon: Coffee, headline: t("my-left"), text: score };
  if (isGiver(view, me)) return { icon: Swords, headline: t("my-giver"), text: score };
  if (latest && !latest.board.result) {
    const { board, number } = latest;
    const side = board.players.white === me ? "white" : "black";
    const headline = t("my-opponent", { side, player: nameOf(view, board.players[opposite(side)]) });
    const where = { number: numberInRoom(view, board, number) ?? number, stage: view.stage };
    return { icon: Swords, headline, text: board.venue === "wooden" ? t("my-wooden", where) : t("my-on-screen") };
  }
  if (isResting) return { icon: Coffee, headline: t("my-break"), text: score };
  if (view.rounds[0]?.without_board.some(({ player }) => player === me)) {
    return { icon: Hourglass, headline: t("my-next-game"), text: latest ? score : t("my-entered-text") };
  }
  const result = latest?.board.result && resultWords(latest.board.result, namesAt(view, latest.board));
  return { icon: Coffee, headline: result ? t("my-done", { result }) : view.status, text: score };
}

function Playing({ part, me }: { part: Part; me: number }) {
  const { view, takePart } = part.tournament;
  const call = useStore(room)?.round;
  const { fault, run } = useTask();
  const banner = situation(view, me);
  const game = call?.tournament === view.id && call.game;
  const isAtIt = call?.tournament === view.id && call.is_at_board;
  const isResting = Boolean(view.entrants[me]?.is_resting);
  const mayChoose = view.system === "drop-in" && !view.is_closed && !view.entrants[me]?.is_withdrawn;
  useAnnouncement(`${banner.headline} ${banner.text}`);
  // A tablet that falls asleep would miss its next game.
  useAwakeScreen(!isResting);
  const ask = () => part.open((now) => <WhyDialog {...now} players={[me]} />);
  const rest = isAtIt ? t("stop-after-game") : t("take-break");
  return (
    <>
      <Banner {...banner}>
        <Button icon={CircleQuestionMark} label={t("why")} onClick={ask} />
        {mayChoose && (
          <Button
            icon={isResting ? Play : Coffee}
            look={isResting && !game ? "primary" : undefined}
            label={isResting ? t("end-break") : rest}
            onClick={() => run(() => takePart(isResting))}
          />
        )}
        {game && <Button icon={Play} look="primary" label={t("my-game")} onClick={() => navigate(pages.game(game))} />}
      </Banner>
      <Fault text={fault} />
    </>
  );
}

function Invitation({ tournament: { takePart } }: Part) {
  const { fault, run } = useTask();
  return (
    <>
      <Banner icon={ClipboardList} headline={t("join-question")} text={t("join-explained")}>
        <Button icon={Play} look="primary" label={t("join-drop-in")} onClick={() => run(() => takePart(true))} />
      </Banner>
      <Fault text={fault} />
    </>
  );
}

/** What the player at this device has to know in a tournament without rounds. */
export function MyGames(part: Part) {
  const { me, stage, system, is_closed: isClosed } = part.tournament.view;
  const hasName = useMyId();
  if (me === null && hasName && system === "drop-in" && !isClosed) return <Invitation {...part} />;
  return me !== null && stage === "playing" ? <Playing part={part} me={me} /> : <MyRound {...part} />;
}
