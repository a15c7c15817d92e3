import { ArrowRight, Check, ChevronDown, Lightbulb } from "lucide";
import { useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { ClockRequest, PairingSystem, TournamentPlan, TournamentView, Venue } from "../api/types";
import { t } from "../base/words";
import { clockRequest, NO_CLOCK, TimeChoice, type TimeDraft, timeDraft } from "../clock/TimeChoice";
import { RulesChoice } from "../new-game/choices";
import { useOptions } from "../people/room";
import { Choice, Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Fault, Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { hasRounds } from "./useTournament";

const SYSTEMS: PairingSystem[] = ["swiss", "round-robin", "double-round-robin"];
const USUAL_CLOCK: ClockRequest = { seconds: 600, increment: 0 };

const usualName = (kind: PairingSystem | null) => (kind ? t("kind-name", { kind }) : t("tournament-usual-name"));

function newPlan(kind?: string): TournamentPlan {
  const system = KINDS.find((known) => known === kind) ?? null;
  return {
    name: usualName(system),
    system,
    rounds: null,
    clock: USUAL_CLOCK,
    rules: "fide",
    unrated: false,
    venue: null,
    teams: false,
  };
}

interface SystemProps {
  view: TournamentView;
  plan: TournamentPlan;
  change(part: Partial<TournamentPlan>): void;
}

function SystemChoice({ view, plan, change }: SystemProps) {
  const system = plan.system ?? view.advice.system;
  const option = (value: PairingSystem) => ({
    value,
    label: t("system-name", { system: value }),
    text: t("system-text", { system: value }),
  });
  return (
    <>
      {view.stage === "entering" && (
        <Choice
          legend={t("system")}
          layout="list"
          options={SYSTEMS.map(option)}
          value={system}
          onChange={(chosen) => change({ system: chosen })}
        >
          <p class="suggestion">
            <Icon shape={Lightbulb} />
            {view.advice.text}
          </p>
        </Choice>
      )}
      {system !== "swiss" && view.system === "swiss" && view.entrants.some(({ byes }) => byes.some(Boolean)) && (
        <p role="status">{t("system-no-byes")}</p>
      )}
      {system === "swiss" && (
        <Field
          numeric
          label={t("rounds")}
          min={Math.max(1, view.rounds.length)}
          step={1}
          hint={
            (plan.rounds ?? 0) > Math.max(view.advice.swiss_rounds, view.entrants.length / 2) ? t("rounds-many") : ""
          }
          placeholder={String(view.advice.swiss_rounds)}
          value={String(plan.rounds ?? "")}
          onChange={(typed) => change({ rounds: typed ? Number(typed) : null })}
        />
      )}
    </>
  );
}

/** A tournament in rounds leaves its system to the advice at first. */
const KINDS = [null, "drop-in", "simul"] as const;
const VENUES: (Venue | null)[] = [null, "screens", "wooden"];

function KindChoice({ plan, change }: Omit<SystemProps, "view">) {
  const isNamed = !KINDS.map(usualName).includes(plan.name);
  const option = (value: PairingSystem | null) => ({
    value,
    label: t("kind-name", { kind: value ?? "rounds" }),
    text: t("kind-text", { kind: value ?? "rounds" }),
  });
  return (
    <Choice
      legend={t("tournament-kind")}
      layout="list"
      options={KINDS.map(option)}
      value={hasRounds(plan) ? null : plan.system}
      onChange={(system) => change({ system, rounds: null, name: isNamed ? plan.name : usualName(system) })}
    />
  );
}

function VenueChoice({ plan, change }: Omit<SystemProps, "view">) {
  return (
    <Choice
      legend={t("venue-question")}
      options={VENUES.map((value) => ({ value, label: value ? t("venue", { venue: value }) : t("venue-both") }))}
      value={plan.venue}
      onChange={(venue) => change({ venue })}
    >
      <small>{t("venue-explained", { venue: plan.venue ?? "both" })}</small>
    </Choice>
  );
}

interface PlanProps {
  /** None for a new tournament, whose system is chosen once its players are known. */
  view?: TournamentView;
  /** What a new one is at first: `drop-in`, `simul`, or else in rounds. */
  kind?: string;
  save(plan: TournamentPlan): Promise<Reply<TournamentView>>;
  onDone(view: TournamentView): void;
  onClose(): void;
}

export function PlanDialog({ view, kind, save, onDone, onClose }: PlanProps) {
  const options = useOptions();
  const [plan, setPlan] = useState(view?.plan ?? (() => newPlan(kind)));
  const [time, setTime] = useState<TimeDraft>(plan.clock ? timeDraft(plan.clock) : NO_CLOCK);
  const { fault, run } = useTask();
  const change = (part: Partial<TournamentPlan>) => setPlan({ ...plan, ...part });
  const onSubmit = () =>
    run(() => save({ ...plan, clock: time.preset === "none" ? null : clockRequest(time) }), onDone);
  const submit = view ? { icon: Check, label: t("save") } : { icon: ArrowRight, label: t("tournament-create") };
  return (
    <Dialog title={view ? t("plan-change") : t("tournament-new")} onClose={onClose} submit={{ ...submit, onSubmit }}>
      <Field
        required
        selectOnFocus
        label={t("tournament-name")}
        maxLength={options?.name_limit}
        value={plan.name}
        onChange={(name) => change({ name })}
      />
      {(!view || view.stage === "entering") && <KindChoice plan={plan} change={change} />}
      {view && hasRounds(plan) && <SystemChoice view={view} plan={plan} change={change} />}
      {!hasRounds(plan) && !IS_OFFLINE_APP && <VenueChoice plan={plan} change={change} />}
      {plan.system !== "simul" && (
        <>
          <TimeChoice optional draft={time} onChange={setTime} />
          <Switch label={t("rated")} on={!plan.unrated} onChange={(on) => change({ unrated: !on })} />
        </>
      )}
      <Switch
        label={t("teams-switch")}
        text={t("teams-explained")}
        on={plan.teams}
        onChange={(teams) => change({ teams })}
      />
      {options && (
        <details>
          <summary>
            {t("rules")}
            <Icon shape={ChevronDown} />
          </summary>
          <RulesChoice options={options} value={plan.rules} onChange={(rules) => change({ rules })} />
        </details>
      )}
      <Fault text={fault} />
    </Dialog>
  );
}
