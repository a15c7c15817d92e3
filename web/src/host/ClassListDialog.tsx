import { Check, FileUp, Info, Square, SquareCheck, UsersRound } from "lucide";
import { useEffect, useId, useState } from "preact/hooks";
import type { Reply } from "../api/client";
import type { ClassListPreview, NamedPlayer } from "../api/types";
import { announce } from "../base/announcer";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Fault, Select } from "../ui/Field";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { useTask } from "../ui/useTask";
import { hostCalls } from "./calls";

/** So that a list that is typed is not read at every letter. */
const PAUSE_MS = 250;
const NO_COLUMN = -1;

interface Source {
  bytes: Blob;
  /** Null leaves them to the server's guess. */
  columns: number[] | null;
  trustsEncoding?: boolean;
}

/** The latest preview, and whether it is that of `source`. */
function usePreview(source: Source | null): [Reply<ClassListPreview> | null, boolean] {
  const [latest, setLatest] = useState<{ of: Source; reply: Reply<ClassListPreview> } | null>(null);
  useEffect(() => {
    if (!source) return setLatest(null);
    let wanted = true;
    const timer = setTimeout(async () => {
      const reply = await hostCalls.classList(source.bytes, source.columns, source.trustsEncoding ?? false);
      if (wanted) setLatest({ of: source, reply });
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source]);
  return [latest?.reply ?? null, latest?.of === source];
}

function Columns({
  labels,
  chosen,
  onChange,
}: {
  labels: string[];
  chosen: number[];
  onChange(columns: number[]): void;
}) {
  const [first = 0, second = NO_COLUMN] = chosen;
  const options = labels.map((label, value) => ({ value, label })).filter(({ label }) => label);
  const choose = (...columns: number[]) => onChange([...new Set(columns)].filter((column) => column !== NO_COLUMN));
  if (options.length < 2) return null;
  return (
    <div class="pair">
      <Select
        label={t("class-list-first")}
        options={options}
        value={first}
        onChange={(column) => choose(column, column === second ? first : second)}
      />
      <Select
        label={t("class-list-second")}
        options={[{ value: NO_COLUMN, label: t("class-list-no-column") }, ...options]}
        value={second}
        onChange={(column) => choose(first, column)}
      />
    </div>
  );
}

/** What the server had to guess, and a button that accepts it. */
function Guess({ text, label, onAccept }: { text: string; label: string; onAccept(): void }) {
  return (
    <>
      <p class="suggestion" role="alert">
        <Icon shape={Info} />
        {text}
      </p>
      <Button icon={Check} label={label} onClick={onAccept} />
    </>
  );
}

interface ClassListProps {
  add(players: NamedPlayer[]): Promise<Reply<unknown>>;
  close(): void;
}

export function ClassListDialog({ add, close }: ClassListProps) {
  const id = useId();
  const [text, setText] = useState("");
  const [source, setSource] = useState<Source | null>(null);
  const [reply, isCurrent] = usePreview(source);
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const { fault, run } = useTask();
  const preview = reply?.ok ? reply.value : null;
  const isTicked = (index: number) => ticks[index] ?? !preview?.rows[index]?.doubt;
  const players =
    preview?.rows.filter((_, index) => isTicked(index)).map((row) => ({ name: row.name, class: row.class })) ?? [];

  function read(typed: string, next: Source | null) {
    setText(typed);
    setSource(next);
    setTicks({});
  }

  function done() {
    close();
    announce(t("added-news", { count: players.length, player: players[0]?.name ?? "" }));
  }

  const onSubmit = () => isCurrent && run(() => add(players), done);
  const submit = { icon: UsersRound, label: t("class-list-add", { count: players.length }), onSubmit };
  return (
    <Dialog title={t("class-list")} onClose={close} submit={players.length > 0 ? submit : undefined}>
      <div class="field">
        <label for={id}>{t("class-list-paste")}</label>
        <textarea
          id={id}
          rows={4}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget: { value } }) =>
            read(value, value.trim() ? { bytes: new Blob([value]), columns: null } : null)
          }
        />
        <small>{t("class-list-hint")}</small>
      </div>
      <FileButton icon={FileUp} label={t("class-list-file")} onFile={(bytes) => read("", { bytes, columns: null })} />
      <Fault text={reply && !reply.ok ? reply.failure.error : fault} />
      {preview?.encoding_guess && source && (
        <Guess
          text={preview.encoding_guess}
          label={t("class-list-trust")}
          onAccept={() => read(text, { ...source, trustsEncoding: true })}
        />
      )}
      {preview?.column_guess && source && (
        <Guess
          text={preview.column_guess}
          label={t("class-list-confirm")}
          onAccept={() => read(text, { ...source, columns: preview.chosen })}
        />
      )}
      {preview && source && (
        <Columns
          labels={preview.columns}
          chosen={source.columns ?? preview.chosen}
          onChange={(columns) => read(text, { ...source, columns })}
        />
      )}
      <div>
        <div class="class-list-ticked">
          <p role="status">{preview && t("class-list-found", { count: players.length })}</p>
          {preview && preview.rows.length > 1 && preview.rows.some((row) => !row.doubt) && (
            <Button
              icon={players.length > 0 ? Square : SquareCheck}
              label={players.length > 0 ? t("class-list-none") : t("class-list-all")}
              onClick={() => setTicks(players.length > 0 ? { ...preview.rows.map(() => false) } : {})}
            />
          )}
        </div>
        {preview?.rows.map(({ name, class: group, doubt, is_usable: usable }, index) => (
          <label key={index} class="tick">
            <input
              type="checkbox"
              disabled={!usable}
              checked={isTicked(index)}
              onChange={(event) => setTicks({ ...ticks, [index]: event.currentTarget.checked })}
            />
            <span class="person-words">
              <bdi>{name}</bdi> <small>{doubt ?? group}</small>
            </span>
          </label>
        ))}
      </div>
    </Dialog>
  );
}
