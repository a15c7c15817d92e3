import { Award, DoorOpen, FileText, LayoutGrid, Presentation, SquarePlus, Trophy, UsersRound } from "lucide";
import type { ComponentChildren } from "preact";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { CardLink } from "../ui/Card";
import { type Classes, certificatesOf } from "./classes";

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="shelf">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** What an afternoon needs, for a teacher who goes without the plan. */
export function ToolsScreen(classes: Classes) {
  return (
    <div class="teacher-tools">
      <Group title={t("tools-show")}>
        <CardLink
          to={pages.demonstration()}
          icon={Presentation}
          title={t("demonstration-title")}
          text={t("demonstration-text")}
        />
        <CardLink
          to={pages.ownLessons()}
          icon={SquarePlus}
          title={t("own-lessons-title")}
          text={t("own-lessons-text")}
        />
        {!IS_OFFLINE_APP && (
          <CardLink to={pages.wall()} icon={LayoutGrid} title={t("wall-title")} text={t("wall-text")} />
        )}
      </Group>
      <Group title={t("tools-play")}>
        <CardLink
          to={pages.newTournament("drop-in")}
          icon={DoorOpen}
          title={t("tools-drop-in")}
          text={t("tools-drop-in-text")}
        />
        <CardLink
          to={pages.newTournament("simul")}
          icon={UsersRound}
          title={t("tools-simul")}
          text={t("tools-simul-text")}
        />
        <CardLink
          to={pages.newTournament("rounds")}
          icon={Trophy}
          title={t("tools-rounds")}
          text={t("tools-rounds-text")}
        />
      </Group>
      <Group title={t("plan-paper")}>
        <CardLink to={pages.puzzleSheets()} icon={FileText} title={t("tools-sheets")} text={t("tools-sheets-text")} />
        <CardLink
          to={certificatesOf(classes)}
          icon={Award}
          title={t("tools-certificates")}
          text={t("tools-certificates-text")}
        />
      </Group>
    </div>
  );
}
