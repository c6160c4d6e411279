import type { Command } from "commander";
import { describeLog } from "../../operator/describe.ts";
import { findId, PLAYER_ID_HELP, RUN_ID_HELP } from "../../operator/find-runs.ts";
import { answer } from "../../operator/http.ts";
import { printAnswer } from "../../terminal/output.ts";
import { type SiteFlags, withSiteFlags } from "../../operator/project.ts";
import { connect } from "../../operator/session.ts";
import { wholeNumber } from "../../terminal/arguments.ts";

export default function addLog(program: Command): void {
  withSiteFlags(program.command("log"))
    .description("for operators: who did what, to whom, why and when, newest first")
    .option("--run <run>", RUN_ID_HELP)
    .option("--player <id>", PLAYER_ID_HELP)
    .option("--limit <entries>", "the most to list", wholeNumber(1, 1000), 50)
    .action(log);
}

async function log(flags: SiteFlags & { run?: string; player?: string; limit: number }): Promise<void> {
  const operator = await connect(flags), { limit } = flags;
  const player = flags.player && await findId(operator, "player", flags.player);
  const run = flags.run && await findId(operator, "run", flags.run);
  const { entries, next } = await answer(operator.log({ run, player, limit }));
  printAnswer(flags, entries, describeLog);
  if (next) console.error("There are more. Raise --limit, or use `ghostlap export log`.");
}
