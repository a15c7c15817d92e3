import { House } from "lucide";
import { Icon } from "../ui/Icon";
import { Link, useTitle } from "./router";
import { t } from "./words";

/** In place of a screen that cannot be shown. */
export function Notice({ title, text }: { title: string; text: string }) {
  useTitle(title);
  return (
    <main class="notice">
      <span class="avatar">
        <i data-piece="white knight" />
      </span>
      <h1 tabIndex={-1}>{title}</h1>
      <p>{text}</p>
      <Link to="/" class="button">
        <Icon shape={House} />
        {t("home")}
      </Link>
    </main>
  );
}
