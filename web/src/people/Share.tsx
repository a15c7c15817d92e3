import { Check, Copy, Info } from "lucide";
import { useRef, useState } from "preact/hooks";
import type { Tablets } from "../api/types";
import { useReply } from "../api/useReply";
import { pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { peopleCalls } from "./calls";
import { room, useOptions } from "./room";
import { TabletsSwitch } from "./TabletsSwitch";
import { isOnServersComputer, useTablets } from "./tablets";

/** In modules, as the standard asks. */
const QUIET_MARGIN = 4;

export interface SharedLink {
  /** With the room's code. */
  link: string;
  /** False if the server listens on this computer only. */
  reachable: boolean;
  /** The switch, for one who has it. */
  tablets: Tablets | null;
}

/** The address of a path for another device, to which this one's loopback address means nothing. */
export function useSharedLink(path: string, fragment?: string): SharedLink | null {
  const options = useOptions();
  const tablets = useTablets();
  const code = useStore(room)?.room_code;
  const rest = path + (code ? `?code=${code}` : "") + (fragment ? `#${fragment}` : "");
  if (!isOnServersComputer) return { link: location.origin + rest, reachable: true, tablets };
  if (!options) return null;
  const outside = tablets ? tablets.chosen : options.addresses[0];
  return { link: (outside ?? location.origin) + rest, reachable: Boolean(outside), tablets };
}

export function whyUnreachable({ tablets }: SharedLink): string {
  if (!tablets) return t("needs-lan");
  return tablets.may_join ? t("tablets-no-network") : t("tablets-are-off");
}

export function QrCode({ text }: { text: string }) {
  const reply = useReply(() => peopleCalls.qr(text), [text]);
  const qr = reply?.ok ? reply.value : { size: 0, path: "" };
  const side = qr.size + 2 * QUIET_MARGIN;
  return (
    <svg class="qr" role="img" aria-label={t("qr-code")} viewBox={`${-QUIET_MARGIN} ${-QUIET_MARGIN} ${side} ${side}`}>
      <path d={qr.path} />
    </svg>
  );
}

export function LinkBox({ link }: { link: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy() {
    box.current?.select();
    // The clipboard API needs HTTPS; this older way does not.
    setCopied(document.execCommand("copy"));
  }
  return (
    <div class="link-box">
      <input ref={box} type="text" readOnly aria-label={t("link")} value={link} onFocus={() => box.current?.select()} />
      <IconButton icon={copied ? Check : Copy} label={copied ? t("link-copied") : t("link-copy")} onClick={copy} />
    </div>
  );
}

export function Unreachable({ shared }: { shared: SharedLink }) {
  return (
    <p class="suggestion">
      <Icon shape={Info} />
      {whyUnreachable(shared)}
    </p>
  );
}

/** What the offline app says where the program shows the way in. */
export function SecondDevice() {
  return (
    <div class="stack">
      <p>{t("app-one-device")}</p>
      <p>{t("app-second-device")}</p>
    </div>
  );
}

interface DoorwayProps {
  upright?: boolean;
  /** Once there is a code, no switch: for screens at which any child may tap. */
  codeOnly?: boolean;
}

/** How to get into the room from another device: a picture to scan, or an address and a code short enough to type. */
export const Doorway = (props: DoorwayProps) => (IS_OFFLINE_APP ? <SecondDevice /> : <ServedDoorway {...props} />);

function ServedDoorway({ upright, codeOnly }: DoorwayProps) {
  const shared = useSharedLink(pages.room());
  const code = useStore(room)?.room_code;
  if (!shared) return null;
  return (
    <div class="doorway" data-upright={upright}>
      {shared.reachable && <QrCode text={shared.link} />}
      <div>
        {shared.reachable ? <p>{t("doorway")}</p> : <Unreachable shared={shared} />}
        {shared.reachable && <b class="address">{shared.link.replace(/^http:\/\/|\?.*/g, "")}</b>}
        {shared.reachable && (
          <p class="room-code">
            {t("room-code")} <b>{code}</b>
          </p>
        )}
        {shared.tablets && !(codeOnly && shared.reachable) && <TabletsSwitch tablets={shared.tablets} />}
      </div>
    </div>
  );
}
