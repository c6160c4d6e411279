import type { Problem } from "../../shared/engine/result.ts";
import { Failure } from "../ui/states.tsx";

/** What is wrong with a link. If this build is too old for it, a reload fetches the newest. */
export function LinkProblem({ problem }: { problem?: Problem }) {
  if (!problem) return null;
  const reload = problem.code === "newer_version" ? () => location.reload() : undefined;
  return <Failure onRetry={reload}>{problem.message}</Failure>;
}
