// What is tried for a chance of winning, in which order, and with which share of one budget. The README says why each rung is there.

import { attempt, type Meter, OverBudget, TIE } from "../budget.ts";
import type { Dice, Problem } from "../game.ts";
import { onFlatLayout, onTables, type Work } from "../list/exhaustive.ts";
import { Values } from "../list/values.ts";
import { estimate } from "../play/estimate.ts";
import { playOut, simplePlayer } from "../play/play-out.ts";
import { LearntStrategy, ListedStrategy, SearchedStrategy, type Strategy } from "../play/strategy.ts";
import type { Answer, Need, Request } from "./request.ts";
import { once, Tools } from "./tools.ts";

type Propose = (answer: Answer, isLast?: boolean) => void;

interface Rung {
  /** For best play or for simple play, if not for both. */
  readonly isBest?: boolean;
  /** Of the work that is left, by what is needed. With none, the rung is skipped. `isClose` if no estimate could beat what is solved. */
  shares(tools: Tools, isClose: boolean): Partial<Record<Need, number>>;
  climb(tools: Tools, allowance: number, offer: Propose): void;
}

const always = (share: number): Record<Need, number> => ({
  listed: share,
  exact: share,
  best: share,
  soon: share,
});

/** The size is the most nodes that there can be. It can be far too high, so a game that looks too large is still tried briefly. */
const bySize = ({ size }: Tools, small: number, large: number, huge: number): number =>
  size <= 5e6 ? small : size <= 1e9 ? large : huge;

const LADDER: readonly Rung[] = [
  { climb: listing(onFlatLayout), shares: ({ isSmall }) => always(isSmall ? 0.012 : 0) },
  {
    climb: listing(onTables),
    isBest: false,
    shares: (tools) => ({ ...always(bySize(tools, 0.7, 0.3, 0.03)), exact: bySize(tools, 1, 1, 0.1) }),
  },
  {
    climb: listing(onTables),
    isBest: true,
    shares: (tools) => ({ ...always(bySize(tools, 0.6, 0.04, 0)), listed: bySize(tools, 1, 0.3, 0) }),
  },
  { climb: prove, isBest: true, shares: (tools) => ({ exact: 1, best: tools.hasOneHero ? 0.35 : 0 }) },
  { climb: findPlayer, isBest: true, shares: (_, isClose) => ({ best: isClose ? 0 : 0.3, soon: 0.1 }) },
  {
    climb: prove,
    isBest: true,
    shares: (tools, isClose) => ({ best: isClose ? 1 : tools.hasOneHero ? 0.5 : 0.04 }),
  },
  { climb: improvePlayer, isBest: true, shares: (_, isClose) => ({ best: isClose ? 0 : 0.92, soon: 0.2 }) },
  { climb: simulate, isBest: false, shares: () => ({ best: 1, soon: 1 }) },
];

/** An estimate takes thousands of games, so one is made on the way only for a gain as clear as this. */
const CLEAR_GAIN = 0.07;
/** A solved figure is preferred to an estimate that is higher by less than this, which may be chance. */
const BY_CHANCE = 0.005;

export const solvedAnswer = (strategy: Strategy | undefined, wins: number, limit: number): Answer => ({
  strategy,
  isSolved: true,
  figure: () => ({ wins, games: 0 }),
  limit,
});

function listing(layOut: typeof onTables): Rung["climb"] {
  return (tools, allowance, offer) => {
    const { problem, start, request } = tools;
    const answer = attempt(tools.meter, allowance, (account) =>
      layOut(
        problem,
        () => tools.gameToList,
        account,
        (nodes): Answer => {
          const strategy = request.count ? undefined : new ListedStrategy(new Values(nodes));
          const wins = strategy
            ? strategy.valueAt(start.place, start.state)
            : (request.count as Work<number>)(nodes);
          return solvedAnswer(strategy, wins, wins);
        },
      ),
    );
    if (answer) offer(answer);
  };
}

function prove(tools: Tools, allowance: number, offer: Propose): void {
  const { problem, proof, meter, player } = tools;
  const report = (): void => {
    const { lower, upper, policy } = proof.found;
    const strategy = policy && new SearchedStrategy(problem, proof, tools.learnt, meter);
    offer(solvedAnswer(strategy, lower, proof.isExact ? lower : upper));
  };
  proof.advance(allowance, player, report);
  report();
}

/** Its games are not charged, so the player is the same however often the figure is asked for. */
function leaderOf({ coach, start, overdraft }: Tools): Answer {
  const { learner } = coach.leader;
  const figure = once(() => overdraft.forFree(() => estimate((dice) => learner.play(start, dice))));
  return { strategy: new LearntStrategy(learner), isSolved: false, figure, limit: 1 };
}

function findPlayer(tools: Tools, allowance: number, offer: Propose): void {
  tools.coach.begin(allowance);
  if (tools.request.need === "best") offer(leaderOf(tools));
}

function improvePlayer(tools: Tools, allowance: number, offer: Propose): void {
  const { coach, request } = tools;
  let reported = coach.leader.wins;
  coach.improve(allowance, () => {
    if (request.need === "soon" || coach.leader.wins < reported + CLEAR_GAIN) return;
    reported = coach.leader.wins;
    offer(leaderOf(tools));
  });
  offer(leaderOf(tools), true);
}

function simulate({ problem: { game }, start, overdraft: meter }: Tools, _: number, offer: Propose): void {
  const rules = game.places.map(({ rule }) => rule);
  const play = (dice: Dice): number =>
    playOut(game, start.place, start.state, { player: simplePlayer(rules, dice), dice, meter });
  offer({ strategy: undefined, isSolved: false, figure: once(() => estimate(play)), limit: 1 }, true);
}

export const isExact = ({ isSolved, figure, limit }: Answer): boolean =>
  isSolved && limit - figure().wins <= TIE;

/** An answer, and a learnt player for what its own strategy cannot play. That is found when it is first asked for. */
export type Climbed = Answer & { readonly learnt: () => LearntStrategy };

/** Climbs until the answer is exact or the rungs run out. It throws OverBudget if it has no answer that will do. */
export function climb(problem: Problem, meter: Meter, request: Request): Climbed {
  const tools = new Tools(problem, meter, request);
  // The latest estimate stands for all before it, since its player has learnt from theirs.
  let estimated: Answer | undefined;
  let solved: Answer | undefined;
  let limit = 1;
  let best: Answer | undefined;
  const offer: Propose = (answer, isLast) => {
    const before = best;
    limit = Math.min(limit, answer.limit);
    if (!answer.isSolved) estimated = answer;
    else if (answer.figure().wins >= (solved?.figure().wins ?? -1)) solved = answer;
    const isAhead =
      solved &&
      (!estimated ||
        isExact({ ...solved, limit }) ||
        solved.figure().wins > estimated.figure().wins - BY_CHANCE);
    const chosen = isAhead ? solved : estimated;
    best = chosen && { ...chosen, limit };
    if (best && !isLast && !isExact(best) && (best.figure !== before?.figure || limit < before.limit))
      request.onAnswer?.(best);
  };
  for (const { isBest = problem.game.isBest, shares, climb } of LADDER) {
    const isClose = solved !== undefined && limit - solved.figure().wins < BY_CHANCE;
    const share = (isBest === problem.game.isBest && shares(tools, isClose)[request.need]) || 0;
    if (share > 0) climb(tools, share * Math.max(0, meter.left), offer);
    if (best && isExact(best)) break;
  }
  if (best && (isExact(best) || tools.maySettle)) return { ...best, learnt: tools.learnt };
  throw new OverBudget("the exact answer needs more work or memory than its budget");
}

/** Does work on the nodes of every state, or throws OverBudget. */
export function exhaustively<Result>(problem: Problem, meter: Meter, work: Work<Result>): Result {
  const results: Result[] = [];
  climb(problem, meter, { need: "listed", count: (nodes) => results.push(work(nodes)) });
  return results[0];
}
