import { ArrowRight, ChartLine, FileUp, Plus, Swords, Trophy } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { ImportedTournament, RoomView, TournamentList } from "../api/types";
import { useLiveView } from "../api/useLiveView";
import { moveWithin, navigate } from "../base/router";
import { endpoints, pages } from "../base/routes";
import { t } from "../base/words";
import { PlayerChip } from "../people/PlayerChip";
import { Sheet } from "../shell/Sheet";
import { Button } from "../ui/Button";
import { CardLink } from "../ui/Card";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Field";
import { FileButton } from "../ui/FileButton";
import { useTask } from "../ui/useTask";
import { tournamentCalls } from "./calls";
import { day } from "./controls";
import { PlanDialog } from "./PlanDialog";

const show = ({ id }: { id: string }) => navigate(pages.tournament(id));

function Starters({ newKind }: { newKind?: string }) {
  const [planning, setPlanning] = useState(Boolean(newKind));
  const [kind] = useState(newKind);
  // Or Back would ask for another tournament.
  useEffect(() => moveWithin(pages.tournaments()), []);
  const [imported, setImported] = useState<ImportedTournament | null>(null);
  const { fault, run } = useTask();
  const onFile = (file: File) =>
    run(
      () => tournamentCalls.importTrf(file),
      (tournament) => (tournament.warnings.length > 0 ? setImported(tournament) : show(tournament)),
    );
  return (
    <div class="stack">
      <div class="tourney-buttons">
        <Button icon={Plus} look="primary" label={t("tournament-new")} onClick={() => setPlanning(true)} />
        <FileButton icon={FileUp} label={t("tournament-import")} onFile={onFile} />
      </div>
      <Fault text={fault} />
      {planning && (
        <PlanDialog kind={kind} save={tournamentCalls.create} onDone={show} onClose={() => setPlanning(false)} />
      )}
      {imported && (
        <Dialog
          title={t("tournament-import-warnings")}
          onClose={() => show(imported)}
          submit={{ icon: ArrowRight, label: t("to-tournament"), onSubmit: () => show(imported) }}
        >
          {imported.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Dialog>
      )}
    </div>
  );
}

/** With `newKind`, it opens with the plan for a tournament of that kind. */
export function ListScreen({ view, newKind }: { view: RoomView; newKind?: string }) {
  const list = useLiveView<TournamentList>(endpoints.tournamentsLive());
  const tournaments = list.view?.tournaments;
  const hostIntro = IS_OFFLINE_APP ? t("tournaments-intro-wooden") : t("tournaments-intro-host");
  const intro = view.is_host ? hostIntro : t("tournaments-intro");
  return (
    <Sheet title={t("tournaments-title")} corner={view.me && <PlayerChip view={view} />}>
      <div class="stack">
        {tournaments?.length === 0 && <p>{intro}</p>}
        {view.is_host && <Starters newKind={newKind} />}
        <Fault text={list.connected ? null : t("room-offline")} />
      </div>
      <div class="shelf cards">
        {tournaments?.map(({ id, name, stage, status, players, created_at: at }) => (
          <CardLink
            key={id}
            to={pages.tournament(id)}
            icon={stage === "over" ? Trophy : Swords}
            title={name}
            text={t("tournament-summary", { status, count: players, day: day(at) })}
          />
        ))}
        {(view.is_host || !view.hides_ratings) && (
          <CardLink to={pages.ratings()} icon={ChartLine} title={t("ratings-title")} text={t("ratings-text")} />
        )}
      </div>
    </Sheet>
  );
}
