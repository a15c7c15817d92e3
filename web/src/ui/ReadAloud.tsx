import { Speech, Square, Volume2 } from "lucide";
import { useEffect } from "preact/hooks";
import { readAloudOn } from "../base/settings";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { IconButton } from "./Button";
import { Switch } from "./Choice";
import { say, toSay, useHasVoice } from "./speech";

/** A button that reads a text with the browser's own voice. Without a voice for the language there is no button. */
export function ReadAloud({ text }: { text: string }) {
  const hasVoice = useHasVoice();
  const isReading = useStore(toSay)[0] === text;
  const stop = () => say(toSay.get().filter((other) => other !== text));
  useEffect(() => stop, [text]);
  if (!hasVoice || !text) return null;
  const look = isReading ? { icon: Square, onClick: stop } : { icon: Volume2, onClick: () => say([text]) };
  return <IconButton {...look} label={t("read-aloud")} pressed={isReading} />;
}

export function ReadAloudSwitch() {
  const isOn = useStore(readAloudOn);
  if (!useHasVoice()) return null;
  return <Switch icon={Speech} label={t("read-everything")} on={isOn} onChange={readAloudOn.set} />;
}

/** The same switch as a picture, for a child who could not find it in the settings. */
export function ReadAloudToggle() {
  const isOn = useStore(readAloudOn);
  if (!useHasVoice()) return null;
  return (
    <IconButton icon={Speech} label={t("read-everything")} pressed={isOn} onClick={() => readAloudOn.set(!isOn)} />
  );
}
