import { useEffect, useState } from "preact/hooks";
import { useReply } from "../api/useReply";
import { tabMemory } from "../base/tabMemory";
import { t } from "../base/words";
import { useMyId } from "../people/room";
import { Notice } from "../shell/Notice";
import { lessonCalls } from "./calls";
import { type ExerciseProps, ExerciseScreen } from "./ExerciseScreen";
import { PathButton } from "./parts";

const DEALS = 1_000_000;

/** An exercise that starts from another position each time. A reload keeps the position until it is solved. */
export function DrillScreen(props: ExerciseProps) {
  const { id } = props.stage.card;
  const number = props.index + 1;
  const memory = tabMemory<number>(`deal.${id}.${number}`, [useMyId()]);
  const [deal, setDeal] = useState(() => memory.get() ?? 1 + Math.floor(Math.random() * DEALS));
  useEffect(() => memory.set(deal), [deal]);
  const reply = useReply(() => lessonCalls.deal(id, number, deal), [deal]);
  if (!reply) return null;
  if (!reply.ok)
    return (
      <Notice title={t("learn-title")} text={reply.failure.error}>
        <PathButton />
      </Notice>
    );

  function onEarned(stars: number) {
    memory.set(deal + 1);
    props.onEarned(stars);
  }
  // Deals that follow each other go through all lines of an opening.
  const onDeal = () => setDeal(deal + 1);
  return <ExerciseScreen key={reply.value.deal} {...props} exercise={reply.value} {...{ onEarned, onDeal }} />;
}
