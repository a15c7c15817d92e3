import { Trash2 } from "lucide";
import { useState } from "preact/hooks";
import type { Query } from "../api/transport/transport";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { room } from "../people/room";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Fault } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { libraryCalls } from "./calls";
import { noteDeletion } from "./state";

/** Deletes the imported games of a search, once it has said how many those are. */
export function DeleteFound({ label, query }: { label: string; query: Query }) {
  const [count, setCount] = useState<number | null>(null);
  const { fault, run } = useTask();
  const whose = useStore(room)?.is_host ? "everybody" : "own";
  const ask = () =>
    run(
      () => libraryCalls.deletable(query),
      ({ games }) => setCount(games),
    );
  async function remove() {
    const reply = await libraryCalls.removeFound(query);
    if (reply.ok) noteDeletion(reply.value);
    return reply;
  }
  const close = () => setCount(null);
  return (
    <>
      <Button icon={Trash2} look="quiet" label={label} onClick={ask} />
      <Fault text={count === 0 ? t("library-delete-none") : fault} />
      {count ? (
        <Confirm
          title={label}
          text={t("library-delete-explained", { count, whose })}
          yes={t("delete-game-yes")}
          task={remove}
          onDone={close}
          onClose={close}
        />
      ) : null}
    </>
  );
}
