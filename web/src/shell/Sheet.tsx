import type { ComponentChildren } from "preact";
import { useTitle } from "../base/router";
import { HomeLink, Menu } from "./Menu";

interface SheetProps {
  title: string;
  /** Beside the settings. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen that scrolls, under a title. */
export function Sheet({ title, corner, children }: SheetProps) {
  useTitle(title);
  return (
    <div class="home sheet">
      <header class="masthead">
        <HomeLink />
        <h1 tabIndex={-1}>{title}</h1>
        {corner}
        <Menu />
      </header>
      <main>{children}</main>
    </div>
  );
}
