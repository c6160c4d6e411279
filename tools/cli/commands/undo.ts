import type { Command } from "commander";
import type { UndoRequest } from "../../../shared/api/operator-requests.ts";
import { describeRuling } from "../../operator/describe.ts";
import { answer } from "../../operator/http.ts";
import { printAnswer } from "../../operator/output.ts";
import { type SiteFlags, withSiteFlags } from "../../operator/project.ts";
import { withReasonFlags } from "../../operator/reason.ts";
import { connect } from "../../operator/session.ts";
import { uint32 } from "../arguments.ts";

export default function addUndo(program: Command): void {
  withSiteFlags(withReasonFlags(program.command("undo")))
    .description("for operators: take a ruling back")
    .argument("<entry>", "its number in `ghostlap log`", (text) => uint32(text.replace(/^#/, "")))
    .action(async (entry: number, { reason, note, ...flags }: SiteFlags & UndoRequest) => {
      printAnswer(flags, await answer((await connect(flags)).undo(entry, { reason, note })), describeRuling);
    });
}
