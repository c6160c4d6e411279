import type { Command } from "commander";
import type { ApiResult } from "../../shared/api/client.ts";
import type { OperatorClient } from "../../shared/api/operator-client.ts";
import { answer } from "./http.ts";

export interface GateFlags {
  giveUp?: boolean;
}

export function withGateFlag(command: Command): Command {
  return command.option("--give-up", "end your own run of that day, which an open day's inputs need");
}

/** The answer to a call for inputs. If the gate refuses it, the operator's own run is given up only under `--give-up`. */
export async function throughGate<Value>(
  operator: OperatorClient,
  { game, day, giveUp }: GateFlags & { game: string; day: number },
  call: () => Promise<ApiResult<Value>>,
): Promise<Value> {
  const first = await call();
  if (first.ok || first.error.code !== "gated" || !giveUp) {
    return answer(first, { gated: `Play your ${game} run, or add --give-up to end it now.` });
  }
  await answer(operator.giveUp(game, day));
  return answer(call());
}
