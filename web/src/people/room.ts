// This device's view of the room, which every screen shares.

import { useEffect } from "preact/hooks";
import type { Reply } from "../api/client";
import type { Challenge, Options, RoomView } from "../api/types";
import { useLiveChanges } from "../api/useLiveView";
import { useReply } from "../api/useReply";
import { navigate, place } from "../base/router";
import { endpoints, pages } from "../base/routes";
import { remembered, store, useStore } from "../base/store";
import { t } from "../base/words";
import { peopleCalls } from "./calls";
import { followRound } from "./round";

export const room = store<RoomView | null>(null);
export const roomConnected = store(true);
/** Whether the server lets this device in only once it has given the room's code. */
export const needsRoomCode = store(false);
/** A sentence about something that came to nothing. */
export const roomNews = store<string | null>(null);
/** While this is true, no challenge interrupts. */
export const inOwnGame = store(false);

place.subscribe(() => roomNews.set(null));

let awaited: Challenge | null = null;
/** The player as whom this page has knocked, until it has an answer. */
let knockedAs: string | null = null;
let messagesHeard = 0;
/** The view states a refusal for some minutes, and it is told once. */
const toldKnock = remembered("refused-knock", "");

function noteChallenge({ challenges, me }: RoomView): void {
  awaited = challenges.find(({ from }) => from.id === me?.id) ?? awaited;
}

function followOutcome({ outcome }: RoomView): void {
  if (!awaited || outcome?.challenge !== awaited.id) return;
  const player = awaited.to?.name;
  awaited = null;
  if (outcome.game) navigate(pages.game(outcome.game));
  else if (player) roomNews.set(t("challenge-declined", { player }));
}

function tellRefusal({ turned_away: refusal }: RoomView): void {
  if (!refusal || refusal.knock === toldKnock.get()) return;
  toldKnock.set(refusal.knock);
  roomNews.set(t("knock-refused", { player: refusal.person.name }));
}

/** A knock expires, and a restart forgets it. A child who is still waiting must stay on the host's screen. */
function keepKnocking(before: RoomView | null, { knocking, turned_away: refusal, me }: RoomView): void {
  if (!knockedAs || knocking || !before?.knocking) return;
  if (refusal || me?.id === knockedAs) knockedAs = null;
  else knock(knockedAs);
}

function receive(view: RoomView): void {
  const before = room.get();
  room.set(view);
  followRound(before, view, inOwnGame.get());
  followOutcome(view);
  tellRefusal(view);
  keepKnocking(before, view);
  noteChallenge(view);
}

/** Makes a request that answers with the room, and shows that answer. */
export async function changeRoom(request: Promise<Reply<RoomView>>): Promise<Reply<RoomView>> {
  const heardBefore = messagesHeard;
  const reply = await request;
  if (!reply.ok && reply.failure.field === "code") needsRoomCode.set(true);
  if (!reply.ok) return reply;
  needsRoomCode.set(false);
  noteChallenge(reply.value);
  // What the open line has said in the meantime may be newer, and if it is older, more will follow.
  const latest = messagesHeard === heardBefore ? reply.value : room.get();
  if (latest) receive(latest);
  return reply;
}

/** Becomes the player of this name: one whom the device remembers, or a new one. */
export function becomePlayer(name: string): Promise<Reply<RoomView>> {
  const known = room.get()?.on_device.find((person) => isSameName(person.name, name));
  return changeRoom(known ? peopleCalls.switchPlayer(known.id) : peopleCalls.newPlayer(name.trim()));
}

const isSameName = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

/** Keeps `room` up to date, also without a name: the host may call any tablet. The line is what makes a player be "here". */
export function useRoomLine(): void {
  const view = useStore(room);
  useReply(() => changeRoom(peopleCalls.room()), []);
  const isShutOut = useStore(needsRoomCode);
  const wanted = view && !isShutOut;
  const { connected } = useLiveChanges<RoomView>(wanted ? endpoints.roomLive() : null, {
    onMessage(next) {
      messagesHeard += 1;
      receive(next);
    },
    // The line is also cut when the host has changed the room's code.
    onLost: () => changeRoom(peopleCalls.room()),
  });
  useEffect(() => roomConnected.set(connected), [connected]);
}

/** Asks the host to be let in as this player; null takes the question back. */
export async function knock(player: string | null): Promise<Reply<RoomView>> {
  knockedAs = player;
  const asked = peopleCalls.knock(player);
  if (!IS_OFFLINE_APP) return changeRoom(asked);
  // The one device is its own host.
  const reply = await asked;
  return reply.ok ? changeRoom(peopleCalls.admit(reply.value.knocks.map(({ id }) => id))) : reply;
}

/** The id of the player at this device. What the server lists and suggests depends on it. */
export function useMyId(): string | undefined {
  return useStore(room)?.me?.id;
}

export function useOptions(): Options | null {
  const reply = useReply(peopleCalls.options, [useMyId()]);
  return reply?.ok ? reply.value : null;
}
