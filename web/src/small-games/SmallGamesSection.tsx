import type { RoomView } from "../api/types";
import { useReply } from "../api/useReply";
import type { Place } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { PlayerChip } from "../people/PlayerChip";
import { room } from "../people/room";
import { Notice } from "../shell/Notice";
import { Sheet } from "../shell/Sheet";
import { Fault } from "../ui/Field";
import { smallGameCalls } from "./calls";
import { GameTiles } from "./pictures";
import { SmallGameScreen } from "./SmallGameScreen";

function Shelf({ view }: { view: RoomView }) {
  const reply = useReply(smallGameCalls.shelf, [view.me?.id]);
  const games = reply?.ok ? reply.value.games : [];
  return (
    <Sheet title={t("small-games-title")} corner={<PlayerChip view={view} />}>
      <Fault text={reply && !reply.ok ? reply.failure.error : null} />
      <GameTiles cards={games.filter((game) => !game.grows)} />
      {games.length > 0 && (
        <section class="small-growing">
          <h2>{t("small-growing")}</h2>
          <GameTiles cards={games.filter((game) => game.grows)} />
        </section>
      )}
    </Sheet>
  );
}

function OneGame({ kind }: { kind: string }) {
  const reply = useReply(() => smallGameCalls.page(kind), []);
  if (!reply) return null;
  return reply.ok ? (
    <SmallGameScreen page={reply.value} />
  ) : (
    <Notice title={t("small-games-title")} text={reply.failure.error} />
  );
}

export default function SmallGamesSection({ page, id }: Place) {
  const view = useStore(room);
  if (!view) return null;
  return page === "smallGames" ? <Shelf view={view} /> : <OneGame key={`${id} ${view.me?.id}`} kind={id} />;
}
