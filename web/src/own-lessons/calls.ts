import { request } from "../api/client";
import type { DraftCheck, ExerciseDraft, NewExercise, OwnLesson } from "../api/types";
import { endpoints } from "../base/routes";

/** A whole file is solved before it is taken. */
const SOLVING = { timeoutMs: 120_000 };

/** Exercises are counted from 1. */
export const ownLessonCalls = {
  all: () => request<OwnLesson[]>("GET", endpoints.ownLessons()),
  text: (id: string) => request<string>("GET", endpoints.ownLesson(id)),
  add: (bytes: Blob) => request<OwnLesson>("POST", endpoints.ownLessons(), { bytes, ...SOLVING }),
  replace: (id: string, bytes: Blob) => request<OwnLesson>("PUT", endpoints.ownLesson(id), { bytes, ...SOLVING }),
  remove: (id: string) => request<null>("DELETE", endpoints.ownLesson(id)),
  removeExercise: (id: string, number: number) =>
    request<OwnLesson>("DELETE", endpoints.ownExercise(id, number), SOLVING),
  check: (body: ExerciseDraft) => request<DraftCheck>("POST", endpoints.ownExerciseCheck(), { body, ...SOLVING }),
  save: (body: NewExercise) => request<OwnLesson>("POST", endpoints.ownExercises(), { body, ...SOLVING }),
};
