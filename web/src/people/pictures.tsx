import { Animal } from "../animals/Animal";
import { PICTURES } from "../animals/cast";
import type { PlayerPicture, RoomView } from "../api/types";
import { t } from "../base/words";
import { Choice } from "../ui/Choice";

interface PictureChoiceProps {
  value: PlayerPicture | null;
  onChange(picture: PlayerPicture): void;
}

export function PictureChoice({ value, onChange }: PictureChoiceProps) {
  const options = PICTURES.map((species) => ({
    value: species,
    label: t("species", { species }),
    art: <Animal species={species} mood={species === value ? "happy" : "calm"} />,
  }));
  return (
    <div class="picture-choice">
      <Choice<PlayerPicture | null>
        legend={t("picture")}
        layout="fives"
        options={options}
        value={value}
        onChange={(picture) => picture && onChange(picture)}
      />
    </div>
  );
}

/** The picture of whoever has this name, among those at this device or in the room. */
export function pictureOf(view: RoomView | null, name: string | null): PlayerPicture | null {
  const people = [...(view?.on_device ?? []), ...(view?.here ?? []).map(({ person }) => person)];
  return people.find((person) => person.name === name)?.picture ?? null;
}
