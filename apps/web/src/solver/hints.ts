import { type Advisor, createAdvisor, type Hint, resumeSession } from "@pelikone/opigs-game";
import type { Report } from "./serve-jobs.ts";

let advisor: Advisor | undefined;

/** A worker serves one game, and keeps its plan. */
export function hints(save: string, report: Report): Hint[] {
  const read = resumeSession(save);
  advisor ??= createAdvisor({ progress: (share) => report(() => ({ share })) });
  return read.ok ? advisor.hints(read.session) : [];
}
