import { ArrowLeft } from "lucide";
import type { ReviewProgress } from "../api/types";
import { useAnnouncement } from "../shell/announcer";
import { Notice } from "../shell/Notice";
import { Link, path } from "../shell/router";
import { useStore } from "../shell/store";
import { t } from "../shell/words";
import { Icon } from "../ui/Icon";
import { ReviewScreen } from "./ReviewScreen";
import { pageOf, type Source, sourceOf, useReview } from "./useReview";

function WayBack({ source }: { source: Source }) {
  return (
    <Link to={pageOf(source)} class="button">
      <Icon shape={ArrowLeft} />
      {t("review-back")}
    </Link>
  );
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

export default function ReviewSection() {
  const at = useStore(path);
  return <Review key={at} source={sourceOf(at)} />;
}
