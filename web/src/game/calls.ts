import { type Reply, request } from "../api/client";
import type { GameList, GivenResult, RoomView, Seated, StepRequest, View } from "../api/types";
import { endpoints } from "../base/routes";
import { language } from "../base/words";

/** Short, because a clock may be running and a step can safely be sent again. */
const STEP_TIMEOUT_MS = 6000;

/** Asks for views with only their last moves in `history`: the rest is most of a view, and the page has it already. */
export const RECENT = { history: "recent" };

/** The latest whole view, and the language of its moves. */
let known: { view: View; language: string } | null = null;

/** A view with all of its history, if `earlier` has the moves that it lacks. */
function withHistory(view: View, earlier: View | null): View | null {
  const lacking = view.moves.length - view.history.length;
  if (lacking === 0) return view;
  if (earlier?.id !== view.id) return null;
  if (view.moves.slice(0, lacking).some((move, ply) => move !== earlier.moves[ply])) return null;
  return { ...view, history: [...earlier.history.slice(0, lacking), ...view.history] };
}

function remember(reply: Reply<View>, asked: string): Reply<View> {
  if (reply.ok) known = { view: reply.value, language: asked };
  return reply;
}

async function fetchView(id: string): Promise<Reply<View>> {
  const asked = language.get();
  return remember(await request<View>("GET", endpoints.game(id)), asked);
}

/** Completes a view that has only its recent history, from the last one or else from the server. */
export async function wholeView(recent: View): Promise<Reply<View>> {
  const value = withHistory(recent, known?.language === language.get() ? known.view : null);
  return value ? remember({ ok: true, value }, language.get()) : fetchView(recent.id);
}

async function takeStep(id: string, token: string, body: StepRequest): Promise<Reply<View>> {
  const extras = { body, token, query: RECENT, timeoutMs: STEP_TIMEOUT_MS };
  const reply = await request<View>("POST", endpoints.gameSteps(id), extras);
  return reply.ok ? wholeView(reply.value) : reply;
}

export type Stage = "playing" | "over";

export const gameCalls = {
  games: (stage: Stage, offset: number, limit: number) =>
    request<GameList>("GET", endpoints.games(), {
      query: { stage, offset: String(offset), limit: String(limit), resumable: String(stage === "playing") },
    }),
  view: fetchView,
  remove: (id: string) => request<null>("DELETE", endpoints.game(id)),
  end: (id: string, result: GivenResult) => request<RoomView>("POST", endpoints.gameEnd(id), { body: { result } }),
  takeSeat: (id: string, invitation: string) =>
    request<Seated>("POST", endpoints.gameSeats(id), { body: { invitation } }),
  step: takeStep,
  rematch: (id: string, token?: string) => request<Seated>("POST", endpoints.gameRematch(id), { token }),
};
