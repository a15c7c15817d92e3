import { request } from "../api/client";
import type {
  ClassProgress,
  LessonHint,
  LessonPath,
  LessonReaction,
  LessonSolution,
  LessonStage,
  LessonTry,
} from "../api/types";

const route = (stage: string) => `lessons/${encodeURIComponent(stage)}`;

/** Exercises are counted from 1. */
export const lessons = {
  path: () => request<LessonPath>("GET", "lessons"),
  stage: (stage: string) => request<LessonStage>("GET", route(stage)),
  solutions: (stage: string) => request<LessonSolution[]>("GET", `${route(stage)}/solutions`),
  step: (stage: string, number: number, body: LessonTry) =>
    request<LessonReaction>("POST", `${route(stage)}/${number}`, { body }),
  hint: (stage: string, number: number, body: LessonTry) =>
    request<LessonHint>("POST", `${route(stage)}/${number}/hint`, { body }),
  progress: () => request<ClassProgress>("GET", "progress"),
};

export const stageAddress = (stage: string) => `/learn/${encodeURIComponent(stage)}`;
