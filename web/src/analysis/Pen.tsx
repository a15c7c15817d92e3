import { Check, Eraser, Pencil } from "lucide";
import { t } from "../base/words";
import type { Scene } from "../stage/Desk";
import { COLOURS, type Drawing } from "./useDrawing";

function Palette({ drawing }: { drawing: Drawing }) {
  return (
    <fieldset class="pens" aria-label={t("analysis-colours")}>
      {COLOURS.map((colour) => (
        <button
          key={colour}
          type="button"
          data-colour={colour}
          aria-label={t("analysis-colour", { colour })}
          aria-pressed={colour === drawing.colour}
          onClick={() => drawing.setColour(colour)}
        />
      ))}
    </fieldset>
  );
}

export function drawingScene(drawing: Drawing): Scene {
  return {
    tone: "question",
    icon: Pencil,
    text: t("analysis-draw-explained"),
    spoken: t("analysis-draw-by-key"),
    extra: <Palette drawing={drawing} />,
    actions: [
      { icon: Eraser, label: t("analysis-rub-out"), unavailable: drawing.shapes.length === 0, onClick: drawing.clear },
      { icon: Check, label: t("analysis-done"), look: "primary", onClick: () => drawing.setOn(false) },
    ],
  };
}
