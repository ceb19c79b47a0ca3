import { expect, test } from "vitest";
import {
  Census,
  climb,
  DEFAULT_BUDGET,
  exhaustively,
  Flow,
  isExact,
  ListedStrategy,
  Meter,
  nodesOf,
  OverBudget,
  playOut,
  seededDice,
  Values,
} from "../src/index.ts";
import { choice, end, move, problemOf, set } from "./games.ts";

const meter = (work = DEFAULT_BUDGET.work) => new Meter({ ...DEFAULT_BUDGET, work });
const best = (problem) => climb(problem, meter(), { need: "best" });
const listedValue = (nodes, { state }) => new ListedStrategy(new Values(nodes)).valueAt(0, state);
const ENDS = { won: end(1), lost: end(0) };

const RIVER = {
  river: choice("troll", "water"),
  troll: move({ sides: 2 }, (_, face) => face - 1, "won", "lost"),
  water: move({ sides: 3 }, (_, face) => +(face > 1), "won", "river"),
  ...ENDS,
};

test("the README's loop has its value, backwards and forwards", () => {
  const problem = problemOf([], RIVER, false);
  const census = new Census(problem.game);
  const value = exhaustively(problem, meter(), (nodes) => {
    const flow = new Flow(nodes, { census });
    flow.start(0, problem.state);
    for (const stage of problem.stages.members.keys()) flow.advance(stage);
    return listedValue(nodes, problem);
  });
  expect([value, census.valueIn(problem.game), census.visits[0]]).toEqual(
    [5 / 8, 5 / 8, 3 / 2].map((each) => expect.closeTo(each, 12)),
  );
  expect(best(problemOf([], RIVER)).figure().wins).toBeCloseTo(1, 12);
});

test.each(["flat", "tables"])("a gambler's ruin has its closed form, on the layout %s", (layout) => {
  // The stake rises with the chance 1/3, and the game is won at 10 before 0.
  const bet = (state, face) => {
    state[0] = Math.max(0, Math.min(10, state[0] + (face === 1 ? 1 : -1)));
    return state[0] === 10 ? 0 : state[0] === 0 ? 1 : 2;
  };
  const problem = problemOf([10], {
    start: choice("stake"),
    stake: set(0, () => 4, "bet"),
    bet: move({ sides: 3, reads: [0], writes: [0] }, bet, "won", "lost", "bet"),
    ...ENDS,
  });
  expect(listedValue(nodesOf(problem.game, problem, layout, meter()), problem)).toBeCloseTo(
    (2 ** 4 - 1) / (2 ** 10 - 1),
    12,
  );
});

test("best play does not settle on a loop that costs nothing", () => {
  const problem = problemOf([], {
    hall: choice("hall", "door"),
    door: move({ sides: 2 }, (_, face) => face - 1, "won", "lost"),
    ...ENDS,
  });
  const { figure, strategy } = best(problem);
  expect([figure().wins, strategy.choose(0, problem.state)]).toEqual([0.5, 1]);
});

/** Each of many rooms offers a key, at the risk of 1 in 10. Only the first key opens the way round a last risk of 1 in 2. */
function rooms(count) {
  const places = Array.from({ length: count }, (_, at) => [
    [`room ${at}`, choice(`room ${at + 1}`, `search ${at}`)],
    [`search ${at}`, move({ sides: 10 }, (_, face) => +(face > 1), "lost", `key ${at}`)],
    [`key ${at}`, set(at, () => 1, `room ${at + 1}`)],
  ]);
  const last = choice("risk", ["won", 0], ...Array.from({ length: count - 1 }, (_, at) => ["risk", at + 1]));
  const risk = move({ sides: 2 }, (_, face) => face - 1, "won", "lost");
  return problemOf(Array(count).fill(1), {
    ...Object.fromEntries(places.flat()),
    [`room ${count}`]: last,
    risk,
    ...ENDS,
  });
}

test("a game of 2^40 states is solved by keeping the one variable that matters", () => {
  const problem = rooms(40);
  const answer = best(problem);
  expect([isExact(answer), answer.figure().wins]).toEqual([true, expect.closeTo(0.9, 12)]);
  const dice = seededDice(1);
  const wins = Array.from({ length: 500 }, () =>
    playOut(problem.game, 0, problem.state, { player: answer.strategy.newPlayer(), dice, meter: meter() }),
  );
  expect(wins.filter(Boolean).length / 500).toBeCloseTo(0.9, 1);
});

test("a player that is wanted soon finds the key too, and its figure is marked as an estimate", () => {
  const answer = climb(rooms(40), meter(1e9), { need: "soon" });
  expect([answer.isSolved, answer.limit]).toEqual([false, 1]);
  expect(Math.abs(answer.figure().wins - 0.9)).toBeLessThan(0.015);
});

test("past its budget, a listing gives up", () => {
  expect(() => exhaustively(rooms(40), meter(1e7), (nodes) => listedValue(nodes, rooms(40)))).toThrow(
    OverBudget,
  );
});
