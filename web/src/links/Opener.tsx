import { Check, ClipboardPaste, Swords } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Animal } from "../animals/Animal";
import { REFEREE } from "../animals/cast";
import type { OpenedLink, Side } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Fault, Field } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { linkCalls } from "./calls";

interface OpenerProps {
  /** A link that has led here. */
  arrived?: string;
  onGame(id: string): void;
}

/** Takes a link and leads to its game, or says why nothing has changed. */
export function Opener({ arrived, onGame }: OpenerProps) {
  const [pasted, setPasted] = useState("");
  const [doubt, setDoubt] = useState<(OpenedLink & { link: string }) | null>(null);
  const { fault, run } = useTask();

  function open(link: string, playAs?: Side) {
    setDoubt(null);
    run(
      () => linkCalls.open({ link, play_as: playAs }),
      (opened) => {
        if (opened.finding === "taken" && opened.game) return onGame(opened.game);
        setPasted("");
        setDoubt({ ...opened, link });
        announce(opened.text);
      },
    );
  }

  useEffect(() => {
    if (arrived) open(arrived);
  }, [arrived]);

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text");
    if (!text) return;
    event.preventDefault();
    setPasted(text.replace(/\s+/g, " "));
    open(text);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    open(pasted);
  }

  const game = doubt?.game;
  return (
    <div class="stack opener">
      <Fault text={fault} />
      {doubt && (
        <div class="inset" data-finding={doubt.finding}>
          <div class="link-doubt">
            <Animal species={REFEREE} mood="thinking" />
            <p>{doubt.text}</p>
          </div>
          {game && <Button icon={Swords} look="primary" label={t("link-to-game")} onClick={() => onGame(game)} />}
          {doubt.choices.map(({ label, play_as: side }) => (
            <Button key={side} icon={Check} label={label} onClick={() => open(doubt.link, side)} />
          ))}
        </div>
      )}
      <Field label={t("link-paste-here")} value={pasted} onChange={setPasted} {...{ onPaste, onKeyDown }} />
      <Button icon={ClipboardPaste} label={t("link-open")} unavailable={!pasted} onClick={() => open(pasted)} />
    </div>
  );
}
