// Whole commands, measured against a process that does nothing.
import { costRatio, type Figure } from "./figure.ts";
import { BARE_NODE, medianPair, wallTime } from "./processes.ts";

export function againstBareNode(work: string, measure: () => number, atMost: number, rounds: number): Figure {
  return costRatio(`${work}: time against node -e 0`, medianPair(rounds, measure, bareTime), "ms", atMost);
}

/** So short a run is easily disturbed, so it is the median of five. */
const bareTime = (): number =>
  Array.from({ length: 5 }, wallTime(BARE_NODE)).sort((a, b) => a - b)[2] as number;
