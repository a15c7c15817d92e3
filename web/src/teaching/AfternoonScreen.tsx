import { ArrowLeft, Award, Hand, Play, Presentation, Printer, Send } from "lucide";
import type { WorkTask } from "../api/types";
import { useReply } from "../api/useReply";
import { navigate } from "../base/router";
import { demonstration, type PageAddress, pages } from "../base/routes";
import { t } from "../base/words";
import { Picture } from "../diagram/Picture";
import { lessonCalls } from "../lessons/calls";
import { practiceCalls } from "../practice/calls";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { ButtonLink, IconLink } from "../ui/links";
import { useTask } from "../ui/useTask";
import { classRecipients, teachingCalls } from "./calls";
import { type Classes, ClassPicker, certificatesOf, useClassAtWork } from "./classes";
import { workTitle } from "./parts";
import { type Afternoon, type Game, isSet, tasksOf } from "./plan";
import { setWorkLabel } from "./SetWorkDialog";

function gameAddress(game: Game): PageAddress {
  if (game.to === "small-game") return pages.smallGame(game.kind);
  return game.to === "room" ? pages.room() : pages.newTournament(game.to);
}

const paperAddress = (task: WorkTask) =>
  task.kind === "lesson" ? pages.worksheet(task.lesson) : pages.puzzleSheet(task.theme ?? "", task.difficulty ?? "");

function Tasks({ tasks }: { tasks: WorkTask[] }) {
  const path = useReply(lessonCalls.path, []);
  const practice = useReply(practiceCalls.progress, []);
  if (!path?.ok || !practice?.ok) return null;
  const stages = path.value.chapters.flatMap(({ stages }) => stages);
  const nameOf = (task: WorkTask) =>
    task.kind === "lesson"
      ? stages.find(({ id }) => id === task.lesson)?.title
      : practice.value.sets.find(({ theme }) => theme === task.theme)?.label;
  return (
    <ul class="work-results">
      {tasks.map((task) => {
        const title = workTitle({ task, title: nameOf(task) ?? "" });
        return (
          <li key={title}>
            <b>{title}</b>
            <IconLink to={paperAddress(task)} icon={Printer} label={`${t("plan-paper")}: ${title}`} />
          </li>
        );
      })}
    </ul>
  );
}

function SetWork({ afternoon, className }: { afternoon: Afternoon; className?: string }) {
  const assignments = useClassAtWork(className)?.assignments;
  const { fault, run } = useTask();
  if (!assignments) return null;
  if (isSet(afternoon, assignments, className)) {
    return <ButtonLink to={pages.class()} icon={Hand} label={`${t("plan-was-set")} · ${t("class-title")}`} />;
  }
  const work = { to: classRecipients(className), tasks: tasksOf(afternoon) };
  const setWork = () =>
    run(
      () => teachingCalls.setWork(work),
      () => navigate(pages.class()),
    );
  return (
    <>
      <Fault text={fault} />
      <Button icon={Send} look="primary" label={setWorkLabel(className)} onClick={setWork} />
    </>
  );
}

/** What to show, to practise and to play. */
export function AfternoonScreen({ afternoon, n, ...classes }: Classes & { afternoon: Afternoon; n: number }) {
  const { fen, shownLesson, game } = afternoon;
  const show = () => navigate(demonstration(shownLesson ? { lesson: shownLesson } : { fen }));
  const play = () => navigate(gameAddress(game));
  return (
    <>
      <div class="class-tools">
        <IconLink to={pages.plan()} icon={ArrowLeft} label={t("plan-all")} />
        <h2 class="plan-name">
          {t("plan-number", { n })}: {t("plan-name", { n })}
        </h2>
        <ClassPicker {...classes} />
      </div>
      <div class="afternoon">
        <section>
          <h3>{t("plan-show")}</h3>
          <div class="afternoon-board">
            {/* With the names of the squares, which the sentences use. */}
            <Picture order={{ fen, style: "wood" }} alt="" size={320} />
            <p>{t("plan-say", { n })}</p>
            <p>{t("plan-ask", { n })}</p>
          </div>
          <Button icon={Presentation} look="primary" label={t("plan-show-it")} onClick={show} />
        </section>
        <section>
          <h3>{t("plan-practise")}</h3>
          <Tasks tasks={tasksOf(afternoon)} />
          <p>
            <b>{t("plan-watch-title")}:</b> {t("plan-watch", { n })}
          </p>
          <SetWork key={classes.className} afternoon={afternoon} className={classes.className} />
        </section>
        <section>
          <h3>{t("plan-play")}</h3>
          <p>{t("plan-game", { n })}</p>
          {game.to === "rounds" && (
            <ButtonLink to={certificatesOf(classes)} icon={Award} label={t("plan-certificates")} />
          )}
          <Button icon={Play} look="primary" label={t("plan-go", { to: game.to })} onClick={play} />
        </section>
      </div>
    </>
  );
}
