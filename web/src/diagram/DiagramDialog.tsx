import { ChevronDown } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { request } from "../api/client";
import { remembered, useStore } from "../base/store";
import { t } from "../base/words";
import { Choice, Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { DownloadLink } from "../ui/links";
import type { Pictured } from "./action";
import { type DiagramOrder, diagramTarget, Picture, type Style, written } from "./Picture";

/** Half a square's name is no fault while somebody is still typing. */
const TYPING_MS = 900;

const look = remembered("diagram", { style: "grey" as Style, coordinates: true, turn: false });
const items = (typed: string) => typed.split(/[\s,;]+/).filter(Boolean);

/** The items of a field as they last could be drawn, and what is wrong with it now. Its fault holds up nothing else. */
function useDrawable(fen: string, part: "arrows" | "movesOf", typed: string) {
  const [state, setState] = useState({ drawn: [] as string[], fault: null as string | null });
  useEffect(() => {
    let wanted = true;
    const target = diagramTarget({ fen, [part]: items(typed) });
    request("GET", target.endpoint, { query: target.query }).then((reply) => {
      if (!reply.ok) setTimeout(() => wanted && setState((now) => ({ ...now, fault: reply.failure.error })), TYPING_MS);
      else if (wanted) setState({ drawn: items(typed), fault: null });
    });
    return () => {
      wanted = false;
    };
  }, [fen, typed]);
  return state;
}

function SaveLink({ order, format }: { order: DiagramOrder; format: "svg" | "png" }) {
  const label = t("diagram-save", { format: format.toUpperCase() });
  return <DownloadLink of={diagramTarget(order, format)} fileName={`diagram.${format}`} look="primary" label={label} />;
}

export default function DiagramDialog({ fen, near, marks, last, onClose }: Pictured & { onClose(): void }) {
  const usual = useStore(look);
  const [own, setOwn] = useState({ blackBelow: near === "black", marks: true, last: false, movesOf: "", arrows: "" });
  const change = (part: Partial<typeof own>) => setOwn({ ...own, ...part });
  const keep = (part: Partial<typeof usual>) => look.set({ ...usual, ...part });
  const hasMarks = marks && [marks.arrows, marks.crosses, marks.dots, marks.rings].some((some) => some.length > 0);
  const arrows = useDrawable(fen, "arrows", own.arrows);
  const movesOf = useDrawable(fen, "movesOf", own.movesOf);
  const drawn: DiagramOrder = {
    ...usual,
    fen,
    side: own.blackBelow ? "black" : "white",
    marks: own.marks ? marks : null,
    arrows: [...(last && own.last ? [written(last)] : []), ...arrows.drawn],
    movesOf: movesOf.drawn,
  };
  return (
    <Dialog title={t("diagram-title")} onClose={onClose}>
      <Picture class="diagram-preview" order={drawn} alt={t("diagram-picture")} />
      <div class="pair">
        <SaveLink order={drawn} format="png" />
        <SaveLink order={drawn} format="svg" />
      </div>
      <Choice<Style>
        legend={t("diagram-style")}
        hideLegend
        value={usual.style}
        onChange={(style) => keep({ style })}
        options={[
          { value: "grey", label: t("diagram-grey") },
          { value: "hatched", label: t("diagram-hatched") },
          { value: "wood", label: t("diagram-wood") },
        ]}
      />
      <div class="pair">
        <Field
          label={t("diagram-moves-of")}
          hint={t("diagram-moves-of-hint")}
          value={own.movesOf}
          onChange={(typed) => change({ movesOf: typed })}
        />
        <Field
          label={t("diagram-arrows")}
          hint={t("diagram-arrows-hint")}
          value={own.arrows}
          onChange={(typed) => change({ arrows: typed })}
        />
      </div>
      <Fault text={movesOf.fault ?? arrows.fault} />
      <details>
        <summary>
          {t("diagram-more")}
          <Icon shape={ChevronDown} />
        </summary>
        <Switch
          label={t("diagram-black-below")}
          on={own.blackBelow}
          onChange={(blackBelow) => change({ blackBelow })}
        />
        <Switch
          label={t("diagram-coordinates")}
          on={usual.coordinates}
          onChange={(coordinates) => keep({ coordinates })}
        />
        <Switch label={t("diagram-turn")} on={usual.turn} onChange={(turn) => keep({ turn })} />
        {hasMarks && <Switch label={t("diagram-marks")} on={own.marks} onChange={(marks) => change({ marks })} />}
        {last && <Switch label={t("diagram-last")} on={own.last} onChange={(last) => change({ last })} />}
      </details>
    </Dialog>
  );
}
