import { Smartphone, UserMinus, UserPlus, UserRound } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Person, RoomView } from "../api/types";
import { useReply } from "../api/useReply";
import { place } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { peopleCalls } from "./calls";
import { NameDialog } from "./NameDialog";
import { PersonWords } from "./Person";
import { PictureChoice } from "./pictures";
import { changeRoom } from "./room";
import { LinkBox, QrCode, Unreachable, useSharedLink } from "./Share";
import { TabletsSwitch } from "./TabletsSwitch";
import { PersonButton } from "./WhoAreYou";

function PassDialog({ me, onClose }: { me: Person; onClose(): void }) {
  const pass = useReply(peopleCalls.pass, []);
  const shared = useSharedLink(pages.arrive(), pass?.ok ? pass.value.pass : undefined);
  return (
    <Dialog title={t("pass-title")} onClose={onClose}>
      <p>{t("pass-explained", { player: me.name })}</p>
      {pass && !pass.ok && <Fault text={pass.failure.error} />}
      {pass?.ok && shared && (
        <>
          {!shared.reachable && <Unreachable shared={shared} />}
          {!shared.reachable && shared.tablets && <TabletsSwitch tablets={shared.tablets} />}
          <QrCode text={shared.link} />
          <LinkBox link={shared.link} />
        </>
      )}
    </Dialog>
  );
}

type Page = "players" | "pass" | "forget" | "name";

function PlayersDialog({ view, me, go }: { view: RoomView; me: Person; go(page: Page | null): void }) {
  const { fault, run } = useTask();
  const others = view.on_device.filter(({ id }) => id !== me.id);
  const switchTo = (player: string | null) =>
    run(
      () => changeRoom(peopleCalls.switchPlayer(player)),
      // The room's screen asks for the name itself.
      () => go(player || place.get().page === "room" ? null : "name"),
    );
  return (
    <Dialog title={t("you-are", { player: me.name })} onClose={() => go(null)}>
      {others.length > 0 && (
        <div class="stack">
          <h3>{t("switch-player")}</h3>
          <div class="people">
            {others.map((person) => (
              <PersonButton key={person.id} person={person} onClick={() => switchTo(person.id)} />
            ))}
          </div>
        </div>
      )}
      <PictureChoice
        value={me.picture ?? null}
        onChange={(picture) => run(() => changeRoom(peopleCalls.pick(picture)))}
      />
      <div class="stack">
        <Button icon={UserPlus} label={t("somebody-else")} onClick={() => switchTo(null)} />
        {!IS_OFFLINE_APP && <Button icon={Smartphone} label={t("pass-title")} onClick={() => go("pass")} />}
        <Button icon={UserMinus} look="quiet" label={t("forget")} onClick={() => go("forget")} />
      </div>
      <Fault text={fault} />
    </Dialog>
  );
}

/** Who is using this device, and the way to change that. */
export function PlayerChip({ view }: { view: RoomView }) {
  const [page, go] = useState<Page | null>(null);
  const { me } = view;
  const close = () => go(null);
  useEffect(() => {
    if (me) go((now) => (now === "name" ? null : now));
  }, [me?.id]);
  if (!me) {
    return (
      <>
        <IconButton icon={UserRound} label={t("who-are-you")} onClick={() => go("name")} />
        {page === "name" && <NameDialog view={view} onClose={close} />}
      </>
    );
  }
  return (
    <>
      <button
        type="button"
        class="person chip"
        aria-label={t("you-are", { player: me.name })}
        onClick={() => go("players")}
      >
        <PersonWords person={me} />
      </button>
      {page === "players" && <PlayersDialog view={view} me={me} go={go} />}
      {page === "pass" && <PassDialog me={me} onClose={close} />}
      {page === "forget" && (
        <Confirm
          title={t("forget")}
          text={t("forget-explained", { player: me.name })}
          yes={t("forget-yes")}
          task={() => changeRoom(peopleCalls.forgetPlayer(me.id))}
          onDone={close}
          onClose={close}
        />
      )}
    </>
  );
}
