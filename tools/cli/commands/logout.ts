import type { Command } from "commander";
import { print } from "../../operator/output.ts";
import { findProject, type SiteFlags, siteOption } from "../../operator/project.ts";
import { changeSessions } from "../../operator/saved-sessions.ts";
import { authOf } from "../../operator/session.ts";

export default function addLogout(program: Command): void {
  program.command("logout").description("end the command line's session").addOption(siteOption()).action(logout);
}

async function logout(flags: SiteFlags): Promise<void> {
  const project = await findProject(flags);
  await authOf(project).signOut({ scope: "local" });
  changeSessions((saved) => {
    delete saved.sessions[project.supabaseUrl];
    if (saved.site === project.site) delete saved.site;
  });
  print(`Signed out of ${project.site}.`);
}
