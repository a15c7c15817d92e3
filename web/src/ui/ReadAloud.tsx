import { Square, Volume2 } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { store, useStore } from "../base/store";
import { language, t } from "../base/words";
import { IconButton } from "./Button";
import { bestVoice } from "./voices";

/** A little slower than usual, for children. */
const RATE = 0.9;

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
/** Any other voice would send the sentence over the internet. Some browsers name their voices only after a while. */
const localVoices = () => speech?.getVoices().filter((voice) => voice.localService) ?? [];
const voices = store(localVoices());
speech?.addEventListener?.("voiceschanged", () => voices.set(localVoices()));

/** A button that reads a text with the browser's own voice. Without a voice for the language there is no button. */
export function ReadAloud({ text }: { text: string }) {
  const voice = bestVoice(useStore(voices), language.get(), navigator.languages);
  const [reading, setReading] = useState(false);
  const current = useRef<SpeechSynthesisUtterance | null>(null);

  function stop() {
    if (current.current) speech?.cancel();
    current.current = null;
    setReading(false);
  }
  useEffect(() => stop, [text]);
  if (!voice || !text) return null;

  function read() {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice?.lang, rate: RATE });
    const finish = () => {
      if (current.current !== utterance) return;
      current.current = null;
      setReading(false);
    };
    utterance.onend = finish;
    utterance.onerror = finish;
    speech?.cancel();
    current.current = utterance;
    setReading(true);
    speech?.speak(utterance);
  }

  const look = reading ? { icon: Square, onClick: stop } : { icon: Volume2, onClick: read };
  return <IconButton {...look} label={t("read-aloud")} pressed={reading} />;
}
