import { ladder, RALPH } from "../adventures.ts";
import type { Figure } from "../figure.ts";
import { app, peakMegabytes, run, wallTime } from "../processes.ts";
import { againstBareNode } from "./start.ts";

function* solving(
  policy: string,
  count: number,
  levels: number,
  ratio: number,
  megabytes: number,
): Generator<Figure> {
  const args = [...app("opigs", `odds --json --policy ${policy}`), ladder(count, levels)];
  if (JSON.parse(run(args)).method !== "exact") throw new Error(`${policy} was not solved exactly`);
  yield againstBareNode(`${policy}, ${count} encounters, ${levels} levels`, wallTime(args), ratio, 9);
  yield { work: "  its peak memory", value: peakMegabytes(args), unit: " MB", atMost: megabytes };
}

export function* odds(): Generator<Figure> {
  for (const policy of ["reckless", "steady", "best"]) {
    yield againstBareNode(
      `ralph.adv, ${policy}`,
      wallTime([...app("opigs", `odds --policy ${policy}`), RALPH]),
      3,
      41,
    );
  }
  yield* solving("steady", 20, 5, 30, 300);
  yield* solving("best", 8, 3, 60, 500);
}
