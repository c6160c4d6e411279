import type { Command } from "commander";
import { parsePolicy } from "../../../functions/api/policy.ts";
import { userPath } from "../arguments.ts";
import { orRefuse } from "../errors.ts";
import { announce, gameClock, type ServingFlags, startServer, stopRequested, withServingFlags } from "../serving.ts";

const DEFAULT_PORT = 8000;
const ENVIRONMENT = `
Environment:
  GHOSTLAP_DATA            the folder for the embedded database (default: .ghostlap)
  DATABASE_URL             a PostgreSQL server to use instead
  GHOSTLAP_RANKED_PLAYERS  who may play ranked: anyone (default), confirmed, or a list of addresses and @domains
  GHOSTLAP_CLOCK_FILE      a file that holds milliseconds to add to the game's clock`;

export default function addServe(program: Command): void {
  withServingFlags(program.command("serve"), DEFAULT_PORT)
    .description("serve the site and its backend from this machine")
    .addHelpText("after", ENVIRONMENT)
    .action(serve);
}

async function serve(flags: ServingFlags): Promise<void> {
  const databaseUrl = Deno.env.get("DATABASE_URL");
  const dataFolder = userPath(Deno.env.get("GHOSTLAP_DATA") || ".ghostlap");
  const stopping = stopRequested();
  const server = await startServer(flags, {
    databaseUrl,
    dataFolder,
    clock: gameClock(),
    policy: orRefuse(parsePolicy(Deno.env.get("GHOSTLAP_RANKED_PLAYERS"))),
  });
  await announce(server, flags);
  console.log(`Data is kept in ${databaseUrl ? "the database that DATABASE_URL names" : dataFolder}. Ctrl+C stops.`);
  await stopping;
  await server.close();
  // A client that has stalled would keep the process alive.
  Deno.exit(0);
}
