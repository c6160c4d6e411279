import type { Command } from "commander";
import type { UndoRequest } from "../../../shared/api/operator-requests.ts";
import { LEAGUE_RULINGS, type LeagueAction } from "../../../shared/leagues/rulings.ts";
import { describeLeague, describeLeagueQueue, describeLeagueRuling } from "../../operator/describe-leagues.ts";
import { answer, answerToRuling } from "../../operator/http.ts";
import { type SiteFlags, withReasonFlags, withSiteFlags } from "../../operator/project.ts";
import { connect } from "../../operator/session.ts";
import { printAnswer } from "../../terminal/output.ts";

const RULINGS: Record<string, LeagueAction> = { "reset-name": "reset_league_name", dismiss: "dismiss_league_reports" };
const ID_HELP = "its id in `ghostlap league list`";

export default function addLeague(program: Command): void {
  const league = program.command("league").description("for operators: answer reports of leagues' names");
  withSiteFlags(league.command("list", { isDefault: true })).description("the leagues with open reports").action(list);
  withSiteFlags(league.command("show")).description("one league's name, reports and log")
    .argument("<league>", ID_HELP).action(show);
  for (const [name, action] of Object.entries(RULINGS)) {
    withSiteFlags(withReasonFlags(league.command(name))).description(LEAGUE_RULINGS[action].effect)
      .argument("<league>", ID_HELP).action((id: string, flags: SiteFlags & UndoRequest) => rule(id, action, flags));
  }
}

async function list(flags: SiteFlags): Promise<void> {
  printAnswer(flags, await answer((await connect(flags)).leagues.queue()), describeLeagueQueue);
}

async function show(id: string, flags: SiteFlags): Promise<void> {
  printAnswer(flags, await answer((await connect(flags)).leagues.league(id)), describeLeague);
}

async function rule(id: string, action: LeagueAction, { reason, note, ...flags }: SiteFlags & UndoRequest) {
  const { leagues } = await connect(flags);
  printAnswer(flags, await answerToRuling(leagues.rule(id, { action, reason, note }), "log"), describeLeagueRuling);
}
