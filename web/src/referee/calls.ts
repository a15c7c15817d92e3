import { request } from "../api/client";
import type { Answer, Question } from "../api/types";
import { endpoints } from "../base/routes";

export const refereeCalls = {
  ask: (body: Question) => request<Answer>("POST", endpoints.referee(), { body }),
};
