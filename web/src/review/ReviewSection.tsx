import { ArrowLeft } from "lucide";
import type { ReviewProgress } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import type { Place } from "../base/routes";
import { t } from "../base/words";
import { Notice } from "../shell/Notice";
import { ButtonLink } from "../ui/links";
import { ReviewScreen } from "./ReviewScreen";
import { type Source, sourceOf, useReview } from "./useReview";

function WayBack({ source }: { source: Source }) {
  return <ButtonLink to={source.game} icon={ArrowLeft} label={t("review-back")} />;
}

function Waiting({ source, waiting, progress }: ReviewProgress & { source: Source }) {
  const text = waiting ? t("review-waiting") : t("review-searching");
  useAnnouncement(text);
  return (
    <Notice title={t("review-title")} text={text}>
      <progress class="review-progress" aria-label={t("review-progress")} value={progress} />
      <WayBack source={source} />
    </Notice>
  );
}

function Review({ source }: { source: Source }) {
  const reply = useReview(source);
  if (!reply) return null;
  if (!reply.ok)
    return (
      <Notice title={t("review-unavailable")} text={reply.failure.error}>
        <WayBack source={source} />
      </Notice>
    );
  const answer = reply.value;
  return "progress" in answer ? (
    <Waiting source={source} {...answer} />
  ) : (
    <ReviewScreen source={source} review={answer} />
  );
}

export default function ReviewSection(place: Place) {
  const source = sourceOf(place);
  return <Review key={source.review} source={source} />;
}
