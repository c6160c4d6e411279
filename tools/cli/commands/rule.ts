import { Argument, type Command } from "commander";
import type { UndoRequest } from "../../../shared/api/operator-requests.ts";
import { type Action, ACTIONS, RULINGS } from "../../../shared/ranked/rulings.ts";
import { describeRuling } from "../../operator/describe.ts";
import { findId, RUN_ID_HELP } from "../../operator/find-runs.ts";
import { answerToRuling } from "../../operator/http.ts";
import { printAnswer, table } from "../../terminal/output.ts";
import { type SiteFlags, withReasonFlags, withSiteFlags } from "../../operator/project.ts";
import { connect } from "../../operator/session.ts";

const HELP = `
Rulings:
${table(ACTIONS.map((action) => [`  ${action}`, RULINGS[action]])).join("\n")}

It exits with 1 if the ruling is refused, as when it would change nothing.

Example:
  ghostlap rule void 3f9a1c2e --reason "A copy of another player's run"`;

export default function addRule(program: Command): void {
  withSiteFlags(withReasonFlags(program.command("rule")))
    .description("for operators: certify, hold or void a run, accept its tail, reset a name or ban")
    .addArgument(new Argument("<ruling>").choices(ACTIONS))
    .argument("<run>", RUN_ID_HELP)
    .addHelpText("after", HELP).action(rule);
}

async function rule(action: Action, run: string, flags: SiteFlags & UndoRequest): Promise<void> {
  const operator = await connect(flags), { reason, note } = flags;
  const ruled = await answerToRuling(
    operator.rule(await findId(operator, "run", run), { action, reason, note }),
    "log",
  );
  printAnswer(flags, ruled, describeRuling);
}
