// Plays versions of a story on the same dice, where they cannot be solved.
import { type Comparison, Meter, type NewPlayer, Replays, simplePlayer } from "@pelikone/game-solver";
import type { StoryGame } from "../game.ts";
import { Chart } from "../solve/chart.ts";
import type { ChartView } from "../solve/chart-view.ts";
import type { Solution } from "../solve/plan.ts";
import { Patcher } from "./patch.ts";

/**
 * Plays the games with the numbers `from` up to `to`, in the first version and in those of the others that are named by `which`.
 * One whose edit changes the shape of the story cannot be played so, and has no figures. `work` is what it took, in the solver's steps.
 */
export type StorySampler = (
  which: readonly number[],
  from: number,
  to: number,
) => { wins: number; work: number; changes: (Comparison["changes"][number] | undefined)[] };

export const copyOf = (game: StoryGame): StoryGame => JSON.parse(JSON.stringify(game));

const isAlike = (a: ChartView, b: ChartView): boolean =>
  a.state.length === b.state.length &&
  a.game.places.length === b.game.places.length &&
  a.game.places.every(({ next }, place) => String(next) === String(b.game.places[place]?.next));

/** The player is the solution's, also where the `first` version has other numbers than the solution's story. */
export function samplerOf(
  solution: Solution<Chart>,
  first: StoryGame,
  others: Iterable<StoryGame>,
): StorySampler {
  // The player's own work is counted here too.
  const { meter } = solution;
  meter.allow();
  const chartOf = (game: StoryGame): Chart => {
    // A chart is let go of soon, so only its work is counted.
    const own = new Meter({ work: Number.POSITIVE_INFINITY, memory: Number.POSITIVE_INFINITY });
    const made = new Chart(game, solution.chart.aim, own);
    meter.charge(own.spent);
    return made;
  };
  const isSolvedStory = JSON.stringify(first) === JSON.stringify(solution.chart.start);
  const chart = isSolvedStory ? solution.chart : chartOf(copyOf(first));
  const learnt = chart.game.isBest ? solution.answer.learnt() : undefined;
  const newPlayer: NewPlayer = (runner, dice) =>
    learnt?.newPlayer(runner) ?? simplePlayer(runner.rules, dice);
  const replays = new Replays(chart, newPlayer, meter);
  const patcher = new Patcher(chart);
  // An edit of a limit has no patch. Its chart is large, so it is made only when it is played.
  const versions = Array.from(others, (game) => patcher.patchFor(game)?.version ?? JSON.stringify(game));
  const isPlayable = !learnt || isAlike(chart, solution.chart);

  function compareWhole(text: string, from: number, to: number): Comparison["changes"][number] | undefined {
    const whole = chartOf(JSON.parse(text));
    const version = new Map(whole.game.places.map(({ rule }, place) => [place, rule]));
    return isAlike(chart, whole) ? replays.compare([version], from, to).changes[0] : undefined;
  }

  return (which, from, to) => {
    if (!isPlayable)
      throw new RangeError("the first version has another shape than the story that was solved");
    const before = meter.spent;
    const asked = which.map((index) => versions[index]);
    const { wins, changes } = replays.compare(
      asked.filter((each) => typeof each !== "string"),
      from,
      to,
    );
    const patched = changes.values();
    const all = asked.map((each) =>
      typeof each === "string" ? compareWhole(each, from, to) : patched.next().value,
    );
    return { wins, changes: all, work: meter.spent - before };
  };
}
