import { Check, DoorOpen, Info, X } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Challenge, Options, Person } from "../api/types";
import { announce, useAnnouncement } from "../base/announcer";
import { Link, navigate } from "../base/router";
import { type Page, pages } from "../base/routes";
import { play } from "../base/sounds";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { newGameCalls } from "../new-game/calls";
import { terms } from "../new-game/terms";
import { Initial } from "../people/Person";
import { changeRoom, inOwnGame, room, roomNews, useOptions } from "../people/room";
import { Button, IconButton } from "../ui/Button";
import { Fault } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";

/** Long enough for a slow reader. */
const NEWS_MS = 20_000;

function headline({ from, to }: Challenge, mine: boolean): string {
  if (mine) return to ? t("offer-waiting", { player: to.name }) : t("challenge-open-waiting");
  return to ? t("challenge-to-you", { player: from.name }) : t("challenge-open", { player: from.name });
}

interface CardProps {
  challenge: Challenge;
  me: Person;
  options: Options | null;
}

export function ChallengeCard({ challenge, me, options }: CardProps) {
  const { id, from, to, game } = challenge;
  const { fault, run } = useTask();
  const mine = from.id === me.id;
  const challenger = game.seat ?? "white";
  const viewpoint = {
    mine: mine ? challenger : opposite(challenger),
    byLot: !game.seat,
    opponent: (mine ? to : from)?.name ?? t("the-other"),
  };
  const end = () => run(() => changeRoom(newGameCalls.endChallenge(id)));
  const accept = () =>
    run(
      () => newGameCalls.acceptChallenge(id),
      (seated) => navigate(pages.game(seated.id)),
    );
  return (
    <div class="challenge" data-to-you={(to && !mine) || undefined}>
      <Initial person={(mine && to) || from} />
      <div>
        <b>{headline(challenge, mine)}</b>
        <p>{terms(game, viewpoint, options)}</p>
      </div>
      <div class="actions answers">
        {to || mine ? (
          <Button icon={X} label={mine ? t("offer-withdraw") : t("challenge-decline")} onClick={end} />
        ) : null}
        {!mine && <Button icon={Check} look="primary" label={t("challenge-accept")} onClick={accept} />}
      </div>
      <Fault text={fault} />
    </div>
  );
}

function PopUp(card: Omit<CardProps, "options">) {
  return <ChallengeCard {...card} options={useOptions()} />;
}

/** Screens that show who knocks themselves, or that are on their way to the printer. */
const WITHOUT_KNOCKS: Page[] = ["host", "tournament", "tournamentPrint", "worksheet"];

function KnockNews({ count, onClose }: { count: number; onClose(): void }) {
  const text = t("knocks", { count });
  useAnnouncement(text);
  return (
    <div class="news">
      <Icon shape={DoorOpen} />
      <Link to={pages.host()} class="news-link">
        {text}
      </Link>
      <IconButton icon={X} label={t("close")} onClick={onClose} />
    </div>
  );
}

/** What the room has to say on any screen. */
export function RoomMessages({ page }: { page: Page }) {
  const view = useStore(room);
  const news = useStore(roomNews);
  const busy = useStore(inOwnGame);
  const [closedKnocks, closeKnocks] = useState<string[]>([]);
  const me = view?.me;
  const challenge = busy ? undefined : view?.challenges.find(({ to }) => to && to.id === me?.id);
  useAnnouncement(news);
  useEffect(() => {
    if (!news) return;
    const timer = setTimeout(() => roomNews.set(null), NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);
  useEffect(() => {
    if (!challenge) return;
    play("question");
    announce(headline(challenge, false));
  }, [challenge?.id]);
  const popUp = page !== "room" && me && challenge;
  const knocks = IS_OFFLINE_APP || WITHOUT_KNOCKS.includes(page) ? [] : (view?.knocks.map(({ id }) => id) ?? []);
  const hasNewKnock = knocks.some((id) => !closedKnocks.includes(id));
  if (!popUp && !news && !hasNewKnock) return null;
  return (
    <aside class="messages" aria-label={t("messages")}>
      {popUp && <PopUp key={challenge.id} challenge={challenge} me={me} />}
      {hasNewKnock && <KnockNews count={knocks.length} onClose={() => closeKnocks(knocks)} />}
      {news && (
        <div class="news">
          <Icon shape={Info} />
          <p>{news}</p>
          <IconButton icon={X} label={t("close")} onClick={() => roomNews.set(null)} />
        </div>
      )}
    </aside>
  );
}
