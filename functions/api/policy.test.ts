import assert from "node:assert/strict";
import { parsePolicy } from "./policy.ts";

const EMAILS = [null, "ada@example.org", "bo@school.example", "cy@sub.school.example", "di@notschool.example"];

const ALLOWED: [string | undefined, (string | null)[]][] = [
  [undefined, EMAILS],
  [" Anyone\r\n", EMAILS],
  ["confirmed", EMAILS.slice(1)],
  ["Ada@Example.org", ["ada@example.org"]],
  ["@school.example", ["bo@school.example"]],
  ["school.example,\nada@example.org,", ["ada@example.org", "bo@school.example"]],
];

for (const [setting, allowed] of ALLOWED) {
  Deno.test(`the policy ${JSON.stringify(setting)} allows ${allowed.length} of these players`, () => {
    const policy = parsePolicy(setting);
    assert.deepEqual(policy.ok && EMAILS.filter(policy.value.allows), allowed);
  });
}

Deno.test("a mistyped policy is refused, and does not open ranked play to all", () => {
  for (const setting of ["confirm", "anyone, a@b.org", "*@b.org", "a@", ","]) {
    assert.ok(!parsePolicy(setting).ok, setting);
  }
});
