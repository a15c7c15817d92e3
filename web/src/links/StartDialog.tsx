import { ChevronDown, Play } from "lucide";
import { useState } from "preact/hooks";
import type { NewGame, Options, Rules, Side } from "../api/types";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { opposite, SIDES } from "../board/squares";
import { Chess960Choice, type Chess960Draft, OddsChoice, type OddsDraft, RulesChoice } from "../new-game/choices";
import { useMyId } from "../people/room";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { linkCalls } from "./calls";

function startOf(chess960: Chess960Draft, { piece, by }: OddsDraft, own: Side): NewGame {
  if (chess960.on) return { chess960: true, start_number: chess960.number ? Number(chess960.number) : undefined };
  return piece === "none" ? {} : { odds: { piece, by: by === "first" ? own : opposite(own) } };
}

export function StartDialog({ options, onClose }: { options: Options; onClose(): void }) {
  const [name, setName] = useState("");
  const [opponent, setOpponent] = useState("");
  const [own, setOwn] = useState<Side>("white");
  const [rules, setRules] = useState<Rules>("fide");
  const [odds, setOdds] = useState<OddsDraft>({ piece: "none", by: "first" });
  const [chess960, setChess960] = useState<Chess960Draft>({ on: false, number: "" });
  const { fault, run } = useTask();
  const needsName = !useMyId();
  const game = { [own]: name, [opposite(own)]: opponent, seat: own, rules, ...startOf(chess960, odds, own) };
  const start = () =>
    run(
      () => linkCalls.start(game),
      ({ id }) => navigate(pages.game(id)),
    );
  const named = { placeholder: t("name-optional"), maxLength: options.name_limit };
  const king = (side: Side) => ({ value: side, label: t("side", { side }), art: <i data-piece={`${side} king`} /> });
  return (
    <Dialog title={t("link-new")} onClose={onClose} submit={{ icon: Play, label: t("start-game"), onSubmit: start }}>
      {needsName && <Field label={t("name-yours")} value={name} onChange={setName} {...named} />}
      <Field label={t("link-opponent")} value={opponent} onChange={setOpponent} {...named} />
      <Choice<Side> legend={t("your-side")} value={own} onChange={setOwn} options={SIDES.map(king)} />
      <details>
        <summary>
          {t("more-choices")}
          <Icon shape={ChevronDown} />
        </summary>
        <div class="stack">
          <Chess960Choice draft={chess960} numbered onChange={setChess960} />
          {!chess960.on && (
            <OddsChoice draft={odds} players={{ first: t("me"), second: t("the-other") }} onChange={setOdds} />
          )}
          <RulesChoice options={options} value={rules} onChange={setRules} />
        </div>
      </details>
      <Fault text={fault} />
    </Dialog>
  );
}
