// Runs each benchmark in suites/ in a process of its own, one at a time: `deno task bench [NAME [ARGUMENT…]]`.
import { fileURLToPath } from "node:url";

const suitesUrl = new URL("./suites/", import.meta.url);
const names = Array.from(Deno.readDirSync(suitesUrl), (entry) => entry.name.replace(/\.ts$/, "")).sort();
const [wanted, ...rest] = Deno.args;
if (wanted && !names.includes(wanted)) {
  console.error(`There is no benchmark called "${wanted}". The benchmarks are: ${names.join(", ")}.`);
  Deno.exit(2);
}

for (const name of wanted ? [wanted] : names) {
  console.log(`\n## ${name}\n`);
  const args = ["run", "-A", fileURLToPath(new URL(`${name}.ts`, suitesUrl)), ...rest];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
