import assert from "node:assert/strict";

import { type Findings, holdOf, outcomeOf } from "./status.ts";

const CLEAN: Findings = { copyOf: null, ruling: null, banned: false };

const CASES: [name: string, findings: Partial<Findings>, standingOrCause: string][] = [
  ["nothing found", {}, "certified"],
  ["a copy", { copyOf: "other" }, "copy"],
  ["a program", { machineLike: true }, "machine"],
  ["a copy of a program", { copyOf: "other", machineLike: true }, "copy"],
  ["a copy that an operator holds", { copyOf: "other", ruling: "held" }, "operator"],
  ["a program that an operator has certified", { machineLike: true, ruling: "certified" }, "certified"],
  ["a banned player's certified run", { ruling: "certified", banned: true }, "void"],
];

for (const [name, found, expected] of CASES) {
  Deno.test(`${name}: ${expected}`, () => {
    const findings = { ...CLEAN, ...found }, standing = outcomeOf(findings);
    assert.equal(standing === "held" ? holdOf(findings).cause : standing, expected);
  });
}
