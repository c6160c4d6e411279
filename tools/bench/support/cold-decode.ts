// Prints the milliseconds that a new process takes to decode and verify the code or link in its argument, once.
import { decodeGhost } from "../../../shared/codec/ghost-code.ts";
import { verifyReplay } from "../../../shared/games/verify.ts";
import { orRefuse } from "../../cli/errors.ts";

const start = performance.now();
orRefuse(verifyReplay(orRefuse(decodeGhost(Deno.args[0]))));
console.log(String(performance.now() - start));
