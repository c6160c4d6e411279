import { Hono } from "hono/quick";
import * as v from "valibot";
import { LogIdSchema, UndoSchema } from "../../../shared/api/operator-requests.ts";
import { MAX_OUTAGE_HOURS, type Outage, type OutageRuled } from "../../../shared/api/outage-client.ts";
import { parseWith } from "../../../shared/api/parse.ts";
import { isoTime, type Moment } from "../../../shared/ranked/calendar.ts";
import type { AppEnv, Services } from "../http/context.ts";
import { ApiError } from "../http/errors.ts";
import { readBody, requireCaller } from "../http/request.ts";
import { judgeAgain } from "../runs/judge-again.ts";
import { insertOutage, readOutages, type StoredOutage, withdrawOutage } from "../store/outages.ts";
import type { Queries } from "../store/store.ts";

const EXPECTED_TIME = "Expected a time with its zone, such as 2027-01-03T14:05:00Z";
const Time = v.pipe(v.string(), v.isoTimestamp(EXPECTED_TIME), v.transform(Date.parse), v.number(EXPECTED_TIME));
const WithdrawalSchema = v.pick(UndoSchema, ["reason"]);
const DeclarationSchema = v.object({ from: Time, to: Time, ...WithdrawalSchema.entries });

/** Mount these behind the check that the caller is an operator. */
export function outageRoutes(services: Services) {
  const { store, clock } = services;
  /** The change, and the verdicts that follow from it, are one transaction. `change` gives the outage's id. */
  const rule = (change: (queries: Queries) => Promise<number | undefined>) =>
    store.transaction(async (queries): Promise<OutageRuled> => {
      const id = await change(queries);
      const [outage] = id === undefined ? [] : await readOutages(queries, id);
      if (!outage) throw new ApiError(404, "unknown_outage", "There is no outage with that number.");
      return { outage: showOutage(outage), changedRuns: await judgeAgain(queries, services, outage, clock()) };
    });

  return new Hono<AppEnv>().get("/", async (c) => c.json({ outages: (await readOutages(store)).map(showOutage) }))
    .post("/", async (c) => {
      const { from, to, reason } = await readBody(c, DeclarationSchema), operatorId = requireCaller(c).signInId;
      requireSpan(from, to, clock());
      return c.json(await rule((queries) => insertOutage(queries, [from, to], { operatorId, reason })));
    })
    .post("/:id/withdraw", async (c) => {
      const { reason } = await readBody(c, WithdrawalSchema), operatorId = requireCaller(c).signInId;
      const id = parseWith(LogIdSchema, c.req.param("id"));
      return c.json(
        await rule(async (queries) => {
          if (!id.ok) return undefined;
          await withdrawOutage(queries, id.value, { operatorId, reason }, clock().ms);
          return id.value;
        }),
      );
    });
}

function requireSpan(fromMs: number, toMs: number, now: Moment): void {
  const problem = toMs <= fromMs
    ? "An outage must end after it begins."
    : toMs > now.ms
    ? `An outage is declared once it is over, and the server's time is ${isoTime(now.ms)}.`
    : toMs - fromMs > MAX_OUTAGE_HOURS * 3_600_000 && `An outage can be at most ${MAX_OUTAGE_HOURS} hours long.`;
  if (problem) throw new ApiError(422, "bad_span", problem);
}

function showOutage({ fromMs, toMs, ...outage }: StoredOutage): Outage {
  return { ...outage, from: isoTime(fromMs), to: isoTime(toMs) };
}
