import type { Place } from "../base/routes";
import { EmptyPaper, FilledPaper } from "./Paper";
import { ScoresheetScreen } from "./ScoresheetScreen";

export default function ScoresheetSection({ page, id }: Place) {
  if (page === "scoresheet") return <ScoresheetScreen />;
  return page === "emptyScoresheet" ? <EmptyPaper /> : <FilledPaper id={id} />;
}
