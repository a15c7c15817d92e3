import { Check, Flag, Hourglass, Pause, Play, RotateCcw, Timer } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { Side } from "../api/types";
import { announce } from "../base/announcer";
import { useAwakeScreen } from "../base/awake";
import { useTitle } from "../base/router";
import { play } from "../base/sounds";
import { remembered, useStore } from "../base/store";
import { t } from "../base/words";
import { opposite } from "../board/squares";
import { HomeLink, Menu } from "../shell/Menu";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { type ChessClock, flagged, newClock, pause, press, read, start } from "./chessClock";
import { clockRequest, NO_CLOCK, TimeChoice, type TimeDraft } from "./TimeChoice";
import { formatTime } from "./time";
import { useLowWarning, useTicking } from "./useTicking";

const chosenTime = remembered<TimeDraft>("clock-time", { ...NO_CLOCK, preset: "10+0" });
const savedClock = remembered("clock", newClock(clockRequest(chosenTime.get())));

/** The wall clock, since the time must go on across a reload. */
function change(step: (clock: ChessClock, now: number) => ChessClock): void {
  savedClock.set(step(savedClock.get(), Date.now()));
}

function pressFace(side: Side): void {
  const before = savedClock.get();
  change((clock, now) => press(clock, side, now));
  if (savedClock.get() !== before) play("move");
}

/** The focus crosses over, so that one key passes the turn back and forth. */
function pressByKey(side: Side): void {
  pressFace(side);
  document.querySelector<HTMLElement>(`.face[data-side=${opposite(side)}]`)?.focus();
}

function hint(clock: ChessClock, side: Side, delayMs: number, fallen: Side | null): string {
  if (fallen) return fallen === side ? t("clock-flag") : "";
  if (clock.stage === "ready") return side === "black" ? t("clock-tap-to-start") : t("clock-waiting");
  if (clock.stage === "paused") return side === clock.turn ? t("clock-paused-turn") : t("paused");
  if (side !== clock.turn) return "";
  return delayMs > 0 ? t("clock-delay", { seconds: Math.ceil(delayMs / 1000) }) : t("clock-tap-after-move");
}

function Face({ clock, side, now }: { clock: ChessClock; side: Side; now: number }) {
  const { leftMs, delayMs } = read(clock, side, now);
  const fallen = flagged(clock, now);
  const active = clock.stage === "running" && clock.turn === side && !fallen;
  const low = leftMs < clock.lowMs[side];
  const time = formatTime(leftMs);
  useLowWarning(low && active, t("side", { side }));
  return (
    <button
      type="button"
      class="face"
      data-side={side}
      data-active={active || undefined}
      data-paused-turn={(clock.stage === "paused" && clock.turn === side) || undefined}
      data-low={low || undefined}
      data-flagged={fallen === side || undefined}
      onPointerDown={() => pressFace(side)}
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => event.detail === 0 && pressByKey(side)}
    >
      <span class="face-side">
        <span class="avatar">
          <i data-piece={`${side} king`} />
        </span>
        <b>{t("side", { side })}</b> <span>{t("clock-moves", { count: clock.moves[side] })}</span>
      </span>{" "}
      <span class="face-time" style={{ "--characters": Math.max(time.length, "00:00".length) }}>
        {time}
      </span>{" "}
      <span class="face-hint">
        {low && <Icon shape={fallen === side ? Flag : Hourglass} />}
        {hint(clock, side, delayMs, fallen)}
      </span>
    </button>
  );
}

interface ResetProps {
  onReset(time: TimeDraft): void;
  onClose(): void;
}

function TimeDialog({ onReset, onClose }: ResetProps) {
  const [draft, setDraft] = useState(chosenTime.get());
  const submit = { icon: Check, label: t("clock-set-done"), onSubmit: () => onReset(draft) };
  return (
    <Dialog title={t("clock-set")} onClose={onClose} submit={submit}>
      <TimeChoice draft={draft} onChange={setDraft} />
    </Dialog>
  );
}

function ResetDialog({ newTime, onReset, onClose }: ResetProps & { newTime: TimeDraft | null }) {
  const submit = { icon: RotateCcw, label: t("clock-reset-yes"), onSubmit: () => onReset(newTime ?? chosenTime.get()) };
  return (
    <Dialog title={t("clock-reset")} onClose={onClose} submit={submit}>
      <p>{newTime ? t("clock-set-question") : t("clock-reset-question")}</p>
    </Dialog>
  );
}

export function ClockScreen() {
  const clock = useStore(savedClock);
  const [dialog, setDialog] = useState<"time" | "reset" | null>(null);
  const [newTime, setNewTime] = useState<TimeDraft | null>(null);
  const [round, setRound] = useState(0);
  const now = Date.now();
  const fallen = flagged(clock, now);
  const running = clock.stage === "running" && !fallen;
  useTitle(t("clock-title"));
  useTicking(running);
  useAwakeScreen(true);
  useEffect(() => {
    if (!fallen) return;
    play("end");
    announce(t("clock-flag-of", { player: t("side", { side: fallen }) }));
  }, [fallen]);

  const open = (which: "time" | "reset") => () => {
    change(pause);
    setNewTime(null);
    setDialog(which);
  };
  const resetting: ResetProps = {
    onClose: () => setDialog(null),
    onReset(time) {
      chosenTime.set(time);
      savedClock.set(newClock(clockRequest(time)));
      setRound(round + 1);
      setDialog(null);
    },
  };
  function setTime(time: TimeDraft) {
    if (clock.stage === "ready" || fallen) return resetting.onReset(time);
    setNewTime(time);
    setDialog("reset");
  }
  return (
    <main class="clock-screen">
      <h1 class="unseen" tabIndex={-1}>
        {t("clock-title")}
      </h1>
      <Face key={`black ${round}`} clock={clock} side="black" now={now} />
      <div class="clock-controls">
        <HomeLink />
        <Button look="quiet" icon={Timer} label={t("clock-set")} onClick={open("time")} />
        <span class="clock-go">
          <IconButton
            icon={running ? Pause : Play}
            label={running ? t("pause") : t("clock-start")}
            unavailable={fallen !== null}
            onClick={() => change(running ? pause : start)}
          />
        </span>
        <Button
          look="quiet"
          icon={RotateCcw}
          label={t("clock-reset")}
          unavailable={clock.stage === "ready"}
          onClick={open("reset")}
        />
        <Menu />
      </div>
      <Face key={`white ${round}`} clock={clock} side="white" now={now} />
      {dialog === "time" && <TimeDialog {...resetting} onReset={setTime} />}
      {dialog === "reset" && <ResetDialog {...resetting} newTime={newTime} />}
    </main>
  );
}
