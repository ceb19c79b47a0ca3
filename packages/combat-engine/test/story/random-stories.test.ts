import { DEFAULT_BUDGET, ListedStrategy, Meter, nodesOf, solvedAnswer, Values } from "@pelikone/game-solver";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ATTACK_TABLE } from "../../src/rules/attack-table.ts";
import { throwOf } from "../../src/rules/dice.ts";
import {
  advanceStory,
  checkStoryGame,
  checkStoryRules,
  estimateStoryOdds,
  planStory,
  simulateStory,
  startStory,
  storyChoices,
  storyResolver,
  storyVariants,
  surveyStory,
} from "../../src/story/index.ts";
import { Chart } from "../../src/story/solve/chart.ts";
import { countBest, countGames } from "../../src/story/solve/count-games.ts";
import { oddsOf as oddsOfCount } from "../../src/story/solve/story-odds.ts";
import {
  anyKeyStory,
  anyOwnStory,
  anyPlainStory,
  anyRealStory,
  jump,
  oddsOf,
  seededDice,
  set,
  stat,
  totalOf,
} from "./builders.ts";
import { naiveWinChance } from "./naive-opigs.ts";
import { naiveOdds } from "./naive-own-rules.ts";

const POLICIES = ["reckless", "steady", "best"];
const runs = (count) => ({ numRuns: count * Number(process.env.PELIKONE_THOROUGH ?? 1), endOnFailure: true });
const anyStory = fc.oneof(
  anyPlainStory(3, 12),
  anyOwnStory(3),
  anyOwnStory(2, true),
  anyRealStory(2),
  anyRealStory(1, true),
);

/** Both passes on one layout. They must agree, and account for every game. */
function solvedOn(story, aim, isFlat) {
  const meter = new Meter(DEFAULT_BUDGET);
  const chart = new Chart(startStory(story), aim, meter);
  const nodes = nodesOf(chart.game, chart, isFlat ? "flat" : "tables", meter);
  const strategy = new ListedStrategy(new Values(nodes));
  const wins = strategy.valueAt(0, chart.state);
  const answer = solvedAnswer(strategy, wins, wins);
  const count = aim.policy === "best" ? countBest({ chart, answer, meter }) : countGames(chart, nodes);
  const odds = oddsOfCount(chart, count);
  expect([Math.max(0, wins), totalOf(odds)]).toEqual([
    expect.closeTo(odds.winProbability, 9),
    expect.closeTo(1, 11),
  ]);
  return odds;
}

const roughly = (odds) =>
  JSON.parse(JSON.stringify(odds), (_, value) =>
    typeof value === "number" ? expect.closeTo(value, value > 100 ? 4 : 8) : value,
  );

test("with OPIGS's rules, every policy matches a naive solver", () => {
  fc.assert(
    fc.property(anyPlainStory(3, 6), fc.constantFrom(...POLICIES), (story, policy) => {
      const expected = naiveWinChance(story, checkStoryRules({}, story.rules).rules, policy);
      expect(solvedOn(story, { policy }).winProbability).toBeCloseTo(expected, 10);
    }),
    runs(150),
  );
});

test.each([
  ["own rules", anyOwnStory(3)],
  ["packs, tables and rules that take", anyRealStory(2)],
])(
  "with %s, both layouts match a naive solver in exact fractions, and the survey claims only what is so",
  (_, stories) => {
    const seen = new Set();
    fc.assert(
      fc.property(stories, (story) => {
        const naive = naiveOdds(story, 1500);
        fc.pre(naive !== undefined);
        const [flat, tables] = [true, false].map((isFlat) => solvedOn(story, { policy: "steady" }, isFlat));
        expect(flat).toMatchObject(
          roughly({ winProbability: naive.steady, stuck: naive.stuck, endless: naive.endless }),
        );
        if (naive.endless < 1e-12) expect(tables).toEqual(roughly(flat));
        for (const isFlat of [true, false])
          expect(solvedOn(story, { policy: "best" }, isFlat).winProbability).toBeCloseTo(naive.best, 9);
        const { stuck, endless, scenes } = surveyStory(startStory(story));
        expect([stuck.length > 0, endless.length > 0]).toEqual([naive.canBeStuck, naive.canBeEndless]);
        expect(new Set(scenes.flatMap(({ steps }, scene) => (steps > 0 ? scene : [])))).toEqual(naive.scenes);
        for (const kind of ["stuck", "endless", "steady", "best"])
          if (naive[kind] > 0.01 && naive[kind] < 0.99) seen.add(kind);
      }),
      runs(200),
    );
    expect(seen.size).toBe(4);
  },
);

/** The budgets are too small to list most of the stories, so that a player must be found. */
function expectTrueFigures(count) {
  const seen = new Set();
  fc.assert(
    fc.property(
      fc.oneof(anyOwnStory(3), anyRealStory(2), anyKeyStory(5)),
      fc.integer({ min: 19, max: 24 }),
      (story, power) => {
        const naive = naiveOdds(story, 1500);
        fc.pre(naive !== undefined);
        const expectTrue = ({ method, winProbability, upperBound, games }) => {
          const error = method === "simulation" ? 5 * Math.sqrt(0.25 / games) : 1e-9;
          expect(upperBound).toBeGreaterThan(naive.best - 1e-9);
          expect(winProbability).toBeLessThan(naive.best + error);
          if (method === "exact") expect(winProbability).toBeCloseTo(naive.best, 9);
          seen.add(method);
        };
        const start = startStory(story);
        const onRange = (_lower, _upper, found) => expectTrue(found);
        const { plan, odds } = storyResolver("best")(start, { work: 2 ** power, onRange });
        if (!plan) return;
        expectTrue(plan.chance);
        if (odds) expect(odds.winProbability).toBeCloseTo(plan.chance.winProbability, 9);
      },
    ),
    runs(count),
  );
  return seen;
}

test("on any budget, the limit holds the true value, and no figure is above it", () => {
  expect([...expectTrueFigures(12)]).toEqual(expect.arrayContaining(["exact", "simulation"]));
});

test("so it does on many stories", { tags: ["slow"] }, () => {
  expect([...expectTrueFigures(250)]).toContain("simulation");
});

/** The same odds with a million times the states: coins are tossed first, which only tell one win from another. */
function withIdleCoins(story) {
  const coins = Array.from({ length: 20 }, (_, at) => `C${at}`);
  const win = story.scenes.length - 2;
  const odd = coins.reduce((sum, coin) => ["+", sum, coin]);
  const scenes = story.scenes.map((scene, at) => {
    const first = at === 0 ? coins.map((coin) => set(coin, "=", "1d2")) : [];
    const last = at === win ? [jump(["=", odd, 30], win + 2)] : [];
    return { ...scene, steps: [...first, ...last, ...scene.steps] };
  });
  const stats = [...story.own.stats, ...coins.map((coin) => stat(coin, 1, { min: 1, max: 2 }))];
  return {
    ...story,
    own: { ...story.own, stats },
    scenes: [...scenes, { ...story.scenes[win], name: "twin" }],
  };
}

test("a limit that is proved by forgetting holds the true value", { tags: ["slow"] }, () => {
  const limits = [];
  fc.assert(
    fc.property(anyKeyStory(5), (story) => {
      const { best } = naiveOdds(story, 20_000);
      const { plan } = planStory(startStory(withIdleCoins(story)), { work: 1e8, need: "best" });
      const { upperBound, winProbability, games = Number.POSITIVE_INFINITY } = plan.chance;
      expect(upperBound).toBeGreaterThan(best - 1e-9);
      expect(winProbability).toBeLessThan(best + 1e-9 + 5 * Math.sqrt(0.25 / games));
      limits.push(upperBound);
    }),
    runs(25),
  );
  expect(limits.filter((limit) => limit < 0.99).length).toBeGreaterThan(5);
});

/** The story with the nth of its numbers moved. */
function edited(story, nth, by) {
  const copy = structuredClone(story);
  const numbers = [];
  JSON.stringify(copy, (_, part) => {
    if (part?.type === "number") numbers.push(part);
    return part;
  });
  if (numbers.length > 0) numbers[nth % numbers.length].value += by;
  return copy;
}

test("solving after a random edit equals solving afresh", { tags: "slow" }, () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(-1, 1, 2)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(anyStory, fc.constantFrom("steady", "best"), edits, (story, policy, moves) => {
      const resolve = storyResolver(policy);
      const { variants } = storyVariants(startStory(story), policy);
      resolve(startStory(story));
      for (const move of moves) {
        const version = edited(story, ...move);
        const { winProbability, endings } = oddsOf(version, policy);
        const again = resolve(startStory(version)).odds;
        expect(again.winProbability).toBeCloseTo(winProbability, 9);
        if (policy !== "best") expect(again.endings).toEqual(roughly(endings));
        const [chance] = variants.solveEach([startStory(version)]).chances;
        expect(chance.winProbability).toBeCloseTo(winProbability, 9);
      }
    }),
    runs(100),
  );
});

const altered = (result, effect) =>
  ATTACK_TABLE.map((row) => (row.result === result ? { result, effect } : row));
const TABLES = [
  undefined,
  altered("miss", { type: "wound", victim: "attacker", dice: throwOf(1, 3) }),
  altered("instantKill", { type: "wound", victim: "defender", dice: throwOf(2, 3, 1) }),
  altered("nearMiss", { type: "modify", amount: -3 }),
];

test("the battle's kernel gives what its transitions do, also under altered rules and in loops", () => {
  const stories = fc
    .oneof(anyPlainStory(2, 5), anyOwnStory(2, true))
    .filter((story) => JSON.stringify(story).includes('"fight"'));
  fc.assert(
    fc.property(stories, fc.constantFrom(...POLICIES), fc.constantFrom(...TABLES), (story, policy, table) => {
      const [quick, plain] = [
        solvedOn(story, { policy, table }),
        solvedOn(story, { policy, table, avoidsKernel: true }, true),
      ];
      expect(quick.winProbability).toBeCloseTo(plain.winProbability, 9);
      if (policy !== "best" && plain.endless === 0) expect(quick).toEqual(roughly(plain));
    }),
    runs(60),
  );
});

test("simulation agrees on every scene, and nothing that it reaches is proved out of reach", {
  tags: "slow",
}, () => {
  const GAMES = 2000;
  fc.assert(
    fc.property(anyStory, fc.constantFrom(...POLICIES), (story, policy) => {
      const [start, exact] = [startStory(story), oddsOf(story, policy)];
      fc.pre(exact.endless === 0 && exact.scenes.every(({ visits }) => visits < 20));
      const sample = estimateStoryOdds(
        story,
        simulateStory(start, policy === "best" ? planStory(start).plan : policy, seededDice(1), GAMES),
      );
      const reach = surveyStory(start).scenes;
      // Five standard errors.
      const near = (chance, share) =>
        expect(Math.abs(chance - share)).toBeLessThan(
          5 * Math.sqrt(Math.abs(chance * (1 - chance)) / GAMES) + 0.003,
        );
      expect(totalOf(sample)).toBeCloseTo(1, 12);
      near(exact.stuck, sample.stuck);
      for (const [index, { probability }] of exact.endings.entries())
        near(probability, sample.endings[index].probability);
      for (const field of ["meanWords", "meanChoices"])
        expect(Math.abs(exact[field] - sample[field])).toBeLessThan(0.2 + 0.2 * exact[field]);
      for (const [index, scene] of exact.scenes.entries()) {
        near(scene.reach, sample.scenes[index].reach);
        near(scene.die, sample.scenes[index].die);
        if (scene.reach - scene.die > 0.2 && scene.meanHp !== null && story.own.stats.length === 0)
          expect(Math.abs(scene.meanHp - sample.scenes[index].meanHp)).toBeLessThan(1.5);
        if (scene.reach > 0) expect(reach[index].steps).toBeGreaterThan(0);
      }
    }),
    runs(60),
  );
});

test("a game that is stored at every decision goes as one that is not, and a plan gives it the hints of a new one", () => {
  fc.assert(
    fc.property(anyStory, fc.nat(), (story, seed) => {
      fc.pre(oddsOf(story).endless === 0 && surveyStory(startStory(story)).endless.length === 0);
      const [whole, dice, twinDice, picks] = [
        startStory(story),
        seededDice(seed),
        seededDice(seed),
        seededDice(~seed),
      ];
      const { plan } = planStory(whole);
      for (
        let turn = 0, open = storyChoices(whole);
        turn < 20 && open.length > 0;
        turn++, open = storyChoices(whole)
      ) {
        const { game: twin } = checkStoryGame(
          story,
          JSON.parse(JSON.stringify({ ...whole, story: undefined })),
        );
        const afresh = planStory(twin).plan.choiceOdds(twin).choices;
        expect(plan.choiceOdds(whole).choices).toEqual(roughly(afresh));
        const [choice, events] = [open[picks.roll(open.length) - 1], [[], []]];
        advanceStory(whole, choice, dice, (event) => events[0].push(event));
        advanceStory(twin, choice, twinDice, (event) => events[1].push(event));
        expect([twin, events[1]]).toEqual([whole, events[0]]);
      }
    }),
    runs(60),
  );
});

test("a transition reads, writes and raises only what it declares", () => {
  let rises = 0;
  fc.assert(
    fc.property(anyStory, fc.nat(), (story, seed) => {
      const meter = new Meter(DEFAULT_BUDGET);
      const { game, state: first, machine } = new Chart(startStory(story), { policy: "best" }, meter);
      const isAuthors = (slot) => {
        const { kind, name } = machine.setting.slots.all[slot];
        return kind === "stat" || kind === "initial" || ["cash", "xp", "potions"].includes(name);
      };
      const dice = seededDice(seed);
      const state = first.slice();
      for (let place = 0, moves = 0; game.places[place].rule.kind !== "end" && moves < 300; moves++) {
        const { rule, next } = game.places[place];
        const other = state.map((value, slot) =>
          rule.reads.includes(slot) ? value : Math.max(0, game.variables[slot].min) + dice.roll(2) - 1,
        );
        if (rule.kind === "choice") {
          expect(rule.shares(other)).toEqual(rule.shares(state));
          const open = rule.shares(state).flatMap((share, exit) => (share >= 0 ? exit : []));
          place = next[open[dice.roll(open.length) - 1]];
          continue;
        }
        expect(rule.roll?.chances(other, meter)).toEqual(rule.roll?.chances(state, meter));
        const [total, before] = [rule.roll?.roll(state, dice) ?? 0, state.slice()];
        const exit = rule.take(state, total);
        expect(rule.take(other, total)).toBe(exit);
        expect([...state]).toEqual(
          [...before].map((value, slot) => (rule.writes.includes(slot) ? other[slot] : value)),
        );
        for (const slot of rule.writes.filter((each) => state[each] > before[each] && isAuthors(each))) {
          const { by = 0, to = -Infinity } = rule.grows.find((growth) => growth.slot === slot) ?? {};
          expect(state[slot]).toBeLessThanOrEqual(Math.max(before[slot] + by, to));
          rises++;
        }
        place = next[exit];
      }
    }),
    runs(100),
  );
  expect(rises).toBeGreaterThan(100);
});
