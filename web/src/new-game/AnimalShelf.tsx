import { Trophy } from "lucide";
import { useId } from "preact/hooks";
import { Animal } from "../animals/Animal";
import { aboutRating, animalName, MATCHER, speciesOf } from "../animals/cast";
import type { LevelOption, Options } from "../api/types";
import { t } from "../base/words";
import { CardButton } from "../ui/Card";
import { Icon } from "../ui/Icon";
import type { AnimalChoice } from "./animalGame";

interface ShelfProps {
  options: Options;
  /** The animal that is marked. */
  next: AnimalChoice | null;
  onPlay(animal: AnimalChoice): void;
}

/** The ten animals, each with a medal once it is beaten, and the one that matches its player. None is ever locked. */
export function AnimalShelf({ options, next, onPlay }: ShelfProps) {
  const id = useId();
  function place({ level, rating, text }: LevelOption) {
    const isBeaten = options.beaten.includes(level);
    const name = isBeaten ? t("animal-tile-beaten", { level }) : t("animal-tile", { level });
    return (
      <li key={level}>
        <button
          type="button"
          aria-label={name}
          aria-describedby={rating ? `${id}-${level}` : undefined}
          aria-current={level === next || undefined}
          title={text}
          onClick={() => onPlay(level)}
        >
          <Animal species={speciesOf(level)} mood={level === next ? "happy" : "calm"} />
          <b>{animalName(level)}</b> <small>{t("animal-level", { level })}</small>{" "}
          {rating && <small id={`${id}-${level}`}>{aboutRating(rating)}</small>}
          {isBeaten && (
            <span class="animal-medal">
              <Icon shape={Trophy} />
            </span>
          )}
        </button>
      </li>
    );
  }
  return (
    <div class="animal-shelf">
      <ul>{options.levels.map(place)}</ul>
      <CardButton
        icon={{ species: MATCHER, mood: "happy" }}
        title={t("match-me")}
        text={t("match-me-text", { rating: String(options.matching.rating) })}
        onClick={() => onPlay("match")}
      />
    </div>
  );
}
