import type { Failure, Setup } from "../case.ts";

export type Result = { name: string; about: string; seconds: number } & (
  | { status: "passed" | "skipped" }
  | ({ status: "failed"; stderr: string; repeat: string } & Failure & Setup)
);

export function countsOf(results: Result[]): Record<Result["status"], number> {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of results) counts[status]++;
  return counts;
}
