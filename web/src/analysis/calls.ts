import { request } from "../api/client";
import type { AnalysisQuestion, AnalysisView, BestMoves, EditRequest, ReviewView, Told } from "../api/types";
import { endpoints } from "../base/routes";

const asking =
  <T>(topic: string) =>
  (id: string, body: AnalysisQuestion) =>
    request<T>("POST", endpoints.analysisQuestion(id, topic), { body });

export const analysisCalls = {
  open: (id: string) => request<AnalysisView>("GET", endpoints.analysis(id)),
  edit: (id: string, body: EditRequest) => request<AnalysisView>("POST", endpoints.analysisEdits(id), { body }),
  undo: (id: string) => request<AnalysisView>("POST", endpoints.analysisUndo(id)),
  judgeMove: asking<ReviewView>("move"),
  bestMoves: asking<BestMoves>("best"),
  threat: asking<Told>("threat"),
};
