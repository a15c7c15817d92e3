import { soundOn } from "./settings";

type Note = [hertz: number, startSeconds: number, seconds: number, volume: number];

// Short low notes knock like wood; longer high ones ring like a small bell.
const SOUNDS = {
  move: [
    [210, 0, 0.09, 0.3],
    [620, 0, 0.035, 0.1],
  ],
  capture: [
    [330, 0, 0.06, 0.26],
    [900, 0, 0.03, 0.1],
    [180, 0.06, 0.11, 0.32],
  ],
  check: [
    [210, 0, 0.09, 0.3],
    [784, 0.05, 0.3, 0.09],
  ],
  refusal: [
    [311, 0, 0.14, 0.12],
    [262, 0.12, 0.22, 0.12],
  ],
  question: [
    [523, 0, 0.18, 0.09],
    [698, 0.13, 0.3, 0.09],
  ],
  star: [
    [988, 0, 0.14, 0.09],
    [1319, 0.09, 0.35, 0.09],
  ],
  low: [
    [880, 0, 0.12, 0.09],
    [880, 0.18, 0.12, 0.09],
  ],
  end: [
    [392, 0.1, 0.4, 0.09],
    [523, 0.24, 0.4, 0.09],
    [659, 0.38, 0.8, 0.09],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const ATTACK_SECONDS = 0.004;
const SILENCE = 0.0001;

let context: AudioContext | undefined;

// Browsers let a page make sound only once it has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!soundOn.get() || !("AudioContext" in window)) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  });
}

export function play(sound: Sound): void {
  if (!context || !soundOn.get()) return;
  for (const [frequency, after, seconds, volume] of SOUNDS[sound] as Note[]) {
    const start = context.currentTime + after;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(SILENCE, start);
    envelope.gain.exponentialRampToValueAtTime(volume, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
