import { Trophy, Users } from "lucide";
import { Animal } from "../animals/Animal";
import { animalName, speciesOf } from "../animals/cast";
import { t } from "../base/words";
import { Icon } from "../ui/Icon";
import { LEVELS } from "./pictures";

interface OpponentsProps {
  beaten: number;
  /** A level, or null for the person beside you. */
  onChoose(level: number | null): void;
}

/** One tap on a face starts the game. The next one to beat stands out. */
export function Opponents({ beaten, onChoose }: OpponentsProps) {
  const suggested = Math.min(beaten + 1, LEVELS.length);
  return (
    <fieldset class="small-opponents">
      <legend class="unseen">{t("small-choose")}</legend>
      {LEVELS.map((level) => (
        <button
          key={level}
          type="button"
          data-level={level}
          data-suggested={level === suggested || undefined}
          onClick={() => onChoose(level)}
        >
          <Animal species={speciesOf(level)} mood={level === suggested ? "happy" : "calm"} />
          <b>{animalName(level)}</b>{" "}
          <span class="unseen">
            {level <= beaten ? t("small-level-beaten", { level }) : t("small-level", { level })}
          </span>
          {level <= beaten && (
            <span class="small-won">
              <Icon shape={Trophy} />
            </span>
          )}
        </button>
      ))}
      <button type="button" onClick={() => onChoose(null)}>
        <span class="small-pair">
          <Icon shape={Users} />
        </span>
        <b>{t("small-two")}</b>
      </button>
    </fieldset>
  );
}
