import { KeyRound, LogOut, RefreshCw } from "lucide";
import { useState } from "preact/hooks";
import { request } from "../api/client";
import type { HostLink, NewRoomCode } from "../api/types";
import { endpoints, pages } from "../base/routes";
import { t } from "../base/words";
import { LinkBox } from "../people/Share";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { useTask } from "../ui/useTask";

const replaceRoomCode = (body: NewRoomCode) => request<null>("POST", endpoints.roomCode(), { body });
const replaceHostLink = () => request<HostLink>("POST", endpoints.hostLink());
const signOut = () => request<null>("DELETE", endpoints.host());

interface Closing {
  onClose(): void;
}

function RoomCodeDialog({ onClose }: Closing) {
  const [shutAllOut, setShutAllOut] = useState(false);
  const { fault, run } = useTask();
  const onSubmit = () => run(() => replaceRoomCode({ shut_all_out: shutAllOut }), onClose);
  const options = [
    { value: false, label: t("room-code-stay") },
    { value: true, label: t("room-code-again") },
  ];
  const title = t("room-code-new");
  return (
    <Dialog title={title} onClose={onClose} submit={{ icon: RefreshCw, label: t("room-code-make"), onSubmit }}>
      <p>{t("room-code-new-explained")}</p>
      <Choice legend={t("room-code-who")} options={options} value={shutAllOut} onChange={setShutAllOut} />
      <Fault text={fault} />
    </Dialog>
  );
}

function HostLinkDialog({ onClose }: Closing) {
  const [made, setMade] = useState<HostLink | null>(null);
  const { fault, run } = useTask();
  const submit = { icon: KeyRound, label: t("host-link-make"), onSubmit: () => run(replaceHostLink, setMade) };
  return (
    <Dialog title={t("host-link-new")} onClose={onClose} submit={made ? undefined : submit}>
      <p role="status">{made ? t("host-link-made") : t("host-link-new-explained")}</p>
      {made && <LinkBox link={location.origin + made.path} />}
      <Fault text={fault} />
    </Dialog>
  );
}

function SignOutDialog({ onClose }: Closing) {
  const { fault, run } = useTask();
  // Loaded anew, so that nothing of the host's stays in the page.
  const onSubmit = () => run(signOut, () => location.replace(pages.home()));
  const submit = { icon: LogOut, label: t("host-sign-out-yes"), onSubmit };
  return (
    <Dialog title={t("host-sign-out")} onClose={onClose} submit={submit}>
      <p>{t("host-sign-out-explained")}</p>
      <Fault text={fault} />
    </Dialog>
  );
}

/** What decides who gets in, and who is the host. */
export function Keys() {
  const [asked, setAsked] = useState<"code" | "link" | "sign-out" | null>(null);
  const close = () => setAsked(null);
  return (
    <section class="shelf">
      <h2>{t("host-keys")}</h2>
      <div class="host-keys">
        <Button icon={RefreshCw} label={t("room-code-new")} onClick={() => setAsked("code")} />
        <Button icon={KeyRound} label={t("host-link-new")} onClick={() => setAsked("link")} />
        <Button icon={LogOut} label={t("host-sign-out")} onClick={() => setAsked("sign-out")} />
      </div>
      {asked === "code" && <RoomCodeDialog onClose={close} />}
      {asked === "link" && <HostLinkDialog onClose={close} />}
      {asked === "sign-out" && <SignOutDialog onClose={close} />}
    </section>
  );
}
