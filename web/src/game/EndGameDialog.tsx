import { Check } from "lucide";
import { useState } from "preact/hooks";
import type { BySide, GivenResult } from "../api/types";
import { t } from "../base/words";
import { changeRoom } from "../people/room";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { gameCalls } from "./calls";

/** For the host, when a game in the room has to stop. */
export default function EndGameDialog({
  id,
  labels,
  onClose,
}: {
  id: string;
  labels: BySide<string>;
  onClose(): void;
}) {
  const [result, setResult] = useState<GivenResult>("*");
  const { fault, run } = useTask();
  const options: { value: GivenResult; label: string }[] = [
    { value: "*", label: t("end-game-no-result") },
    { value: "1-0", label: t("end-game-win", { player: labels.white }) },
    { value: "1/2-1/2", label: t("end-game-draw") },
    { value: "0-1", label: t("end-game-win", { player: labels.black }) },
  ];
  const onSubmit = () => run(() => changeRoom(gameCalls.end(id, result)), onClose);
  return (
    <Dialog title={t("end-game")} onClose={onClose} submit={{ icon: Check, label: t("end-game-yes"), onSubmit }}>
      <Choice legend={t("game-title", labels)} layout="list" options={options} value={result} onChange={setResult} />
      <Fault text={fault} />
    </Dialog>
  );
}
