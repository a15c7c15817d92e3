import { Printer, Shuffle } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { request } from "../api/client";
import type { Difficulty, PuzzleSheet } from "../api/types";
import { useReply } from "../api/useReply";
import { useAnnouncement } from "../base/announcer";
import { moveWithin } from "../base/router";
import { endpoints, pages } from "../base/routes";
import { remembered } from "../base/store";
import { t } from "../base/words";
import { MIXED, practiceCalls } from "../practice/calls";
import { Sheet } from "../shell/Sheet";
import { Button } from "../ui/Button";
import { Fault, Select } from "../ui/Field";
import { PuzzlePages } from "./PuzzlePages";

const LEVELS: Difficulty[] = ["easy", "medium", "hard"];

/** For each theme and level, the sheet after the one that was printed last. */
const unprinted = remembered<Record<string, number>>("unprinted-sheets", {});

function fetchSheet(theme: string, difficulty: Difficulty, number: number) {
  const query = { ...(theme !== MIXED && { theme }), difficulty, number: String(number) };
  return request<PuzzleSheet>("GET", endpoints.puzzleSheet(), { query });
}

function useThemes(): { value: string; label: string }[] {
  const reply = useReply(practiceCalls.progress, []);
  const labels = new Map(reply?.ok ? reply.value.sets.map(({ theme, label }) => [theme, label]) : []);
  return [{ value: MIXED, label: t("paper-mixed") }, ...[...labels].map(([value, label]) => ({ value, label }))];
}

export function PuzzleSheetScreen(asked: { theme: string; level?: string }) {
  const theme = asked.theme || MIXED;
  const level = LEVELS.find((known) => known === asked.level) ?? "easy";
  const series = `${theme} ${level}`;
  const [chosen, setChosen] = useState<Record<string, number>>(unprinted.get());
  const number = chosen[series] ?? 1;
  const choose = (next: number) => setChosen({ ...chosen, [series]: next });
  const reply = useReply(() => fetchSheet(theme, level, number), [series, number]);
  const sheet = reply?.ok ? reply.value : null;
  const count = sheet?.sheets ?? 1;
  const following = (number % count) + 1;
  useEffect(() => {
    const note = () => unprinted.set({ ...unprinted.get(), [series]: following });
    addEventListener("afterprint", note);
    return () => removeEventListener("afterprint", note);
  }, [series, following]);
  useAnnouncement(sheet && `${sheet.title}, ${t("paper-number", { number: sheet.number, count })}`);
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  return (
    <Sheet title={t("paper-sheets")}>
      <div class="paper-choices">
        <Select
          label={t("paper-theme")}
          options={useThemes()}
          value={theme}
          onChange={(next) => moveWithin(pages.puzzleSheet(next, level))}
        />
        <Select
          label={t("practice-how-hard")}
          options={LEVELS.map((value) => ({ value, label: t("practice-difficulty", { difficulty: value }) }))}
          value={level}
          onChange={(next) => moveWithin(pages.puzzleSheet(theme, next))}
        />
        <Select
          label={t("paper-sheet")}
          options={numbers.map((value) => ({ value, label: t("paper-number", { number: value, count }) }))}
          value={number}
          onChange={choose}
        />
        <Button
          icon={Shuffle}
          label={t("paper-other")}
          repeats
          unavailable={following === number}
          onClick={() => choose(following)}
        />
        <Button icon={Printer} look="primary" label={t("sheet-print")} unavailable={!sheet} onClick={() => print()} />
      </div>
      <Fault text={reply && !reply.ok ? reply.failure.error : null} />
      {sheet && <PuzzlePages sheet={sheet} />}
    </Sheet>
  );
}
