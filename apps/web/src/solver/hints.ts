import { type Advisor, createAdvisor, type Hint, resumeSession } from "@pelikone/opigs-game";

let advisor: Advisor | undefined;

/** A worker serves one game, and keeps its plan. */
export function hints(save: string): Hint[] {
  const read = resumeSession(save);
  advisor ??= createAdvisor();
  return read.ok ? advisor.hints(read.session) : [];
}
