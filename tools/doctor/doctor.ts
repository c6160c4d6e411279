import { createClient } from "@supabase/supabase-js";
import { ownerClient } from "../operator/invite.ts";
import { asOwner, type Project } from "../operator/project.ts";
import { examineAuth, PUSH_CONFIG } from "./auth.ts";
import { type Examination, Fault } from "./examination.ts";
import { examineFunction, examineGuest } from "./function.ts";
import { examineSite } from "./site.ts";

/** Checks a deployment from outside. A check that depends on one that failed is left out. */
export async function examine(exam: Examination, site: string): Promise<void> {
  const project = await examineSite(exam, site);
  if (!project) return;
  const authWorks = await examineAuth(exam, project), functionWorks = await examineFunction(exam, project);
  if (!authWorks || !functionWorks) return;
  await examineGuest(exam, project);
  await exam.check("Data API", () => examineDataApi(exam, project));
  await exam.check("Parties", () => examineRealtime(project));
  await examineOperators(exam, project);
}

async function examineDataApi(exam: Examination, { supabaseUrl, publishableKey }: Project): Promise<string> {
  const headers = { apikey: publishableKey, "accept-profile": "ghostlap" };
  const { ok, json } = await exam.ask(`${supabaseUrl}/rest/v1/days?limit=0`, { headers });
  const deniedByGrants = json.code === "42501";
  if (!ok && !deniedByGrants) return "It does not expose Ghostlap's tables.";
  throw new Fault(`The Data API exposes the schema "ghostlap", which holds open days' seeds.`, PUSH_CONFIG);
}

async function examineRealtime({ supabaseUrl, publishableKey }: Project): Promise<string> {
  const client = createClient(supabaseUrl, publishableKey, {
    auth: { persistSession: false, autoRefreshToken: false },
  });
  const status = await new Promise((resolve) => client.channel(`doctor:${crypto.randomUUID()}`).subscribe(resolve));
  await client.removeAllChannels();
  if (status === "SUBSCRIBED") return "Realtime lets a visitor join a channel.";
  throw new Fault(`Joining a Realtime channel gave ${status}.`, "In Realtime's settings, allow public access.");
}

async function examineOperators(exam: Examination, project: Project): Promise<void> {
  const owned = asOwner(project), add = `Run \`ghostlap operator add EMAIL --site ${project.site}\`.`;
  if (!owned) return exam.note("Operators", "Not checked, as that needs SUPABASE_SECRET_KEY.");
  await exam.check("Operators", async () => {
    const listed = await ownerClient(owned).operators();
    if (!listed.ok) throw new Fault(listed.error.message, "Set SUPABASE_SECRET_KEY to a secret key of this project.");
    if (listed.value.operators.length === 0) throw new Fault("Nobody can review a held run.", add);
    return `Accounts with the role: ${listed.value.operators.length}.`;
  });
}
