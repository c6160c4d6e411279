import type { Alerts } from "../http/context.ts";
import type { AlertOptions } from "./announce.ts";
import type { Webhook } from "./webhook.ts";

/** Supabase's runtime may stop an isolate that has answered, unless it is told of the work that goes on. */
declare const EdgeRuntime: { waitUntil(work: Promise<unknown>): void } | undefined;

export function createAlerts({ webhook, ...options }: Omit<AlertOptions, "webhook"> & { webhook?: Webhook }): Alerts {
  const inBackground = (event: keyof Alerts) => (runId: string) => {
    if (!webhook) return;
    // Loaded when first needed, like the operators' routes, whose lists it uses.
    const work = import("./announce.ts").then(({ announce }) => announce({ ...options, webhook }, event, runId));
    if (typeof EdgeRuntime !== "undefined") EdgeRuntime.waitUntil(work);
  };
  return { runInspected: inBackground("runInspected"), appealed: inBackground("appealed") };
}
