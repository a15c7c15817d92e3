import { Play, QrCode as QrIcon, X } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { FORBIDDEN } from "../api/client";
import type { Side } from "../api/types";
import { dropFragment, navigate } from "../base/router";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { terms } from "../new-game/terms";
import { becomePlayer, room, roomNews, useOptions } from "../people/room";
import { LinkBox, QrCode, useSharedLink, whyUnreachable } from "../people/Share";
import { switchAction } from "../people/TabletsSwitch";
import { Desk } from "../stage/Desk";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { gameCalls } from "./calls";
import { freeSeat, type Game } from "./useGame";

const useInvitationLink = ({ view, invitation }: Game) =>
  useSharedLink(pages.game(view.id), `invitation=${invitation}`);

/** Lies on the board until somebody has taken the other seat. */
export function InvitationCard({ game }: { game: Game }) {
  const shared = useInvitationLink(game);
  return (
    <div class="board-veil">
      {shared && (
        <div class="invitation">
          <QrCode text={shared.link} />
          <LinkBox link={shared.link} />
        </div>
      )}
    </div>
  );
}

export function InvitationDesk({ game }: { game: Game }) {
  const shared = useInvitationLink(game);
  const { fault, run } = useTask();
  const cancel = () =>
    run(
      () => gameCalls.remove(game.view.id),
      () => navigate(pages.room()),
    );
  const trouble =
    fault ?? (game.connected ? null : t("room-offline")) ?? (shared?.reachable === false && whyUnreachable(shared));
  const letJoin = shared?.tablets?.may_join === false ? [switchAction(shared.tablets, run)] : [];
  return (
    <Desk
      scene={{
        tone: trouble ? "check" : "plain",
        icon: QrIcon,
        headline: trouble ? null : t("invitation-waiting"),
        text: trouble || t("invitation-explained"),
        answers: true,
        actions: [...letJoin, { icon: X, label: t("invitation-cancel"), onClick: cancel }],
      }}
    />
  );
}

function JoinDialog({ game, side, code, onClose }: { game: Game; side: Side; code: string; onClose(): void }) {
  const { view } = game;
  const me = useStore(room)?.me;
  const options = useOptions();
  const [name, setName] = useState("");
  const { fault, run } = useTask();
  const { label, name: inviter } = view.players[opposite(side)];

  async function join() {
    const named = !me && name.trim() ? await becomePlayer(name) : null;
    if (named && !named.ok) return named;
    const seated = await gameCalls.takeSeat(view.id, code);
    if (!seated.ok && seated.status !== FORBIDDEN) return seated;
    if (!seated.ok) roomNews.set(t("invitation-taken"));
    dropFragment();
    game.checkSeats();
    return { ok: true as const, value: null };
  }

  const offered = { clock: view.clock?.control, rules: view.rules, odds: view.odds };
  const title = inviter ? t("challenge-to-you", { player: inviter }) : t("invitation-to-you");
  const submit = { icon: Play, label: t("challenge-accept"), onSubmit: () => run(join, onClose) };
  return (
    <Dialog title={title} onClose={onClose} submit={submit}>
      <p>{terms(offered, { mine: side, byLot: false, opponent: label }, options)}</p>
      {me ? (
        <p>{t("invitation-as", { player: me.name })}</p>
      ) : (
        <Field
          label={t("name-yours")}
          placeholder={t("name-optional")}
          maxLength={options?.name_limit}
          value={name}
          onChange={setName}
        />
      )}
      <Fault text={fault} />
    </Dialog>
  );
}

/** For whoever came by an invitation's link: the question, and the way to ask it again after a "not yet". */
export function useInvited(game: Game) {
  const code = new URLSearchParams(location.hash.slice(1)).get("invitation");
  const [asking, setAsking] = useState(true);
  const [side] = useState(game.sides.length === 0 ? freeSeat(game.view) : undefined);
  const cameTooLate = code && game.sides.length === 0 && !side;
  useEffect(() => {
    if (!cameTooLate) return;
    dropFragment();
    roomNews.set(t("invitation-taken"));
  }, []);
  if (!code || !side) return null;
  return {
    ask: asking ? undefined : () => setAsking(true),
    dialog: asking && <JoinDialog game={game} side={side} code={code} onClose={() => setAsking(false)} />,
  };
}
