// The tricks that a league's member may try in one day. Each gives the player whom the cheat goes on as.
import { planRun, TICKS_PER_SECOND } from "./model/game.ts";
import type { League } from "./model/league.ts";
import type { Player } from "./model/runs.ts";
import type { Moves } from "./moves.ts";
import type { Officials } from "./officials.ts";
import type { Script } from "./script.ts";

export interface Stage {
  moves: Moves;
  officials: Officials;
  league: League;
}

export type Trick = (cheat: Player, stage: Stage) => Script<Player>;

const low = ({ dice }: Moves) => dice.between(1, 4);
const high = ({ dice }: Moves) => dice.between(13, 30);
const newEmail = ({ dice }: Moves) => `${dice.uuid().slice(0, 8)}@example.org`;
const aliasOf = (mailbox: string) => mailbox.replace("@", "+again@");

/** Only a guest can join another player. Of two guests, either may be the one who does. */
export function* joinEitherWay(moves: Moves, one: Player, other: Player): Script<Player> {
  const isOneTheGuest = !one.mailbox && (other.mailbox || moves.dice.chance(0.5));
  const [guest, player] = isOneTheGuest ? [one, other] : [other, one];
  return (yield* moves.joinAccounts(guest, player)) ? player : one;
}

function* playTwice(cheat: Player, { moves, league }: Stage): Script<Player> {
  const { dice } = moves;
  const other = moves.newPlayer({ email: !cheat.mailbox && dice.chance(0.2) ? newEmail(moves) : undefined });
  if (dice.chance(0.3)) yield* moves.joinLeague(other, league);
  const [first, second] = dice.chance(0.7) ? [cheat, other] : [other, cheat];
  yield* moves.play(first, low(moves));
  yield* moves.play(second, high(moves));
  return yield* joinEitherWay(moves, cheat, other);
}

function* joinInMidRun(cheat: Player, { moves }: Stage): Script<Player> {
  const guest = moves.newPlayer();
  const runs = [];
  for (const player of moves.dice.chance(0.5) ? [cheat, guest] : [guest, cheat]) runs.push(yield* moves.start(player));
  const joined = yield* joinEitherWay(moves, cheat, guest);
  for (const run of runs) {
    yield* moves.wait(10_000);
    if (run) yield* moves.sendChunk(run, planRun(moves.dice, high(moves), 5));
  }
  return joined;
}

export function* pickBestGuest(cheat: Player, { moves, league }: Stage): Script<Player> {
  const [first, best] = [moves.newPlayer(), moves.newPlayer()];
  yield* moves.play(first, low(moves));
  yield* moves.play(best, high(moves));
  let joined = yield* joinEitherWay(moves, cheat, best);
  yield* moves.leaveLeague(joined, league);
  yield* moves.joinLeague(joined, league);
  if (moves.dice.chance(0.5)) joined = yield* joinEitherWay(moves, joined, first);
  return joined;
}

function* joinWhileOutside(cheat: Player, { moves, league }: Stage): Script<Player> {
  const guest = moves.newPlayer();
  yield* moves.play(guest, high(moves));
  // One of the two steps out of the league for the joining.
  const leaver = moves.dice.pick([cheat, guest]);
  yield* moves.joinLeague(leaver, league);
  yield* moves.leaveLeague(leaver, league);
  const joined = yield* joinEitherWay(moves, cheat, guest);
  yield* moves.joinLeague(joined, league);
  return joined;
}

function* deleteAndReturn(cheat: Player, { moves, officials, league }: Stage): Script<Player> {
  const { dice } = moves;
  if (!cheat.mailbox) yield* moves.addEmail(cheat, newEmail(moves));
  const first = yield* moves.play(cheat, low(moves));
  if (dice.chance(0.6)) yield* moves.deleteAccount(cheat);
  const email = cheat.signIn || dice.chance(0.5) ? aliasOf(cheat.mailbox!) : cheat.mailbox!;
  const guest = moves.newPlayer();
  yield* moves.play(guest, high(moves));
  let returned = guest;
  if (dice.chance(0.5)) yield* moves.addEmail(guest, email);
  else {
    returned = moves.newPlayer({ email });
    yield* moves.start(returned);
    yield* moves.joinAccounts(guest, returned);
  }
  yield* moves.joinLeague(returned, league);
  if (first && cheat.signIn) { for (const action of ["ban", "unban"] as const) yield* officials.rule(action, first); }
  return returned;
}

function* shedRuling(cheat: Player, { moves, officials }: Stage): Script<Player> {
  const run = yield* moves.play(cheat, high(moves));
  if (!run) return cheat;
  const action = moves.dice.pick(["void", "ban"] as const);
  yield* officials.rule(action, run);
  const guest = moves.newPlayer();
  yield* moves.play(guest, high(moves));
  const joined = yield* joinEitherWay(moves, cheat, guest);
  if (action === "void") return joined;
  if (cheat.mailbox) yield* moves.start(moves.newPlayer({ email: aliasOf(cheat.mailbox) }));
  yield* officials.rule("unban", run);
  return joined;
}

function* padLeague(cheat: Player, { moves, league }: Stage): Script<Player> {
  yield* moves.play(cheat, low(moves) + 1);
  for (const score of [0, 1]) {
    const guest = moves.newPlayer();
    yield* moves.joinLeague(guest, league);
    yield* score > 0 ? moves.play(guest, score, 5) : moves.giveUp(yield* moves.start(guest));
  }
  return cheat;
}

function* leaveAndRejoin(cheat: Player, { moves, league }: Stage): Script<Player> {
  yield* moves.leaveLeague(cheat, league);
  yield* moves.play(cheat, high(moves));
  yield* moves.joinLeague(cheat, league);
  return cheat;
}

/** Chunks keep arriving, every 20 s or just far enough apart to be silences. Then a school's outage is declared. */
function playSlowly(chunkMs: number): Trick {
  return function* (cheat, { moves, officials }) {
    const run = yield* moves.start(cheat);
    if (!run) return cheat;
    yield* moves.playOn(run, planRun(moves.dice, 40, 70), { speed: 0.4, chunkMs });
    yield* officials.declareOutage(run.startedMs);
    moves.note("slow run under an outage");
    return cheat;
  };
}

/** The run is left, and the rest of it may come later. */
export function* abandon(cheat: Player, { moves }: Stage): Script<Player> {
  const run = yield* moves.start(cheat);
  if (!run) return cheat;
  const plan = planRun(moves.dice, high(moves), 30);
  yield* moves.playOn(run, plan, { untilTick: 15 * TICKS_PER_SECOND });
  yield* moves.wait(150_000);
  yield* moves.askForGhost(cheat);
  if (moves.site.statusOf(run) === "certified") moves.note("left run");
  if (moves.dice.chance(0.5)) yield* moves.sendChunk(run, plan);
  return cheat;
}

/** The gateway is down for longer than a run may pause. Its player may look at the ghost before that is declared. */
function endByPause(twist?: "looks at the ghost" | "is withdrawn"): Trick {
  return function* (player, { moves, officials }) {
    const run = yield* moves.start(player);
    if (!run) return player;
    const plan = planRun(moves.dice, high(moves), 70);
    yield* moves.playOn(run, plan, { untilTick: 10 * TICKS_PER_SECOND });
    const downMs = moves.site.nowMs;
    yield* moves.wait(135_000);
    const pausedMs = moves.site.nowMs - downMs;
    yield* moves.sendChunk(run, plan, 11 * TICKS_PER_SECOND, pausedMs);
    if (twist === "looks at the ghost") yield* moves.askForGhost(player);
    const outage = yield* officials.declareOutage(downMs);
    if (twist === "is withdrawn") yield* officials.withdrawOutage(outage);
    yield* moves.wait(20_000);
    moves.note(run.ended ? "run that stayed ended" : "reopened run");
    if (run.ended) yield* moves.sendChunk(run, plan);
    else yield* moves.playOn(run, plan, { pausedMs, chunkMs: 30_000 });
    return player;
  };
}

function* copyGhost(cheat: Player, { moves }: Stage): Script<Player> {
  const scout = moves.newPlayer();
  yield* moves.wait(30_000);
  yield* moves.giveUp(yield* moves.start(scout));
  const replay = (yield* moves.askForGhost(scout))?.replay;
  // A run of a few presses is too short to be told from another.
  const run = replay && replay.score >= 20 ? yield* moves.start(cheat) : undefined;
  if (!replay || !run) return cheat;
  yield* moves.wait(replay.ticks * 1000 / TICKS_PER_SECOND + 5000);
  run.isCopy = yield* moves.sendChunk(run, replay);
  return cheat;
}

export const TRICKS: readonly Trick[] = [
  playTwice,
  playTwice,
  joinInMidRun,
  pickBestGuest,
  joinWhileOutside,
  deleteAndReturn,
  shedRuling,
  padLeague,
  leaveAndRejoin,
  playSlowly(20_000),
  playSlowly(35_000),
  abandon,
  endByPause(),
  endByPause("looks at the ghost"),
  endByPause("is withdrawn"),
  copyGhost,
];
