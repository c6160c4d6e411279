import type { Joined } from "../../../shared/api/account-client.ts";
import type { Services } from "../http/context.ts";
import { ApiError } from "../http/errors.ts";
import { carryLeagues, requireRoomToCarry } from "../leagues/membership.ts";
import { eraseReviewRecords } from "../operator/player-records.ts";
import { giveUp } from "../runs/changes.ts";
import { compareDays, moveGuest } from "../store/guest-moves.ts";
import { erasePlayer, generatedProfile, type Player, readPlayer, savePlayer } from "../store/players.ts";
import { allRunsOf } from "../store/runs.ts";
import { lockForRuling } from "../store/sanctions.ts";
import { playerOfSignIn } from "../store/sign-ins.ts";
import type { Queries } from "../store/store.ts";

interface Joining {
  /** The guest's sign-in. */
  signInId: string;
  playerId: string;
  preview: boolean;
  /** Throws if the guest's right to join has lapsed. It is asked once both players are locked. */
  recheck?(queries: Queries): Promise<unknown>;
}

/** Makes a guest part of another player, who gains every day that only the guest has played. It can be repeated. */
export async function joinPlayer(services: Services, joining: Joining): Promise<Joined> {
  const { store, clock } = services, { signInId, playerId, preview, recheck } = joining;
  const { id: guestId, ended } = await playerOfSignIn(store, signInId);
  if (ended) throw new ApiError(403, "bad_guest_token", "That guest was signed out by a new recovery link.");
  if (guestId === playerId) {
    const { name, colour } = await readPlayer(store, playerId);
    return { id: playerId, name, colour, carried: 0, leftBehind: [], replaced: [], outsideLeagues: [] };
  }

  const joined = await store.transaction(async (queries) => {
    // In one order, so that two joinings cannot deadlock. A start or a ruling waits, and so clashes with nothing.
    for (const id of [guestId, playerId].sort()) {
      await savePlayer(queries, id);
      await lockForRuling(queries, id);
    }
    await recheck?.(queries);
    const joined = await plan(queries, guestId, playerId);
    await requireRoomToCarry(queries, guestId, playerId);
    if (preview) return joined;
    await carryLeagues(queries, guestId, playerId);
    await moveGuest(queries, guestId, playerId);
    await erasePlayer(queries, guestId);
    await savePlayer(queries, playerId, joined);
    return joined;
  });
  if (!preview) {
    await eraseReviewRecords(store, guestId, clock());
    // A run that stays behind must not go on once the player's own has opened the day's ghosts.
    for (const run of await allRunsOf(store, guestId)) await giveUp(services, run);
  }
  return joined;
}

async function plan(queries: Queries, guestId: string, playerId: string): Promise<Joined> {
  const guest = await readPlayer(queries, guestId), player = await readPlayer(queries, playerId);
  const days = await compareDays(queries, guestId, playerId);
  if (guest.banned) {
    throw new ApiError(403, "banned", "This guest is banned from ranked play, so its days cannot move.");
  }
  if (player.banned && days.length > 0) {
    throw new ApiError(403, "banned", "That player is banned from ranked play, so this guest's days cannot join it.");
  }
  if (guest.deleted || (player.deleted && !player.banned) || (await playerOfSignIn(queries, guestId)).emailSignIn) {
    throw new ApiError(409, "not_a_guest", "Only a guest can join another player, and only one that still exists.");
  }

  const { name, colour } = await isUnusedAccount(queries, playerId, player) ? guest : player;
  const leftBehind = days.filter(({ clashes }) => clashes).map(({ game, day, score }) => ({ game, day, score }));
  return {
    id: playerId,
    name,
    colour,
    carried: days.length - leftBehind.length,
    leftBehind,
    replaced: [],
    outsideLeagues: [],
  };
}

/** One that was made for an address, as an operator's is, and has neither played nor chosen a name. */
async function isUnusedAccount(queries: Queries, id: string, { name }: Player): Promise<boolean> {
  if (name !== generatedProfile(id).name || !(await playerOfSignIn(queries, id)).emailSignIn) return false;
  return (await compareDays(queries, id, id)).length === 0;
}
