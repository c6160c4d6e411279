import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { ROOT } from "../../harness/server-process.ts";

/** A release's files never change. One that later releases add to is frozen up to the length that it had. */
const RELEASED: [path: string, sha256: string, bytes?: number][] = [
  // 0.1.0
  ["supabase/migrations/20270102000000_ranked.sql", "42f6985cbc15496939fe620a"],
  ["supabase/migrations/20270102000100_review.sql", "c140854f6ab0c8955300fe7a"],
  ["shared/codec/golden.json", "774556f4c422d8306e21bc30"],
  ["tools/e2e/golden/replays.jsonl", "0cd514a3da0d35771294c974", 22474],
  ["tools/e2e/dumps/0.1.0.json.gz", "d0bf3137140a949ed1455091"],
  ["tools/e2e/dumps/browsers/0.1.0.json.gz", "d6af8fb5dad4051fa1420df9"],
  // 0.2.0
  ["supabase/migrations/20270103000000_outages.sql", "caaa749a22d6fcd2187113ca"],
  ["supabase/migrations/20270103000100_accounts.sql", "59d400016cd5163e91e7f47f"],
  ["supabase/migrations/20270103000200_checks.sql", "39df5e2bfd1fdc25bf264c27"],
  ["supabase/migrations/20270103000300_regulars.sql", "4f74d69c4e35f2dca61f4af4"],
  ["supabase/migrations/20270103000400_console.sql", "6ddd06d5a69c7e8618afb9a5"],
  ["supabase/migrations/20270103000500_notices.sql", "118cd055e54db18bd55d4bc9"],
  ["supabase/migrations/20270103000600_calendar.sql", "13b740468070fb819a983695"],
  ["supabase/migrations/20270103000700_leagues.sql", "dca8c572a75cb0c58d893a37"],
  ["supabase/migrations/20270103000750_inspection.sql", "1cb6baf0fa22289b6d13486a"],
  ["supabase/migrations/20270103000800_field.sql", "7f6d3e40a940210605c989de"],
  ["supabase/migrations/20270103000900_records.sql", "5d8d8dcd355fa0a9c1ab5364"],
  ["tools/e2e/golden/kickflip-2.jsonl", "21476ea268316e2bfd909750"],
  ["tools/e2e/golden/snake-2.jsonl", "3dbecb68dbb94f6e2855d55a"],
  ["tools/e2e/dumps/0.2.0.json.gz", "82bb12a9a1aede47d399435f"],
  ["tools/e2e/dumps/browsers/0.2.0.json.gz", "f7898b93ef56ab56fa5e81a8"],
];

for (const [path, sha256, bytes] of RELEASED) {
  Deno.test(`${path} is as it was released`, () => {
    const found = createHash("sha256").update(readFileSync(ROOT + path).subarray(0, bytes)).digest("hex");
    assert.equal(found.slice(0, sha256.length), sha256, "Add a migration or a version, and leave this file as it was.");
  });
}
