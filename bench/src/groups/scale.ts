import { parade } from "../adventures.ts";
import { costRatio, type Figure } from "../figure.ts";
import { app, leastOf, peakMegabytes, run, wallTime } from "../processes.ts";

/** The cost of 10,000 encounters over that of 1,000, each less the cost of none. */
function growth(work: string, rounds: number, unit: string, measure: (file: string) => () => number): Figure {
  const { none, some, many } = leastOf(rounds, {
    none: measure(parade(0)),
    some: measure(parade(1000)),
    many: measure(parade(10_000)),
  });
  return costRatio(work, [many - none, some - none], unit, 11);
}

export function* scale(): Generator<Figure> {
  const commands = { "reading and checking": "check", "automatic play": "--auto steady --seed 1" };
  if (!run([...app("opigs", commands["automatic play"]), parade(10_000)]).includes("\nVictory"))
    throw new Error("the long game ended early");
  for (const [work, line] of Object.entries(commands)) {
    const args = (file: string): string[] => [...app("opigs", line), file];
    yield growth(`${work}, 10,000 encounters to 1,000: time`, 7, "ms", (file) => wallTime(args(file)));
    yield growth("  peak memory", 3, "MB", (file) => () => peakMegabytes(args(file)));
  }
}
