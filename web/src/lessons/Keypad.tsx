import { Delete } from "lucide";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";

const LONGEST_MOVE = 8;

/** A move that is being written. */
export interface Draft {
  text: string;
  write(text: string): void;
}

/** For writing a move by touch, since a phone's own keys would cover the board. A keyboard has the command box. */
export function Keypad({ draft: { text, write }, isOpen }: { draft: Draft; isOpen: boolean }) {
  const keys = (marks: string) =>
    [...marks].map((mark) => (
      <button key={mark} type="button" tabIndex={-1} onClick={() => write((text + mark).slice(0, LONGEST_MOVE))}>
        {mark}
      </button>
    ));
  return (
    <fieldset class="keypad" aria-label={t("learn-keypad")} disabled={!isOpen}>
      {keys(`${t("learn-piece-letters")}x=`)}
      <button type="button" tabIndex={-1} aria-label={t("learn-rub-out")} onClick={() => write(text.slice(0, -1))}>
        <Icon shape={Delete} />
      </button>
      {keys("abcdefgh12345678")}
    </fieldset>
  );
}
