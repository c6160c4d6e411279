import { existsSync } from "node:fs";
import { parse } from "node:path";
import { isSameCourse } from "../../shared/engine/replay.ts";
import { parseLink } from "../../shared/codec/link.ts";
import { UNKNOWN_NAME } from "../../shared/codec/crew.ts";
import { Playback } from "../../shared/engine/playback.ts";
import { checkReplay } from "../../shared/engine/verify.ts";
import { PALETTE } from "../../shared/player/colour.ts";
import { fitName } from "../../shared/player/name.ts";
import type { Ghost } from "../../client/stage/runner.ts";
import { userPath } from "../terminal/arguments.ts";
import { CliError, orRefuse } from "../terminal/errors.ts";
import { parseReplay, readSource } from "../project/replay-input.ts";
import { catalogue } from "../project/current.ts";
import type { Cast } from "./studio-page.tsx";

const { red, cyan, yellow, purple, green, orange, pink, blue } = PALETTE;
/** The lead's first, in an order that keeps neighbours unlike. */
const COLOURS = [red, cyan, yellow, purple, green, orange, pink, blue];

export async function readCast(leadSource: string, ghostSources: readonly string[]): Promise<Cast> {
  const lead = await readRun(leadSource, 0), ghosts = [];
  for (const source of ghostSources) {
    const ghost = await readRun(source, ghosts.length + 1);
    if (!isSameCourse(ghost.replay, lead.replay)) {
      throw new CliError(`Ghost ${ghosts.length + 1} was run on another course, so it cannot race this run.`);
    }
    ghosts.push(ghost);
  }
  return { lead, ghosts };
}

/** A link gives its sender's name and colour. Otherwise a run is named after its file, or its index in the cast. */
async function readRun(source: string, index: number): Promise<Ghost> {
  const text = await readSource(source);
  const claimed = parseReplay(text);
  const replay = new Playback(orRefuse(checkReplay(catalogue, claimed)), claimed, claimed.inputs).seek(claimed.ticks)
    .toReplay();
  const link = parseLink(catalogue, text);
  if (link.ok && link.value.sender.name !== UNKNOWN_NAME) {
    return { name: link.value.sender.name, colour: link.value.sender.colour, replay };
  }
  const fileName = existsSync(userPath(source)) ? parse(source).name : "";
  return { name: fitName(fileName, `Ghost ${index}`), colour: COLOURS[index % COLOURS.length], replay };
}
