import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTitle } from "../base/router";
import { HomeLink } from "../shell/Menu";

interface StageProps {
  /** For the styles of a screen that arranges the parts in its own way. */
  kind: string;
  title: string;
  /** What the tab says in place of the title. */
  tabTitle?: string;
  /** In place of the link to the first screen. */
  back?: ComponentChildren;
  menu: ComponentChildren;
  /** Between the two corner buttons on a small screen, beside the board on a large one. */
  strip?: ComponentChildren;
  far: ComponentChildren;
  board: ComponentChildren;
  near: ComponentChildren;
  desk: ComponentChildren;
}

/** A screen with a board. Its parts get their sizes from the window alone, so no sentence can move the board. */
export function Stage({ kind, title, tabTitle, back, menu, strip, far, board, near, desk }: StageProps) {
  useTitle(tabTitle ?? title);
  // Face to face, a dialog is turned to whoever opened it.
  const [isFarActing, setFarActing] = useState(false);
  function noteWhoActs({ target }: Event) {
    if (target instanceof Element && !target.closest("dialog")) setFarActing(target.closest(".stage-far") !== null);
  }
  return (
    <main
      class="stage"
      data-kind={kind}
      data-far-acting={isFarActing || undefined}
      onPointerDownCapture={noteWhoActs}
      onKeyDownCapture={() => setFarActing(false)}
    >
      <div class="stage-home">
        {back ?? <HomeLink />}
        <h1 tabIndex={-1}>{title}</h1>
      </div>
      <div class="stage-menu">{menu}</div>
      <div class="stage-far">{far}</div>
      <div class="stage-board">{board}</div>
      <div class="stage-near">{near}</div>
      <div class="stage-desk">{desk}</div>
      {strip && <div class="stage-strip">{strip}</div>}
    </main>
  );
}
