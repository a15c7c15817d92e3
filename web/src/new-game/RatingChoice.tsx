import { useId } from "preact/hooks";
import { aboutRating } from "../animals/cast";
import type { Options } from "../api/types";
import { t } from "../base/words";
import type { Draft } from "./draft";

const STEP = 10;

interface RatingProps {
  draft: Draft;
  options: Options;
  change(part: Partial<Draft>): void;
}

/** Any strength between the animals. */
export function RatingChoice({ draft, options, change }: RatingProps) {
  const id = useId();
  const { levels, matching, ratings } = options;
  const [least, most] = ratings;
  const ofAnimal = draft.animal === "match" ? matching : levels.find(({ level }) => level === draft.animal);
  const rating = draft.rating ?? ofAnimal?.rating;
  const shown = rating ? aboutRating(rating) : levels.at(-1)?.label;
  return (
    <div class="field rating-choice">
      <label for={id}>{t("computer-strength")}</label>
      <b aria-hidden="true">{shown}</b>
      <input
        id={id}
        type="range"
        min={least}
        max={most}
        step={STEP}
        value={rating ?? most}
        aria-valuetext={shown}
        aria-describedby={`${id}-note`}
        onInput={(event) => change({ rating: event.currentTarget.valueAsNumber })}
      />
      <small id={`${id}-note`}>{t("computer-strength-explained")}</small>
    </div>
  );
}
