// The device's own voice, and what it is still to say.

import { store, useStore } from "../base/store";
import { language } from "../base/words";
import { bestVoice } from "./voices";

/** A little slower than usual, for children. */
const RATE = 0.9;

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
/** Any other voice would send the sentence over the internet. Some browsers name their voices only after a while. */
const localVoices = () => speech?.getVoices().filter((voice) => voice.localService) ?? [];
const voices = store(localVoices());
speech?.addEventListener?.("voiceschanged", () => voices.set(localVoices()));

const voiceNow = () => bestVoice(voices.get(), language.get(), navigator.languages);

/** Whether the device can speak the page's language. */
export function useHasVoice(): boolean {
  useStore(voices);
  return Boolean(voiceNow());
}

/** The first is being said. */
export const toSay = store<string[]>([]);
let current: SpeechSynthesisUtterance | null = null;

/** Says these, one after the other, and nothing else. If the first is being said already, it is not begun again. */
export function say(texts: string[]): void {
  const voice = voiceNow();
  const [first] = texts;
  toSay.set(voice ? texts : []);
  if (current?.text === first) return;
  const wasSpeaking = current !== null;
  current = null;
  if (wasSpeaking) speech?.cancel();
  if (!voice || !first) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(first), { voice, lang: voice.lang, rate: RATE });
  const finish = () => {
    if (current !== utterance) return;
    current = null;
    say(toSay.get().slice(1));
  };
  utterance.onend = finish;
  utterance.onerror = finish;
  current = utterance;
  speech?.speak(utterance);
}
