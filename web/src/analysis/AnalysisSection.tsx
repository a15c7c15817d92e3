import { ArrowLeft } from "lucide";
import { useState } from "preact/hooks";
import type { AnalysisView } from "../api/types";
import { useReply } from "../api/useReply";
import { type Place, pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { changes } from "../library/state";
import { Notice } from "../shell/Notice";
import { ButtonLink, IconLink } from "../ui/links";
import { AnalysisScreen } from "./AnalysisScreen";
import { analysisCalls } from "./calls";
import { useReview } from "./review/useReview";

function wayBack({ page, id }: Place) {
  if (page === "gameReview") return { to: pages.game(id), label: t("review-back") };
  if (history.state?.fromReferee) return { to: pages.referee(), label: t("analysis-to-referee") };
  return { to: pages.library(), label: t("analysis-to-library") };
}

function Analysis(place: Place) {
  const opened = useReply(() => analysisCalls.open(place.id), [useStore(changes)]);
  // A change holds until the game is fetched anew, as for another language.
  const [changed, setChanged] = useState<{ since: unknown; view: AnalysisView } | null>(null);
  const reviewing = useReview(place);
  if (!opened) return null;
  if (!opened.ok) {
    return (
      <Notice title={reviewing.isWanted ? t("review-unavailable") : t("game-unavailable")} text={opened.failure.error}>
        <ButtonLink icon={ArrowLeft} {...wayBack(place)} />
      </Notice>
    );
  }
  return (
    <AnalysisScreen
      view={changed?.since === opened ? changed.view : opened.value}
      onSaved={(view) => setChanged({ since: opened, view })}
      reviewing={reviewing}
      back={<IconLink icon={ArrowLeft} {...wayBack(place)} />}
    />
  );
}

export default function AnalysisSection(place: Place) {
  return <Analysis key={place.id} {...place} />;
}
