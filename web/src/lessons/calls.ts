import { request } from "../api/client";
import type {
  ClassProgress,
  Exam,
  ExamAnswer,
  LessonExercise,
  LessonHint,
  LessonPath,
  LessonReaction,
  LessonSolution,
  LessonStage,
  LessonTry,
  NextLesson,
} from "../api/types";
import { endpoints } from "../base/routes";

/** Exercises are counted from 1. */
export const lessonCalls = {
  path: () => request<LessonPath>("GET", endpoints.lessons()),
  next: () => request<NextLesson>("GET", endpoints.nextLesson()),
  stage: (stage: string) => request<LessonStage>("GET", endpoints.lesson(stage)),
  solutions: (stage: string) => request<LessonSolution[]>("GET", endpoints.lessonSolutions(stage)),
  deal: (stage: string, number: number, deal: number) =>
    request<LessonExercise>("GET", endpoints.exercise(stage, number), { query: { deal: String(deal) } }),
  step: (stage: string, number: number, body: LessonTry) =>
    request<LessonReaction>("POST", endpoints.exercise(stage, number), { body }),
  hint: (stage: string, number: number, body: LessonTry) =>
    request<LessonHint>("POST", endpoints.exerciseHint(stage, number), { body }),
  exam: (diploma: string) => request<Exam>("GET", endpoints.exam(diploma)),
  beginExam: (diploma: string) => request<Exam>("POST", endpoints.exam(diploma)),
  answer: (diploma: string, number: number, body: LessonTry) =>
    request<ExamAnswer>("POST", endpoints.examQuestion(diploma, number), { body }),
  progress: () => request<ClassProgress>("GET", endpoints.progress()),
};
