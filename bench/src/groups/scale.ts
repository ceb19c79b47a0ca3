import { parade, procession } from "../adventures.ts";
import { costRatio, type Figure } from "../figure.ts";
import { app, leastOf, peakMegabytes, run, wallTime } from "../processes.ts";

const COMMANDS = { check: "check", "automatic play": "--auto steady --seed 1" };
const KINDS = { "10,000 encounters to 1,000": parade, "30,000 scenes to 3,000": procession };

export function* scale(): Generator<Figure> {
  for (const [sizes, fileOf] of Object.entries(KINDS)) {
    const files = [0, 1000, 10_000].map(fileOf) as [string, string, string];
    if (!run([...app("opigs", COMMANDS["automatic play"]), files[2]]).includes("\nVictory"))
      throw new Error("the long game ended early");
    /** The cost of the large file over that of the small one, each less the cost of an empty one. */
    const growth = (
      work: string,
      rounds: number,
      unit: string,
      measure: (file: string) => () => number,
    ): Figure => {
      const { none, some, many } = leastOf(rounds, {
        none: measure(files[0]),
        some: measure(files[1]),
        many: measure(files[2]),
      });
      return costRatio(work, [many - none, some - none], unit, 11);
    };
    for (const [work, line] of Object.entries(COMMANDS)) {
      const args = (file: string): string[] => [...app("opigs", line), file];
      yield growth(`${work}, ${sizes}: time`, 3, "ms", (file) => wallTime(args(file)));
      yield growth("  peak memory", 1, "MB", (file) => () => peakMegabytes(args(file)));
    }
  }
}
