// Preloaded into a command, so that its last line on stderr says what it used.
import process from "node:process";

// The system's own figure for the peak starts at that of the process that forked this one, so memory is sampled.
let peakBytes = 0;
const sample = () => peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
Deno.unrefTimer(setInterval(sample, 20));

addEventListener("unload", () => {
  const { user, system } = process.cpuUsage();
  console.error(JSON.stringify({ cpuSeconds: (user + system) / 1e6, peakMegabytes: Math.round(sample() / 1e6) }));
});
