import { Trophy } from "lucide";
import { Animal } from "../animals/Animal";
import { animalName, speciesOf } from "../animals/cast";
import type { LevelOption, Options } from "../api/types";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";

interface ShelfProps {
  options: Options;
  /** The level that is marked. */
  next: number;
  onPlay(level: number): void;
}

/** The ten animals, each with a medal once it is beaten. None is ever locked. */
export function AnimalShelf({ options, next, onPlay }: ShelfProps) {
  function place({ level, text }: LevelOption) {
    const isBeaten = options.beaten.includes(level);
    return (
      <li key={level}>
        <button
          type="button"
          aria-label={isBeaten ? t("animal-tile-beaten", { level }) : t("animal-tile", { level })}
          aria-current={level === next || undefined}
          title={text}
          onClick={() => onPlay(level)}
        >
          <Animal species={speciesOf(level)} mood={level === next ? "happy" : "calm"} />
          <b>{animalName(level)}</b> <small>{t("animal-level", { level })}</small>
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
    </div>
  );
}
