// What is tried, and in which order. Listing every state is exact and serves every question, so it comes first where it is likely to fit.

import { narrowed } from "./analyse/narrow.ts";
import { Ranges } from "./analyse/ranges.ts";
import { nodesAtMost } from "./analyse/size.ts";
import { attempt, type Meter, OverBudget } from "./budget.ts";
import type { Game, Problem } from "./game.ts";
import { type BestPlay, ExhaustivePlay } from "./list/best-play.ts";
import { ifSmall, onTables, type Work } from "./list/exhaustive.ts";
import { BoundedPlay } from "./prove/bounded-play.ts";

export interface Request {
  /** Whether what is solved must also serve versions of the game with other numbers. Then it is not narrowed. */
  readonly isShared?: boolean | undefined;
  /** Whether only a solve of every state will do. */
  readonly isExhaustive?: boolean | undefined;
  /** Hears of the range of best play whenever it may have narrowed. */
  readonly onRange?: ((lower: number, upper: number) => void) | undefined;
}

/** By the count of nodes at most. A hopeless game is still tried briefly, since that count can be far too high. */
const LIKELY = 5e6;
const HOPELESS = 1e9;
const SHARE_OF_HOPELESS = 0.1;

function orRefusal<Result>(result: Result | undefined): Result {
  if (result === undefined)
    throw new OverBudget("the exact answer needs more work or memory than its budget");
  return result;
}

class Analysis {
  readonly ranges: Ranges;
  readonly game: Game;
  readonly size: number;

  constructor(problem: Problem, meter: Meter) {
    this.ranges = new Ranges(problem, meter);
    this.game = narrowed(this.ranges);
    this.size = nodesAtMost(this.game, this.ranges);
  }

  search(place: number, meter: Meter, allowance: number, { isShared, onRange }: Request): BoundedPlay {
    const bounded = new BoundedPlay(this.game, this.ranges, place, meter, isShared);
    bounded.improve(allowance, () => onRange?.(bounded.lower, bounded.upper));
    return bounded;
  }

  list<Result>(meter: Meter, work: Work<Result>, isShared = false): Result | undefined {
    const { problem } = this.ranges;
    const game = isShared || problem.game.axes.length > 0 ? problem.game : this.game;
    return attempt(meter, (this.size > HOPELESS ? SHARE_OF_HOPELESS : 1) * meter.left, (account) =>
      onTables(game, problem, account, work),
    );
  }
}

/** Does work on the nodes of every state, or throws OverBudget. */
export function exhaustively<Result>(
  problem: Problem,
  meter: Meter,
  work: Work<Result>,
  isShared = false,
): Result {
  // Nearly all that a game with kernels holds is opaque, so its ranges would tell little.
  if (problem.game.axes.length > 0) return orRefusal(onTables(problem.game, problem, meter, work));
  return orRefusal(ifSmall(problem, meter, work) ?? new Analysis(problem, meter).list(meter, work, isShared));
}

/** Best play from a choice by search alone, as far as the `allowance` of work goes. */
export const searchBest = (
  problem: Problem,
  place: number,
  meter: Meter,
  allowance: number,
  onRange?: Request["onRange"],
): BoundedPlay => new Analysis(problem, meter).search(place, meter, allowance, { onRange });

/** Best play from a choice. Listing and searching each have the whole budget of work. It throws OverBudget if neither gives anything. */
export function solveBest(
  problem: Problem,
  place: number,
  meter: Meter,
  { isShared, isExhaustive, onRange }: Request = {},
): BestPlay {
  const everyState: Work<BestPlay> = (nodes) => new ExhaustivePlay(nodes, place, problem.state);
  if (isExhaustive || problem.game.places[place]?.within !== undefined)
    return exhaustively(problem, meter, everyState, isShared);
  const hasKernels = problem.game.axes.length > 0;
  const first = hasKernels
    ? onTables(problem.game, problem, meter, everyState)
    : ifSmall(problem, meter, everyState);
  if (first) return first;
  meter.renew();
  const analysis = new Analysis(problem, meter);
  const isLikely = analysis.size <= LIKELY;
  // With kernels, a game that has little else to forget is no smaller when it is relaxed.
  if (hasKernels && isLikely) return orRefusal<BestPlay>(undefined);
  const listed = isLikely ? analysis.list(meter, everyState, isShared) : undefined;
  if (listed) return listed;
  meter.renew();
  const bounded = analysis.search(place, meter, meter.left, { isShared, onRange });
  meter.renew();

  const late =
    bounded.isExact || isLikely || hasKernels ? undefined : analysis.list(meter, everyState, isShared);
  if (late || !bounded.hasAnswer) return orRefusal(late);
  meter.renew();
  if (onRange) bounded.practise();
  return bounded;
}
