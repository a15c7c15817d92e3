import { CalendarDays, GraduationCap, Hand, type IconNode, ListChecks, Presentation } from "lucide";
import type { ComponentChildren } from "preact";
import { Link, useTitle } from "../base/router";
import { type PageAddress, pages } from "../base/routes";
import { t } from "../base/words";
import { RoomOffline } from "../people/notices";
import { HomeLink, Menu } from "../shell/Menu";
import { Icon } from "../ui/Icon";

type Tab = "plan" | "tools" | "class" | "progress" | "host";

const tabs = (): Record<Tab, { to: PageAddress; icon: IconNode; label: string }> => ({
  plan: { to: pages.plan(), icon: CalendarDays, label: t("term-plan-title") },
  tools: { to: pages.tools(), icon: Presentation, label: t("tools-title") },
  class: { to: pages.class(), icon: Hand, label: t("class-title") },
  progress: { to: pages.progress(), icon: ListChecks, label: t("progress-title") },
  host: { to: pages.host(), icon: GraduationCap, label: t("host-title") },
});

/** The frame of all the host's screens, with the way from each to the others. */
export function HostSheet({ tab, children }: { tab: Tab; children: ComponentChildren }) {
  const all = tabs();
  const title = all[tab].label;
  useTitle(title);
  return (
    <div class="home sheet host-sheet">
      <header class="masthead">
        <HomeLink />
        <h1 tabIndex={-1}>{title}</h1>
        <nav aria-label={t("for-host")}>
          {Object.entries(all).map(([name, { to, icon, label }]) => (
            <Link key={name} to={to} class="host-tab" isCurrent={name === tab}>
              <Icon shape={icon} />
              <span>{label}</span>
            </Link>
          ))}
        </nav>
        <Menu />
      </header>
      <main>
        <RoomOffline />
        {children}
      </main>
    </div>
  );
}
