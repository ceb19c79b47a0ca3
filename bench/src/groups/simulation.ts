import { availableParallelism } from "node:os";
import { RALPH } from "../adventures.ts";
import { costRatio, type Figure, rounded } from "../figure.ts";
import { app, leastOf, loopTime, medianPair, peakMegabytes, wallTime } from "../processes.ts";

const GAMES = 1e7;

const simulating = (games: number, threads: number): string[] =>
  app("opigs", `odds ralph --seed 1 --simulate ${games} --threads ${threads}`);

export function* simulation(): Generator<Figure> {
  const { game, dice } = leastOf(15, {
    game: loopTime("games", RALPH),
    dice: loopTime("diceOfGames", RALPH),
  });
  yield costRatio("one game of ralph.adv: time against its dice alone", [game, dice], "ns", 10);
  if (availableParallelism() > 1) {
    const [one, two] = medianPair(7, wallTime(simulating(GAMES, 1)), wallTime(simulating(GAMES, 2)));
    yield {
      work: "10 million games: speed of two threads against one",
      value: one / two,
      unit: "x",
      atLeast: 1.7,
      detail: `${rounded(two)} ms; ${rounded(one)} ms`,
    };
  }
  const [all, tenth] = medianPair(5, wallTime(simulating(GAMES, 1)), wallTime(simulating(GAMES / 10, 1)));
  yield costRatio("10 million games against 1 million: time", [all, tenth], "ms", 11);
  const [many, few] = [peakMegabytes(simulating(GAMES, 1)), peakMegabytes(simulating(GAMES / 10, 1))];
  yield costRatio("  peak memory", [many, few], "MB", 1.1);
}
