import { House } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";
import { Link, useTitle } from "./router";
import { t } from "./words";

/** A screen with just one thing to say. */
export function Notice({ title, text, children }: { title: string; text: string; children?: ComponentChildren }) {
  useTitle(title);
  return (
    <main class="notice">
      <span class="avatar">
        <i data-piece="white knight" />
      </span>
      <h1 tabIndex={-1}>{title}</h1>
      <p>{text}</p>
      {children}
      <Link to="/" class="button">
        <Icon shape={House} />
        {t("home")}
      </Link>
    </main>
  );
}
