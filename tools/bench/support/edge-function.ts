// The function in a process of its own, and a lean HTTP client for it.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { createApiClient, type Transport } from "../../../shared/api/client.ts";
import { LISTENING, upload } from "../../harness/hosted.ts";
import { ROOT, temporaryFolder } from "../../harness/server-process.ts";

/** Wraps the function in a clock that its callers move. */
export const STEPPED = "tools/bench/support/stepped-function.ts";

export type Server = Awaited<ReturnType<typeof serve>>;

const variablesFor = (databaseUrl: string, keys: object) => ({
  SUPABASE_DB_URL: databaseUrl,
  SUPABASE_JWKS: JSON.stringify(keys),
});

/** The present code, ready to start on the hosted Deno, from its own entry point or from `wrapper`. */
export async function hostedFunction(wrapper?: string) {
  const folder = temporaryFolder();
  const commandWith = await upload(folder.path, { wrapper });
  return {
    folder: folder.path,
    start: (databaseUrl: string, keys: object, variables = {}) =>
      serve(commandWith({ ...variablesFor(databaseUrl, keys), ...variables }), folder.path),
    [Symbol.dispose]: folder[Symbol.dispose],
  };
}

/** The function of the checkout in `root`, on this Deno. */
export function startSteppedRelease(root: string, databaseUrl: string, keys: object): Promise<Server> {
  copyFileSync(join(ROOT, STEPPED), join(root, STEPPED));
  const command = [Deno.execPath(), "serve", "-A", "--config=deno.json", "--host=127.0.0.1", "--port=0", STEPPED];
  return serve(command, root, variablesFor(databaseUrl, keys));
}

/** Resolves once it is listening. Its log is dropped unread, which costs the load generator nothing. */
async function serve([program, ...args]: string[], cwd: string, env = {}) {
  const child = new Deno.Command(program, { args, cwd, env, stdout: "null", stderr: "piped" }).spawn();
  const messages = child.stderr.pipeThrough(new TextDecoderStream());
  let port: string | undefined;
  let said = "";
  for await (const text of messages.values({ preventCancel: true })) {
    port = LISTENING.exec(said += text)?.[1];
    if (port) break;
  }
  if (!port) throw new Error(`The function did not start: ${said}`);
  const ended = messages.pipeTo(new WritableStream({ write: (text) => console.error(text) }));

  const transportFor = (token?: string, headers = {}): Transport => ({ method, path, body }) =>
    fetch(`http://127.0.0.1:${port}/api${path}`, {
      method,
      headers: {
        ...token && { authorization: `Bearer ${token}` },
        ...body && { "content-type": "application/json" },
        ...headers,
      },
      body: body && JSON.stringify(body),
    });
  let isRunning = true;
  const exited = child.status.then(() => isRunning = false);
  return {
    clientFor: (token?: string, headers?: Record<string, string>) => createApiClient(transportFor(token, headers)),
    async [Symbol.asyncDispose]() {
      if (isRunning) child.kill("SIGKILL");
      await Promise.all([exited, ended]);
    },
  };
}
