// What the desk says beside a scoresheet.

import {
  Ban,
  ChartSpline,
  Check,
  ChevronLeft,
  ChevronRight,
  CircleAlert,
  CircleHelp,
  Eye,
  Lightbulb,
  PencilLine,
  Scissors,
  Search,
  X,
} from "lucide";
import type { AttemptAnswer, SheetRepair, SheetView } from "../api/types";
import { t } from "../base/words";
import type { Scene } from "../stage/Desk";
import type { Action } from "../ui/Button";
import { BLANK, splice } from "./draft";
import { placeOf } from "./rows";
import type { Repairs } from "./useRepairs";
import type { SheetState } from "./useSheet";

/** With fewer cells from the fault on, there is little to find the slip by. */
const TELLING_CELLS = 6;
/** More do not fit a phone's screen. */
const MOST_CHANGES_AT_ONCE = 2;

export interface Context {
  sheet: SheetState;
  view: SheetView;
  repairs: Repairs;
  refused: AttemptAnswer | null;
  /** Why the sheet could not be read or kept. */
  failure: string | null;
  onReview(): void;
}

function tools({ sheet, view, repairs, onReview }: Context): Action[] {
  const { at, go, draft } = sheet;
  const step = (icon: Action["icon"], label: string, to: number): Action => ({
    icon,
    label,
    repeats: true,
    unavailable: to < 0 || to > draft.cells.length,
    onClick: () => go(to),
  });
  function skip() {
    splice(at, 1, BLANK);
    go(at + 1);
  }
  const unavailable = draft.cells.length === 0;
  const find: Action = { icon: Search, label: t("scoresheet-find"), look: "primary", onClick: repairs.find };
  const blank: Action = { icon: CircleHelp, label: t("scoresheet-blank"), onClick: skip };
  const review: Action = { icon: ChartSpline, label: t("review"), unavailable, onClick: onReview };
  const steps = [step(ChevronLeft, t("scoresheet-back"), at - 1), step(ChevronRight, t("scoresheet-next"), at + 1)];
  if (view.fault) return [...steps, blank, find];
  return view.doubt ? [...steps, review, find] : [...steps, blank, { ...review, look: "primary" }];
}

export const changesOf = (repair: SheetRepair) => repair.changes.map(({ text }) => text).join("\n");

/** The last change that does not lie after `cell`. */
function changeAt({ changes }: SheetRepair, cell: number): string {
  const number = Math.max(1, changes.filter(({ at }) => at <= cell).length);
  return t("scoresheet-one-slip", { number, count: changes.length, change: changes[number - 1]?.text ?? "" });
}

function offerScene({ search, repair, choose, go, take, close }: Repairs): Scene | null {
  if (!search?.repairs || !repair) return null;
  const count = search.repairs.length;
  const places = repair.changes.map(({ at }) => at);
  const headline = t("scoresheet-idea", { number: search.chosen + 1, count });
  const text = places.length > MOST_CHANGES_AT_ONCE ? changeAt(repair, search.at) : changesOf(repair);
  const showNextChange = () => go(places.find((at) => at > search.at) ?? places[0] ?? 0);
  const showNextIdea = () => choose((search.chosen + 1) % count);
  return {
    tone: "question",
    icon: Lightbulb,
    headline,
    text,
    actions: [
      { icon: X, label: t("cancel"), onClick: close },
      places.length > 1 && { icon: Eye, label: t("scoresheet-next-slip"), repeats: true, onClick: showNextChange },
      count > 1 && { icon: Lightbulb, label: t("scoresheet-next-idea"), repeats: true, onClick: showNextIdea },
      { icon: Check, label: t("scoresheet-take"), look: "primary", onClick: take },
    ],
  };
}

function searchScene({ sheet, view, repairs: { search, close } }: Context): Scene | null {
  if (!search) return null;
  const cancel = { icon: X, label: t("cancel"), onClick: close };
  if (search.failure) return { tone: "refusal", icon: CircleAlert, text: search.failure, actions: [cancel] };
  if (!search.repairs) return { tone: "plain", icon: Search, text: t("scoresheet-searching"), actions: [cancel] };
  const cut = () => splice(view.plies.length, sheet.draft.cells.length);
  const actions = [cancel, view.fault && { icon: Scissors, label: t("scoresheet-cut"), onClick: cut }];
  const text = view.fault && t("scoresheet-check");
  return { tone: "check", icon: CircleAlert, headline: t("scoresheet-no-idea"), text, actions };
}

function writingScene(context: Context): Scene {
  const { sheet, view, refused } = context;
  const actions = tools(context);
  const failure = context.failure ?? sheet.failure;
  if (failure) return { tone: "refusal", icon: CircleAlert, text: failure, actions };
  if (refused) return { tone: "refusal", icon: Ban, text: `${refused.text} ${t("scoresheet-type-it")}`, actions };
  if (view.fault) {
    const wantsMore = sheet.draft.cells.length < view.plies.length + TELLING_CELLS;
    const text = wantsMore ? `${view.fault.text} ${t("scoresheet-go-on")}` : view.fault.text;
    return { tone: "check", icon: CircleAlert, text, actions };
  }
  if (view.doubt) return { tone: "check", icon: CircleAlert, text: view.doubt, actions };
  const headline = t("scoresheet-cell", { ...placeOf(sheet.at, { number: view.first_number, side: view.first_side }) });
  const count = sheet.draft.cells.length;
  if (count === 0) return { tone: "plain", icon: PencilLine, headline, text: t("scoresheet-begin"), actions };
  if (sheet.at < count) return { tone: "plain", icon: PencilLine, headline, text: t("scoresheet-change"), actions };
  return { tone: "verdict", icon: Check, headline: t("scoresheet-whole"), text: t("scoresheet-end"), actions };
}

export const sheetScene = (context: Context): Scene =>
  offerScene(context.repairs) ?? searchScene(context) ?? writingScene(context);
