import { Check } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Side } from "../api/types";
import { tabMemory } from "../base/tabMemory";
import { t } from "../base/words";
import { Diagram } from "../board/Board";
import { SIDES } from "../board/squares";
import { useRulebook } from "../rulebook/book";
import { Icon } from "../ui/Icon";
import { ARMY, Figure } from "./figures";

const PIECES = 32;
const memory = tabMemory<Record<string, boolean>>("box", []);

interface TickProps {
  label: string;
  isTicked: boolean;
  onTick(): void;
  children: ComponentChildren;
}

function Tick({ label, isTicked, onTick, children }: TickProps) {
  return (
    <button type="button" class="box-tick" aria-pressed={isTicked} onClick={onTick}>
      <span class="tray">{children}</span>
      <b>{label}</b>
      <Icon shape={Check} />
    </button>
  );
}

function Care() {
  const reply = useRulebook("fide");
  const care = reply?.ok && reply.value.chapters.flatMap(({ rules }) => rules).find(({ id }) => id === "care");
  if (!care) return null;
  return (
    <section class="shelf">
      <h2>{care.title}</h2>
      <p>{[...care.paragraphs, care.caption].join(" ")}</p>
    </section>
  );
}

/** A list to count the box off against. */
export function Contents() {
  const [ticked, setTicked] = useState(() => memory.get() ?? {});
  useEffect(() => memory.set(ticked), [ticked]);
  const tick = (name: string) => ({
    isTicked: Boolean(ticked[name]),
    onTick: () => setTicked({ ...ticked, [name]: !ticked[name] }),
  });
  const countOf = (side: Side) => ARMY.reduce((sum, [role, count]) => sum + (ticked[side + role] ? count : 0), 0);
  const counted = countOf("white") + countOf("black");
  return (
    <>
      <p>{t("box-count-intro")}</p>
      <section class="shelf">
        <h2>{t("box-board")}</h2>
        <div class="board-tick">
          <Tick label={t("box-squares")} {...tick("board")}>
            <Diagram fen="8/8/8/8/8/8/8/8" />
          </Tick>
        </div>
      </section>
      {SIDES.map((side) => (
        <section key={side} class="shelf">
          <h2>{t("box-army", { side })}</h2>
          <div class="ticks">
            {ARMY.map(([role, count]) => (
              <Tick key={role} label={t("box-count", { role })} {...tick(side + role)}>
                {[...Array(count).keys()].map((number) => (
                  <Figure key={number} role={role} side={side} make="carved" />
                ))}
              </Tick>
            ))}
          </div>
        </section>
      ))}
      <div class="inset box-tally">
        <b role="status">{counted === PIECES ? t("box-complete") : t("box-counted", { count: counted })}</b>
        <p>{t("box-missing")}</p>
      </div>
      <Care />
    </>
  );
}
