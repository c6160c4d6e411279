import type { Command } from "commander";
import { describeCase } from "../../operator/describe.ts";
import { findId, RUN_ID_HELP } from "../../operator/find-runs.ts";
import { type GateFlags, throughGate, withGateFlag } from "../../operator/gate.ts";
import { answer } from "../../operator/http.ts";
import { printAnswer, printJson } from "../../terminal/output.ts";
import { type SiteFlags, withSiteFlags } from "../../operator/project.ts";
import { connect } from "../../operator/session.ts";

export default function addShow(program: Command): void {
  withSiteFlags(withGateFlag(program.command("show")))
    .description("for operators: a run's verdict, findings, appeal, reports and history")
    .argument("<run>", RUN_ID_HELP)
    .option("--replay", "print the run's replay instead, for `verify`, `encode` or `film`")
    .action(show);
}

async function show(text: string, flags: SiteFlags & GateFlags & { replay?: boolean }): Promise<void> {
  const operator = await connect(flags);
  const found = await answer(operator.run(await findId(operator, "run", text)));
  if (!flags.replay) return printAnswer(flags, found, describeCase);

  const { id, game, day } = found.run;
  printJson((await throughGate(operator, { ...flags, game, day }, () => operator.evidence(id))).replay);
}
