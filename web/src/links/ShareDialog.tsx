import { Share2 } from "lucide";
import { useEffect } from "preact/hooks";
import type { GameLink } from "../api/types";
import { useReply } from "../api/useReply";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { LinkBox, QrCode } from "../people/Share";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { linkCalls } from "./calls";

/** The program's own address is no use to a home far away, so there the application says what the link is. */
const linkOf = ({ code, link }: GameLink) =>
  IS_OFFLINE_APP ? location.origin + location.pathname + pages.openedLink(code) : link;

export interface ShareOrder {
  game: string;
  opponent: string;
  onShared(): void;
}

export default function ShareDialog({ game, opponent, onShared, onClose }: ShareOrder & { onClose(): void }) {
  const reply = useReply(() => linkCalls.share(game), [game]);
  const shared = reply?.ok ? reply.value : null;
  useEffect(() => {
    if (shared) onShared();
  }, [shared]);
  const link = shared && linkOf(shared);
  const opensByItself = IS_OFFLINE_APP || shared?.has_address;

  function send(link: string) {
    const content = opensByItself
      ? { text: t("link-message"), url: link }
      : { text: `${t("link-message-paste")}\n${link}` };
    // It also fails when somebody just closes the list of messengers.
    navigator.share(content).then(onClose, () => {});
  }

  const submit =
    link && "share" in navigator ? { icon: Share2, label: t("link-send"), onSubmit: () => send(link) } : undefined;
  return (
    <Dialog title={t("link-share-title", { player: opponent })} onClose={onClose} submit={submit}>
      <Fault text={reply && !reply.ok ? reply.failure.error : null} />
      {link && (
        <>
          <p>{opensByItself ? t("link-share-text") : t("link-share-paste", { player: opponent })}</p>
          <LinkBox link={link} />
          {opensByItself && <QrCode text={link} />}
        </>
      )}
    </Dialog>
  );
}
