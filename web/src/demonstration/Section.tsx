import { Check } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { MaterialKind } from "../api/types";
import { useAwakeScreen } from "../base/awake";
import { moveWithin, place } from "../base/router";
import { type Place, pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { HostOnly } from "../people/notices";
import { room } from "../people/room";
import { EditorScreen } from "../referee/EditorScreen";
import { type Presenting, usePresenting } from "./usePresenting";
import { WallBoard } from "./WallBoard";

/** The tablets see each change, but the board here does not wait for that. */
function SettingUp({ view, failure, send, onDone }: Presenting & { onDone(): void }) {
  const [fen, setFen] = useState(view.fen);
  function onChange(next: string) {
    setFen(next);
    send({ do: "set-up", fen: next });
  }
  return (
    <EditorScreen
      title={t("demonstration-title")}
      {...{ fen, onChange }}
      near={view.near}
      fault={failure?.error}
      done={{ icon: Check, label: t("analysis-done"), look: "primary", onClick: onDone }}
      onFlip={() => send({ do: "flip" })}
    />
  );
}

function Demonstration({ id: kind, part: id }: Place) {
  const { view, ...line } = usePresenting();
  const [isSettingUp, setSettingUp] = useState(false);
  useAwakeScreen(true);
  useEffect(() => {
    if (!id) return;
    // The address then loses its material, or a reload would begin that again.
    line.send({ do: "open", material: { kind: kind as MaterialKind, id } }).then(() => {
      if (place.get().part === id) moveWithin(pages.demonstration());
    });
  }, [kind, id]);
  if (!view || id) return null;
  if (isSettingUp) return <SettingUp {...line} view={view} onDone={() => setSettingUp(false)} />;
  return <WallBoard {...line} view={view} onSetUp={() => setSettingUp(true)} />;
}

export default function DemonstrationSection(here: Place) {
  const view = useStore(room);
  if (!view) return null;
  return view.is_host ? <Demonstration {...here} /> : <HostOnly />;
}
