import { type Figure, rounded } from "../figure.ts";
import { app, BARE_NODE, medianPair, run, wallTime } from "../processes.ts";

/** A whole process, as a ratio to one that does nothing. */
export function againstBareNode(work: string, measure: () => number, atMost: number, rounds: number): Figure {
  const [ours, bare] = medianPair(rounds, measure, wallTime(BARE_NODE));
  return {
    work: `${work}: time against node -e 0`,
    value: ours / bare,
    unit: "x",
    atMost,
    detail: `${rounded(ours)} ms; ${rounded(bare)} ms`,
  };
}

export function* start(): Generator<Figure> {
  run(app("eekotsi", ""));
  yield againstBareNode("eekotsi --status", wallTime(app("eekotsi", "--status")), 1.25, 101);
  yield againstBareNode("eekotsi, with lock and save", wallTime(app("eekotsi", "")), 1.6, 101);
  yield againstBareNode("lukupeli, a whole game", wallTime(app("lukupeli", ""), "14\n300\n107\n"), 1.25, 101);
}
