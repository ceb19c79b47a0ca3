import fc from "fast-check";
import { expect, test } from "vitest";
import {
  choiceOdds,
  estimateOdds,
  exactOdds,
  mergeTallies,
  planBestPlay,
  plannedChoice,
  simulateBlock,
} from "../src/adventure/odds/index.ts";
import { startGame } from "../src/index.ts";
import { adventure, anyAdventure, anyRules, fighter1, ralph, scores, seededDice } from "./builders.ts";
import { naiveWinChance } from "./naive-solver.ts";

const POLICIES = ["reckless", "steady", "best"];
const oddsOf = (quest, policy, rules) => exactOdds(startGame(quest, rules), policy).odds;

test.each([
  ["reckless", 0.087435504494],
  ["steady", 0.188896719799],
  ["best", 0.188896719799],
])("Ralph wins under %s with the reference chance", (policy, expected) => {
  expect(oddsOf(ralph, policy).winProbability).toBeCloseTo(expected, 11);
});

test("Ralph against Fighter1", () => {
  const duel = adventure({ ...ralph.hero, hp: 14 }, [fighter1]);
  expect(oddsOf(duel, "reckless").winProbability).toBeCloseTo(0.584836865192, 11);
});

// Hammer 28 against Hammer 1: the hero cannot backfire, nor the opponent kill outright.
const giant = { ...scores(28), hp: 100_000 };
const gnat = { ...scores(1), hp: 1 };

test("a challenge, by arithmetic", () => {
  // 20 faces + 4 reach 20 five times in 20. With 100,000 hit points, the hero survives two failures.
  const { winProbability, encounters } = oddsOf(
    adventure(giant, [gnat, { level: 20, damage: 40_000 }]),
    "steady",
  );
  const [once, twice, thrice] = [1 / 4, 3 / 16, 9 / 64];
  expect(winProbability).toBeCloseTo(once + twice + thrice, 12);
  expect(encounters[0]).toMatchObject({
    reach: 1,
    dieInBattle: expect.closeTo(0, 12),
    dieInChallenge: expect.closeTo(27 / 64, 12),
  });
  expect(encounters[0].meanHp).toBeCloseTo(
    (100_000 * once + 60_000 * twice + 20_000 * thrice) / winProbability,
    0,
  );
});

test("a duel of instant deaths, by arithmetic", () => {
  // With this many hit points only rolls of 1 and 12 count. With no modifier they are equally likely, and the
  // modifiers -1 and +1, which mirror each other, are too.
  expect(oddsOf(adventure({ hp: 300 }, [{ hp: 300 }]), "steady").winProbability).toBeCloseTo(0.5, 5);
});

test("nobody gets past an impassable challenge, and an empty adventure is won", () => {
  expect(oddsOf(adventure(giant, [gnat, { level: 25 }], []), "best")).toMatchObject({
    winProbability: 0,
    encounters: [
      { dieInChallenge: expect.closeTo(1, 12), meanHp: null },
      { reach: 0, dieInBattle: 0 },
    ],
  });
  expect(oddsOf(adventure({}), "best")).toEqual({ method: "exact", winProbability: 1, encounters: [] });
});

test("best raises the attribute that opens the way", () => {
  const quest = adventure({ ...giant, hammer: 27, brains: 17 }, [
    { ...gnat, xp: 10 },
    { attribute: "brains", level: 21 },
  ]);
  expect(POLICIES.map((policy) => oddsOf(quest, policy).winProbability)).toEqual([
    0,
    0,
    expect.closeTo(1, 12),
  ]);
});

test("every policy matches a naive solver that tries everything", { tags: "slow" }, () => {
  fc.assert(
    fc.property(anyAdventure(3, 5), anyRules, fc.constantFrom(...POLICIES), (quest, rules, policy) => {
      const game = startGame(quest, rules);
      expect(exactOdds(game, policy).odds.winProbability).toBeCloseTo(
        naiveWinChance(quest, game.rules, policy),
        10,
      );
    }),
    { numRuns: 20 },
  );
});

test("the outcomes sum to 1, best is never beaten, and the hints agree with it", () => {
  let timesBetter = 0;
  fc.assert(
    fc.property(anyAdventure(4, 25), anyRules, (quest, rules) => {
      const [reckless, steady, best] = POLICIES.map((policy) => {
        const { winProbability, encounters } = oddsOf(quest, policy, rules);
        expect(
          encounters.reduce((sum, each) => sum + each.dieInBattle + each.dieInChallenge, winProbability),
        ).toBeCloseTo(1, 12);
        return winProbability;
      });
      expect(best).toBeGreaterThanOrEqual(Math.max(reckless, steady) - 1e-11);
      const hints = choiceOdds(startGame(quest, rules)).choices;
      expect(Math.max(...hints.map((hint) => hint.winProbability))).toBeCloseTo(best, 10);
      if (best > steady + 1e-4) timesBetter++;
    }),
    { numRuns: 60 },
  );
  expect(timesBetter).toBeGreaterThan(5);
});

test("simulation agrees with the solver on every figure", () => {
  fc.assert(
    fc.property(
      anyAdventure(4, 25),
      anyRules,
      fc.constantFrom(...POLICIES),
      fc.nat(),
      (quest, rules, policy, seed) => {
        const game = startGame(quest, rules);
        const player = policy === "best" ? structuredClone(planBestPlay(game).plan) : policy;
        const sample = estimateOdds(
          mergeTallies(...[0, 1].map((block) => simulateBlock(game, player, seededDice(seed + block)))),
        );
        const exact = exactOdds(game, policy).odds;
        // 2.5 half-widths of a 95% interval are about five standard errors.
        const near = (value, [low, high]) =>
          expect(Math.abs(value - (low + high) / 2)).toBeLessThan(1.25 * (high - low) + 0.002);
        near(exact.winProbability, sample.winInterval);
        for (const [index, { intervals }] of sample.encounters.entries()) {
          for (const figure of ["reach", "dieInBattle", "dieInChallenge"])
            near(exact.encounters[index][figure], intervals[figure]);
          if (sample.encounters[index + 1]?.reach > 0.05)
            near(exact.encounters[index].meanHp, intervals.meanHp);
        }
      },
    ),
    { numRuns: 40 },
  );
});

test("on a tie, best does as steady does", () => {
  const game = { ...startGame(adventure({ ...giant, cash: 200 }, [gnat])), restsLeft: 0 };
  expect(plannedChoice(game, planBestPlay(game).plan)).toEqual({ type: "buy", weapon: "normal" });
});

test("the intervals are Wilson's and the normal one", () => {
  // Survivors with 1, 2 and 3 hit points: mean 2, standard deviation 1.
  const counts = { battleDeaths: 7, challengeDeaths: 0, survivors: 3, hpSum: 6n, hpSquares: 14n };
  const { winInterval, encounters } = estimateOdds({ games: 10, wins: 3, encounters: [counts] });
  expect(winInterval).toEqual([expect.closeTo(0.1078, 4), expect.closeTo(0.6032, 4)]);
  expect(encounters[0].intervals.meanHp[1]).toBeCloseTo(2 + 1.96 / Math.sqrt(3), 3);
});

test.each([
  ["work", ralph, { work: 1000 }],
  ["memory", ralph, { memory: 1000 }],
  ["work", adventure({ hitDice: { count: 100, sides: 1000 } }, [{ xp: 1000 }]), {}],
  ["work", adventure({ hp: 1e6 }, [{ hp: 1e6 }]), { work: 1e7 }],
])("past its budget of %s, the solver says so", (what, quest, budget) => {
  expect(exactOdds(startGame(quest), "steady", budget)).toEqual({
    ok: false,
    code: "over-budget",
    message: expect.stringContaining(what),
  });
});
