import { costRatio, type Figure } from "../figure.ts";
import { app, BARE_NODE, medianPair, run, wallTime } from "../processes.ts";

/** A whole process, as a ratio to one that does nothing. */
export function againstBareNode(work: string, measure: () => number, atMost: number, rounds: number): Figure {
  return costRatio(
    `${work}: time against node -e 0`,
    medianPair(rounds, measure, wallTime(BARE_NODE)),
    "ms",
    atMost,
  );
}

export function* start(): Generator<Figure> {
  run(app("eekotsi", ""));
  yield againstBareNode("eekotsi --status", wallTime(app("eekotsi", "--status")), 1.3, 101);
  yield againstBareNode("eekotsi, with lock and save", wallTime(app("eekotsi", "")), 2, 101);
  yield againstBareNode("lukupeli, a whole game", wallTime(app("lukupeli", ""), "14\n300\n107\n"), 1.3, 101);
}
