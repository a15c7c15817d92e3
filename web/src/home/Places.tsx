import {
  BookOpen,
  Dices,
  GraduationCap,
  Library,
  Menu,
  PackageOpen,
  Presentation,
  Puzzle,
  Send,
  Star,
  Timer,
  Trophy,
  UsersRound,
} from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { REFEREE } from "../animals/cast";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { IconButton } from "../ui/Button";
import { CardLink } from "../ui/Card";
import { Dialog } from "../ui/Dialog";

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="shelf">
      <h2>{title}</h2>
      <div class="place-list">{children}</div>
    </section>
  );
}

/** Everything but playing, in a few quiet lists. */
export function Places({ isHost }: { isHost: boolean }) {
  return (
    <div class="places">
      <Group title={t("group-learn")}>
        <CardLink to={pages.lessons()} icon={Star} title={t("learn-title")} text={t("learn-text")} />
        <CardLink to={pages.smallGames()} icon={Dices} title={t("small-games-title")} text={t("small-games-text")} />
        <CardLink to={pages.practice()} icon={Puzzle} title={t("practice-title")} text={t("practice-text")} />
        <CardLink to={pages.rulebook()} icon={BookOpen} title={t("rulebook-title")} text={t("rulebook-text")} />
      </Group>
      <Group title={t("wooden-board")}>
        <CardLink to={pages.box()} icon={PackageOpen} title={t("box-title")} text={t("box-text")} />
        <CardLink
          to={pages.referee()}
          icon={{ species: REFEREE }}
          title={t("referee-title")}
          text={t("referee-text")}
        />
        <CardLink to={pages.clock()} icon={Timer} title={t("clock-title")} text={t("clock-text")} />
      </Group>
      <Group title={t("group-club")}>
        <CardLink
          to={pages.tournaments()}
          icon={Trophy}
          title={t("tournaments-title")}
          text={IS_OFFLINE_APP ? t("app-tournaments-text") : t("tournaments-text")}
        />
        {!IS_OFFLINE_APP && <CardLink to={pages.links()} icon={Send} title={t("link-title")} text={t("link-text")} />}
        <CardLink to={pages.library()} icon={Library} title={t("library-title")} text={t("library-text")} />
      </Group>
      {isHost && (
        <Group title={t("for-host")}>
          {IS_OFFLINE_APP && (
            <CardLink to={pages.room()} icon={UsersRound} title={t("app-players")} text={t("app-players-text")} />
          )}
          <CardLink
            to={pages.host()}
            icon={GraduationCap}
            title={t("host-title")}
            text={IS_OFFLINE_APP ? t("app-host-text") : t("host-text")}
          />
          <CardLink to={pages.plan()} icon={Presentation} title={t("teach-title")} text={t("teach-text")} />
        </Group>
      )}
    </div>
  );
}

/** The top of the first screen is the child's, so grown-ups get their tools from here without scrolling. */
export function PlacesButton({ isHost }: { isHost: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Menu} label={t("all-places")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("all-places")} onClose={() => setOpen(false)}>
          <Places isHost={isHost} />
        </Dialog>
      )}
    </>
  );
}
