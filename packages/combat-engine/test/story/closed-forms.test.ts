// Games of chance whose answers are known.
import { expect, test } from "vitest";
import {
  advanceStory,
  planStory,
  simulateStory,
  startStory,
  storyChoices,
  storyOdds,
} from "../../src/story/index.ts";
import {
  change,
  choices,
  e,
  fight,
  gain,
  goto,
  hero,
  jump,
  LOSE,
  oddsOf,
  option,
  ownStory,
  plainStory,
  seededDice,
  set,
  stat,
  WIN,
} from "./builders.ts";

const purse = (start, max) =>
  stat("Purse", start, {
    max,
    at: [
      { value: 0, to: 2 },
      { value: max, to: 1 },
    ],
  });
const stake = (amount) => change("Purse", "+=", ["*", amount, ["-", ["*", 2, ["<=", "1d37", 18]], 1]]);

test.each([
  [10, 20],
  [900, 1000],
])("the gambler's ruin from %d of %d, and how long it takes", (start, max) => {
  const ratio = 19 / 18;
  const chance = (ratio ** start - 1) / (ratio ** max - 1);
  const { winProbability, scenes } = oddsOf(
    ownStory([purse(start, max)], [[{ type: "set", changes: [stake(1)] }, goto(0)], [WIN], [LOSE]]),
  );
  expect([winProbability, scenes[0].visits]).toEqual([
    expect.closeTo(chance, 12),
    expect.closeTo(37 * (start - max * chance), 6),
  ]);
});

test("a fair walk over 20,000 steps, which iteration would never finish", () => {
  const story = ownStory(
    [purse(5000, 20_000)],
    [[set("Purse", "+=", ["-", ["*", 2, "1d2"], 3]), goto(0)], [WIN], [LOSE]],
  );
  expect(oddsOf(story).winProbability).toBeCloseTo(0.25, 10);
});

test("a walk in three dimensions leaves by each side alike", { tags: "slow" }, () => {
  const stats = ["X", "Y", "Z"].map((name) =>
    stat(name, 8, {
      max: 16,
      at: [
        { value: 0, to: 2 },
        { value: 16, to: name === "X" ? 1 : 2 },
      ],
    }),
  );
  const steps = stats.map(({ name }) =>
    option(0, { effects: [change(name, "+=", ["-", ["*", 2, "1d2"], 3])] }),
  );
  const story = ownStory(stats, [[choices(...steps)], [WIN], [LOSE]]);
  expect([oddsOf(story).winProbability, oddsOf(story, "best").winProbability]).toEqual([
    expect.closeTo(1 / 6, 10),
    expect.closeTo(0.5, 10),
  ]);
});

test("against the odds, bold play is best", () => {
  const bets = [1, 2, 4, 8].map((amount) =>
    option(0, { conditions: [e([">=", "Purse", amount])], effects: [stake(amount)] }),
  );
  expect(
    oddsOf(ownStory([purse(2, 16)], [[choices(...bets)], [WIN], [LOSE]]), "best").winProbability,
  ).toBeCloseTo((18 / 37) ** 3, 12);
});

test("craps is won 244 times in 495", () => {
  const is = (...totals) => totals.map((total) => ["=", "Roll", total]).reduce((a, b) => ["or", a, b]);
  const first = [
    set("Roll", "=", "2d6"),
    jump(is(7, 11), 2),
    jump(is(2, 3, 12), 3),
    set("Place", "=", "Roll"),
    goto(1),
  ];
  const later = [set("Roll", "=", "2d6"), jump(is("Place"), 2), jump(is(7), 3), goto(1)];
  const { winProbability, scenes } = oddsOf(
    ownStory([stat("Roll", 0), stat("Place", 0)], [first, later, [WIN], [LOSE]]),
  );
  expect([winProbability, scenes[1].reach, scenes[1].visits]).toEqual(
    [244 / 495, 2 / 3, 557 / 165 - 1].map((value) => expect.closeTo(value, 12)),
  );
});

const rare = ["=", ["+", ["+", "1d1000", "1d1000"], ["+", "1d1000", ["+", "1d1000", "1d1000"]]], 5];
const gamble = (sixths) => [jump(["<=", "1d6", sixths], 4), LOSE];

test.each([
  [2, 3],
  [4, 3],
])("a way out once in 10^15 rounds, worth %d sixths, is weighed against a sure %d", (slow, sure) => {
  const story = ownStory(
    [],
    [[choices(option(1), option(3))], [jump(rare, 2), goto(0)], gamble(slow), gamble(sure), [WIN]],
  );
  expect(oddsOf(story, "best").winProbability).toBeCloseTo(Math.max(slow, sure) / 6, 10);
});

test("best play leaves a loop that costs nothing, and loses rather than never ends", () => {
  const idle = (last) =>
    ownStory(
      [],
      [[choices(option(0), option(1), option(2), option(3))], [choices(option(0))], [goto(2)], [last], [WIN]],
    );
  for (const last of [WIN, LOSE]) {
    const start = startStory(idle(last));
    expect(oddsOf(idle(last), "best")).toMatchObject({
      winProbability: Number(last === WIN),
      endless: 0,
      meanChoices: 1,
    });
    expect(simulateStory(start, planStory(start).plan, seededDice(1), 5).totals.endless).toBe(0);
  }
  expect(oddsOf(idle(WIN))).toMatchObject({
    endless: expect.closeTo(0.5, 12),
    meanChoices: null,
    scenes: { 2: { visits: null, reach: expect.closeTo(0.5, 12) } },
  });
});

test("play stops a game that is stuck or endless", () => {
  const fates = [[choices(option(1, { needs: ["key"] }))], [goto(0)]].map((steps) => {
    const game = startStory(ownStory([], [steps, [WIN]]));
    advanceStory(game, storyChoices(game)[0], seededDice(1));
    return [game.phase, game.own.fate];
  });
  expect(fates).toEqual([
    ["lost", "stuck"],
    ["lost", "endless"],
  ]);
});

test("a stat that grows without end is named", () => {
  const story = ownStory(
    [stat("Gold", 0), stat("Luck", "1d6")],
    [
      [choices(option(0, { effects: [change("Gold", "+=", 1)] }), option(1))],
      [jump([">", "Gold", "Luck"], 2), LOSE],
      [WIN],
    ],
  );
  expect(storyOdds(startStory(story), "steady", { work: 2e8 })).toMatchObject({
    ok: false,
    multipliers: { 0: { name: "Gold" } },
  });
});

test("Ralph against Fighter1", () => {
  const duel = plainStory(
    [hero({ hp: 14, beef: 17 })],
    [[fight({ beef: 14, hammer: 14, weapon: "wimpy" }), WIN]],
    { deadly: true },
  );
  expect(oddsOf(duel).winProbability).toBeCloseTo(0.584836865192, 11);
});

test("each scene's figures, by arithmetic", () => {
  const challenge = { type: "challenge", name: "C", attribute: "beef", level: 11, damage: 6, xp: 0, cash: 0 };
  const fork = [
    [choices(option(1, { costs: 10 }), option(1, { costs: 40 }), option(1))],
    [challenge, goto(2)],
    [WIN],
  ];
  const { scenes, winProbability } = oddsOf(plainStory([hero({ hp: 10, cash: 40 })], fork));
  expect(winProbability).toBeCloseTo(0.75, 14);
  expect(scenes[1]).toMatchObject({
    reach: 1,
    die: expect.closeTo(0.25, 14),
    meanHp: expect.closeTo(8, 12),
    meanCash: expect.closeTo(70 / 3, 12),
  });
});

test.each([
  [[{ type: "test", attribute: "beef", level: 11, to: 1 }], 0.5],
  [[gain({ items: ["oar"] }), jump({ type: "item", name: "oar" }, 1)], 0],
])("whoever leaves an ending's scene does not end there (%#)", (steps, chance) => {
  for (const policy of ["steady", "best"])
    expect(oddsOf(plainStory([hero()], [[...steps, WIN], [LOSE]]), policy).endings).toMatchObject(
      [chance, 1 - chance].map((share) => ({ probability: expect.closeTo(share, 12) })),
    );
});

test("a story of 5,000 scenes is solved", { tags: "slow" }, () => {
  const scenes = Array.from({ length: 5000 }, (_, index) => [
    { type: "test", attribute: "beef", level: 20, to: index + 1 },
    choices(option(index + 1)),
  ]);
  expect(oddsOf(plainStory([hero()], [...scenes, [WIN]]), "best").winProbability).toBe(1);
});
