import type { Rulebook, RuleText } from "../api/types";
import { type PageAddress, pages } from "../base/routes";
import { t } from "../base/words";
import { type Entry, searchIn } from "./search";

export interface Topic extends Entry, Partial<Pick<RuleText, "fen" | "marks">> {
  address: PageAddress;
}

/** The search in the rules and in the screens about the box, in the reader's language. */
export function searchOf({ chapters }: Rulebook) {
  const rules = chapters.flatMap((chapter) => chapter.rules);
  const aboutBox = (part: string, title: string, text: string): Topic => ({
    id: `box-${part}`,
    title,
    paragraphs: [text],
    address: pages.boxPart(part),
  });
  const topics: Topic[] = [
    // The one rule that has no screen of its own is the care of the set.
    ...rules.map((rule) => ({ ...rule, address: rule.on_screen ? pages.rule(rule.id) : pages.boxPart("contents") })),
    aboutBox("contents", t("box-contents"), t("box-contents-text")),
    aboutBox("pieces", t("box-pieces"), t("box-pieces-text")),
    aboutBox("setup", t("box-setup"), t("box-setup-text")),
  ];
  return searchIn(topics, {
    fillers: t("search-fillers"),
    endings: t("search-endings"),
    synonyms: t("search-synonyms"),
    asked: t("search-asked"),
  });
}
