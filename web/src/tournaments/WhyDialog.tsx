import { useState } from "preact/hooks";
import { useReply } from "../api/useReply";
import { t } from "../base/words";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { tournamentCalls } from "./calls";
import { idOf, nameOf, type Part } from "./useTournament";

interface WhyProps extends Part {
  /** One player, or the two at a board. */
  players: number[];
  /** Without one, it is about the standings. */
  round?: number;
}

export function WhyDialog({ tournament: { view }, players, round, close }: WhyProps) {
  const [player, setPlayer] = useState(players.find((one) => one === view.me) ?? players[0] ?? 0);
  const reply = useReply(() => tournamentCalls.why(view.id, idOf(view, player), round), [player, view.version]);
  return (
    <Dialog title={t("why")} onClose={close}>
      {players.length > 1 && (
        <Choice
          hideLegend
          legend={t("why-whose")}
          options={players.map((value) => ({ value, label: nameOf(view, value) }))}
          value={player}
          onChange={setPlayer}
        />
      )}
      <div class="stack tourney-whys" aria-live="polite">
        {reply?.ok &&
          reply.value.whys.map(({ question, text }) => (
            <div key={question}>
              <h3>{question}</h3>
              <p>{text}</p>
            </div>
          ))}
      </div>
      <Fault text={reply && !reply.ok ? reply.failure.error : null} />
    </Dialog>
  );
}
