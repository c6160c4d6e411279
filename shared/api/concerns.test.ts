import assert from "node:assert/strict";
import { concernsOf, limitsOfCertifying } from "./concerns.ts";
import type { RunRow } from "./operator-responses.ts";

const row = (fields: Partial<RunRow>) =>
  ({ status: "held", rank: null, score: 50, claim: 50, claimRank: 1, signals: [], ...fields }) as RunRow;

Deno.test("a run would lead only while it can still rank", () => {
  assert.deepEqual(concernsOf(row({})), ["would lead"]);
  assert.deepEqual(concernsOf(row({ status: "void" })), []);
});

Deno.test("an operator is told what certifying does not mend", () => {
  assert.deepEqual(limitsOfCertifying(row({})), []);
  assert.match(limitsOfCertifying(row({ score: 30, banned: true })).join(" "), /30 counts, and not 50.*banned/);
});
