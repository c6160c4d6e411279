import type { Command } from "commander";

export function withReasonFlags(command: Command): Command {
  return command.requiredOption("--reason <text>", "why; the player sees this")
    .option("--note <text>", "more, for operators only");
}
