import { type Reply, request } from "../api/client";
import type { DiagramSteps, PlayedDiagram, Rulebook, Rules, RuleText } from "../api/types";
import { useReply } from "../api/useReply";
import { endpoints } from "../base/routes";
import { remembered } from "../base/store";

export const chosenRules = remembered<Rules>("rulebook", "fide");

export function useRulebook(rules: Rules): Reply<Rulebook> | null {
  return useReply(() => request<Rulebook>("GET", endpoints.rulebook(), { query: { rules } }), [rules]);
}

export const playOn = (rule: string, body: DiagramSteps) =>
  request<PlayedDiagram>("POST", endpoints.rule(rule), { body });

export function onScreen({ chapters }: Rulebook): RuleText[] {
  return chapters.flatMap((chapter) => chapter.rules).filter((rule) => rule.on_screen);
}
