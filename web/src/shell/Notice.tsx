import { House } from "lucide";
import type { ComponentChildren } from "preact";
import { useTitle } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { ButtonLink } from "../ui/links";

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
      <ButtonLink to={pages.home()} icon={House} label={t("home")} />
    </main>
  );
}
