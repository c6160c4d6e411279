// Preloaded into a command, so that its last line on stderr says what it used.
import { resourceUsage } from "node:process";

addEventListener("unload", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = resourceUsage();
  const usage = { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: Math.round(maxRSS / 1000) };
  console.error(JSON.stringify(usage));
});
