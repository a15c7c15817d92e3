// The eyes and the mouth, which all the animals share, and with them their moods.

import { INK, Line, oval, Pair, Part, Patch } from "./pen";

export type Mood = "calm" | "happy" | "thinking" | "surprised";

export interface Features {
  /** The middle of the right eye. */
  eye: [x: number, y: number];
  /** The middle of the right cheek. */
  cheek: [x: number, y: number];
  /** Its kind, and its top. */
  mouth: ["muzzle" | "smile" | "wide" | "beak", y: number];
}

const THROAT = "#8c3038";
const TONGUE = "#f58a8f";
const BEAK = "#ff9b3d";

function Eyes({ at: [x, y], mood }: { at: Features["eye"]; mood: Mood }) {
  if (mood === "happy") {
    return (
      <Pair>
        <Line d={`M${x - 5} ${y + 2}q5 -8 10 0`} width={3} />
      </Pair>
    );
  }
  const [dx, dy] = mood === "thinking" ? [2.4, -2.2] : [0, 0];
  const eye = (middle: number) => (
    <g transform={`translate(${middle + dx} ${y + dy})`}>
      <Patch d={mood === "surprised" ? oval(0, 0, 5.3, 6.6) : oval(0, 0, 4.8, 5.6)} fill={INK} />
      <Patch d={oval(1.5, -2, 1.8) + oval(-1.6, 2.2, 0.8)} fill="#fff" />
    </g>
  );
  return (
    <>
      {eye(-x)}
      {eye(x)}
      {mood !== "calm" && (
        <Pair>
          <Line d={`M${x - 3} ${y - 12.5}q4 -2 8 1.5`} width={1.8} />
        </Pair>
      )}
    </>
  );
}

function Laugh({ half }: { half: number }) {
  return (
    <>
      <Part d={`M${-half} 2Q0 4 ${half} 2C${half} 16 ${-half} 16 ${-half} 2Z`} fill={THROAT} />
      <Patch d={oval(0, 9, half / 2, 2.5)} fill={TONGUE} />
    </>
  );
}

function Beak({ mood }: { mood: Mood }) {
  const isOpen = mood === "happy" || mood === "surprised";
  return (
    <>
      <Part d={isOpen ? "M-7 5Q-5 17 0 17T7 5Z" : "M-7 5Q-4 12 0 12T7 5Z"} fill={isOpen ? THROAT : BEAK} />
      <Part d="M-9 4Q0 -5 9 4Q4 8 0 8.5Q-4 8 -9 4Z" fill={BEAK} />
    </>
  );
}

function Mouth({ kind, mood }: { kind: Features["mouth"][0]; mood: Mood }) {
  if (kind === "beak") return <Beak mood={mood} />;
  const smiles = { muzzle: "M-8 3q4 5.5 8 0q4 5.5 8 0", smile: "M-7 3q7 7 14 0", wide: "M-20 1q20 15 40 0" };
  return (
    <>
      {kind === "muzzle" && <Line d="M0 -1v4" />}
      {mood === "calm" && <Line d={smiles[kind]} />}
      {mood === "happy" && <Laugh half={kind === "wide" ? 17 : 7.5} />}
      {mood === "thinking" && <Line d="M-4 4q6 3 11 -2" />}
      {mood === "surprised" && <Part d={oval(0, 7.5, 3.4, 4)} fill={THROAT} />}
    </>
  );
}

export function Face({ eye, cheek, mouth: [kind, top], mood }: Features & { mood: Mood }) {
  return (
    <>
      <Pair>
        <Patch d={oval(...cheek, 5.5, 3.8)} fill="#ff9c98c0" />
      </Pair>
      <Eyes at={eye} mood={mood} />
      <g transform={`translate(0 ${top})`}>
        <Mouth kind={kind} mood={mood} />
      </g>
    </>
  );
}
