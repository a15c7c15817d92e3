import { Check, ChevronLeft, ChevronRight, Handshake, Lightbulb, Pause, Play, Trophy } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Arrow, Line, Marks, Ply, Side, Square, Verdict } from "../api/types";
import { useAnnouncement } from "../base/announcer";
import { t } from "../base/words";
import { spokenPly } from "../board/spoken";
import type { Action } from "../ui/Button";
import type { Scene, Sentence } from "./Desk";

/** A position as the board shows it. */
export interface Shown {
  fen: string;
  checked: Square | null;
  last?: Arrow | null;
}

export const after = (ply: Ply): Shown => ({ fen: ply.fen, checked: ply.checked ?? null, last: ply });

/** As on a score sheet: "12. Nf3", "12… Nf6". */
export const numbered = (ply: Ply) => `${ply.number}${ply.side === "white" ? "." : "…"} ${ply.san}`;

/** `reader` is the side of whoever reads it alone. A child who cannot read must not take a loss for a win. */
export function verdictSentence({ winner, headline, text, rule }: Verdict, reader?: Side): Sentence {
  return { tone: "verdict", icon: winner && winner === (reader ?? winner) ? Trophy : Handshake, headline, text, rule };
}

const PLY_MS = 850;

/** In the details `at` is an index; in the line it is the number of plies played. */
type Place = { part: "details" | "line"; at: number; playing?: boolean };
type Go = (place: Place | null) => void;

export interface Proof {
  /** The buttons that open it. */
  openers: Action[];
  /** While it is open: what to say and draw, and the position if it is not the last one. */
  open: { scene: Scene; marks: Marks | null; shown?: Shown } | null;
  close(): void;
}

function stepper({ part, at }: Place, last: number, go: Go, between?: Action): Scene["actions"] {
  const to = (next: number) => () => go({ part, at: next });
  return [
    { icon: ChevronLeft, label: t("proof-back"), repeats: true, unavailable: at === 0, onClick: to(at - 1) },
    between,
    { icon: ChevronRight, label: t("proof-next"), repeats: true, unavailable: at === last, onClick: to(at + 1) },
    { icon: Check, label: t("proof-done"), look: at === last ? "primary" : undefined, onClick: () => go(null) },
  ];
}

function openDetail(verdict: Verdict, place: Place, go: Go, positionAt?: (ply: number) => Shown): Proof["open"] {
  const detail = verdict.details[place.at];
  if (!detail) return null;
  const count = verdict.details.length;
  const scene: Scene = {
    tone: "verdict",
    icon: Lightbulb,
    text: detail.text,
    extra: count > 1 && <small>{t("proof-detail", { number: place.at + 1, count })}</small>,
    actions: stepper(place, count - 1, go),
  };
  return { scene, marks: detail.marks, shown: detail.ply === null ? undefined : positionAt?.(detail.ply) };
}

function openLine({ plies }: Line, place: Place, go: Go): Proof["open"] {
  const ply = plies[place.at - 1];
  const playing = place.playing && place.at < plies.length;
  const toggle: Action = {
    icon: playing ? Pause : Play,
    label: playing ? t("line-stop") : t("line-play"),
    onClick: () => go({ part: "line", at: place.at % plies.length, playing: !playing }),
  };
  const scene: Scene = {
    tone: "verdict",
    icon: Lightbulb,
    headline: ply ? numbered(ply) : t("line-start"),
    spoken: ply && spokenPly(ply),
    text: t("line-progress", { number: place.at, count: plies.length }),
    actions: stepper(place, plies.length, go, toggle),
  };
  return { scene, marks: null, shown: ply && after(ply) };
}

/** Steps through the parts of a verdict's reason, and plays its line on the board. */
export function useProof(verdict: Verdict | null | undefined, positionAt?: (ply: number) => Shown): Proof {
  const [place, go] = useState<Place | null>(null);
  const line = verdict?.line?.plies.length ? verdict.line : null;

  useEffect(() => {
    if (!verdict) go(null);
    if (!place?.playing || !line || place.at >= line.plies.length) return;
    const timer = setTimeout(() => go({ ...place, at: place.at + 1 }), PLY_MS);
    return () => clearTimeout(timer);
  }, [place, !verdict]);

  let open: Proof["open"] = null;
  if (verdict && place?.part === "details") open = openDetail(verdict, place, go, positionAt);
  if (line && place?.part === "line") open = openLine(line, place, go);
  useAnnouncement(open && (open.scene.spoken ?? open.scene.headline ?? open.scene.text));

  const openers: Action[] = [];
  if (verdict?.details.length) {
    openers.push({ icon: Lightbulb, label: t("proof-why"), onClick: () => go({ part: "details", at: 0 }) });
  }
  if (line) openers.push({ icon: Play, label: line.label, onClick: () => go({ part: "line", at: 0, playing: true }) });
  return { openers, open, close: () => go(null) };
}
