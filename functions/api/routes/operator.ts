import { Hono } from "hono/quick";
import { awaitsOnlyAsLeader } from "../../../shared/api/concerns.ts";
import * as Asked from "../../../shared/api/operator-requests.ts";
import type { LogPage, Overview, RunCase } from "../../../shared/api/operator-responses.ts";
import { parseWith } from "../../../shared/api/parse.ts";
import { isLeagueAction } from "../../../shared/leagues/rulings.ts";
import { isClosed } from "../../../shared/ranked/calendar.ts";
import { withoutAwayTime } from "../../../shared/ranked/outages.ts";
import type { AppEnv, Services } from "../http/context.ts";
import { ApiError, valueOr } from "../http/errors.ts";
import { forfeit, requireOperator, requireOperatorGate } from "../operator/access.ts";
import { readEvidence } from "../operator/evidence.ts";
import { listRuns, readLead } from "../operator/lists.ts";
import { showFormerNames } from "../operator/player-records.ts";
import { readDayFigures } from "../operator/overview.ts";
import { rule } from "../operator/rulings.ts";
import { findRunRow, latestRunRows } from "../operator/run-rows.ts";
import { dayParameter, gameParameter, readBody, requireBegun, requireCaller, runParameter } from "../http/request.ts";
import { leagueReviewRoutes } from "../leagues/routes/operator.ts";
import { ruleOnLeague } from "../leagues/rulings.ts";
import { readLog } from "../store/log.ts";
import { complaintsAbout } from "../store/complaints.ts";
import { evidenceOf, findRun } from "../store/runs.ts";
import { formerNamesOf } from "../store/sanctions.ts";
import { archivePage } from "./archive.ts";
import { outageRoutes } from "./outages.ts";

const HISTORY_LENGTH = 30;

/** They come after the role routes, which answer before this check is reached. */
export function operatorRoutes(services: Services) {
  const { catalogue, store, clock } = services;
  return new Hono<AppEnv>().basePath("/operator")
    .use(async (c, next) => {
      await requireOperator(store, c);
      await next();
    })
    .route("/leagues", leagueReviewRoutes(services))
    .route("/outages", outageRoutes(services))
    .get("/me", async (c) => c.json(await requireOperator(store, c)))
    .get("/games/:game/days/:day", async (c) => {
      const now = clock();
      const game = gameParameter(c, catalogue).id;
      const day = dayParameter(c, now);
      const [figures, lead] = await Promise.all([
        readDayFigures(store, { game, day }),
        readLead(store, { game, day }, now),
      ]);
      if (lead.leader && awaitsOnlyAsLeader(lead.leader)) figures.counts.queue++;
      const closed = isClosed(day, now);
      return c.json({ game, day, today: now.today, closed, ...figures, ...lead } satisfies Overview);
    })
    .post("/games/:game/days/:day/give-up", async (c) => {
      return c.json({
        run: await forfeit(services, requireCaller(c), gameParameter(c, catalogue), dayParameter(c, clock())),
      });
    })
    .get("/games/:game/days/:day/archive", async (c) => {
      const now = clock(), game = gameParameter(c, catalogue), day = dayParameter(c, now);
      await requireOperatorGate(services, c, { game: game.id, day }, now);
      return c.json(await archivePage(services, game, day, c.req.query("cursor"), now));
    })
    .get("/runs", async (c) => {
      const query = valueOr(400, parseWith(Asked.RunQuerySchema, c.req.query())), now = clock();
      if (query.game !== undefined) valueOr(404, catalogue.find(query.game));
      const day = query.day === "today" ? now.today : query.day;
      if (day !== undefined) requireBegun(day, now);
      return c.json(await listRuns(store, { ...query, day }, now));
    })
    .get("/runs/:id", async (c) => {
      const stored = await runParameter(c, (id) => findRun(store, id)), { id, playerId } = stored, now = clock();
      const [run, formerNames, pleas, history, log] = await Promise.all([
        findRunRow(store, id, now),
        formerNamesOf(store, playerId),
        complaintsAbout(store, id),
        latestRunRows(store, playerId, HISTORY_LENGTH, now),
        readLog(store, { playerId, limit: HISTORY_LENGTH }),
      ]);
      const timing = {
        stamps: withoutAwayTime(evidenceOf(services, stored)),
        thresholds: stored.thresholds,
      };
      return c.json({ run: run!, ...timing, ...showFormerNames(formerNames), pleas, history, log } satisfies RunCase);
    })
    .get("/runs/:id/evidence", async (c) => {
      const run = await runParameter(c, (id) => findRun(store, id));
      await requireOperatorGate(services, c, run, clock());
      return c.json(await readEvidence(services, run));
    })
    .post("/runs/:id/rulings", async (c) => {
      const run = await runParameter(c, (id) => findRun(store, id));
      const ruling = await readBody(c, Asked.RulingSchema);
      return c.json(await rule(services, run, { ...ruling, operatorId: requireCaller(c).signInId }));
    })
    .get("/log", async (c) => {
      const { player, run, cursor, limit } = valueOr(400, parseWith(Asked.LogQuerySchema, c.req.query()));
      const found = await readLog(store, { playerId: player, runId: run, beforeId: cursor, limit: limit + 1 });
      const next = found.length > limit ? String(found[limit - 1].id) : null;
      return c.json({ entries: found.slice(0, limit), next } satisfies LogPage);
    })
    .post("/log/:id/undo", async (c) => {
      const id = parseWith(Asked.LogIdSchema, c.req.param("id"));
      const [entry] = id.ok ? await readLog(store, { id: id.value }) : [];
      if (!entry) throw new ApiError(404, "unknown_entry", "The log has no entry with that number.");
      const { reversal: action, runId, leagueId } = entry;
      if (!action) throw new ApiError(409, "not_a_ruling", "Only the secret key changes who is an operator.");
      const undo = { ...await readBody(c, Asked.UndoSchema), undoes: entry.id, operatorId: requireCaller(c).signInId };
      if (isLeagueAction(action)) return c.json(await ruleOnLeague(services, leagueId!, { ...undo, action }));
      return c.json(await rule(services, { id: runId! }, { ...undo, action }));
    });
}
