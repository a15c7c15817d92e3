import { request } from "../api/client";
import type { Answer, KeptPosition, NewAnalysis, Question } from "../api/types";
import { endpoints } from "../base/routes";

export const refereeCalls = {
  keep: (body: NewAnalysis) => request<KeptPosition>("POST", endpoints.analyses(), { body }),
  ask: (body: Question) => request<Answer>("POST", endpoints.referee(), { body }),
};
