import type { OddsPiece } from "../api/types";
import { t } from "../shell/words";
import { Choice } from "../ui/Choice";

export interface OddsDraft {
  piece: OddsPiece | "none";
  /** The first is White at one screen, and otherwise whoever fills in the form. */
  by: "first" | "second";
}

const PIECES: OddsPiece[] = ["pawn", "knight", "bishop", "rook", "queen"];

interface OddsChoiceProps {
  draft: OddsDraft;
  players: { first: string; second: string };
  onChange(draft: OddsDraft): void;
}

export function OddsChoice({ draft, players, onChange }: OddsChoiceProps) {
  const pieces = PIECES.map((role) => ({ value: role, label: t("role", { role }) }));
  return (
    <>
      <Choice<OddsDraft["piece"]>
        legend={t("odds")}
        layout="threes"
        value={draft.piece}
        onChange={(piece) => onChange({ ...draft, piece })}
        options={[{ value: "none", label: t("odds-none") }, ...pieces]}
      >
        <small>{t("odds-explained")}</small>
      </Choice>
      {draft.piece !== "none" && (
        <Choice<OddsDraft["by"]>
          legend={t("odds-by")}
          value={draft.by}
          onChange={(by) => onChange({ ...draft, by })}
          options={[
            { value: "first", label: players.first },
            { value: "second", label: players.second },
          ]}
        />
      )}
    </>
  );
}
