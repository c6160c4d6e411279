import assert from "node:assert/strict";
import { findRun } from "../../functions/api/store/runs.ts";
import { apiTest } from "../harness/api.ts";
import { mayLead } from "../../shared/ranked/regulars.ts";
import { outcomeOf } from "../../shared/ranked/status.ts";

apiTest("the audit and the database agree on every run's outcome, and on whether it may lead", async (world) => {
  const { id } = await world.play();
  for (const ruling of [null, "certified", "held", "void"]) {
    for (let flags = 0; flags < 64; flags++) {
      const [banned, machineLike, regular, isCopy, signalled, displaced] = [1, 2, 4, 8, 16, 32].map((bit) =>
        (flags & bit) > 0
      );
      const [stored] = await world.store.query(
        `update ghostlap.runs set (ruling, banned, machine_like, regular, copy_of, suspicion, displaced)
           = ($2, $3, $4, $5, $6, $7, $8)
         where id = $1 returning status, may_lead`,
        [id, ruling, banned, machineLike, regular, isCopy ? id : null, Number(signalled), displaced],
      );
      const run = (await findRun(world.store, id))!;
      assert.deepEqual(stored, { status: outcomeOf(run), may_lead: mayLead(run) });
    }
  }
});
