import { storyVariants } from "@pelikone/combat-engine/story";
import { describe, expect, test } from "vitest";
import {
  bestChanceOfEndings,
  createOddsMemory,
  explainGame,
  explanationReport,
  findOdds,
  oddsByStat,
  oddsReport,
  quickOdds,
  tuneGame,
} from "../src/author/index.ts";
import { createAdvisor, startSession, withGoal } from "../src/index.ts";
import { newGameOf } from "../src/story/start.ts";
import { fileOf, read, story, textOf } from "./helpers.ts";

const own = (body) => read(`# T\n${body}\n`);
const chance = async (file, policy) => (await findOdds(file, { policy })).winProbability;
const TINY = { budget: { work: 3e5 } };
const FORK =
  "@stat Skill: 1d3 + 2\n## A\nOne two three.\n- Try -> B\n- Rest -> Dull\n## B\n@if 1d6 <= Skill -> Grand\n@lose\n## Grand\nFour five.\n@win\n## Dull\n@win";

function edited(text, { line, column, from, to }) {
  const lines = text.split("\n");
  const characters = [...lines[line - 1]];
  expect(characters.splice(column - 1, from.length, to).join("")).toBe(from);
  return lines.with(line - 1, characters.join("")).join("\n");
}

test("a goal counts for the odds, explain, tune and hints", async () => {
  const { file } = withGoal(own(FORK), "grand");
  expect([await chance(own(FORK), "best"), await chance(file, "best"), await chance(file)]).toEqual([
    1,
    expect.closeTo(4 / 6, 12),
    expect.closeTo(2 / 6, 12),
  ]);
  expect((await findOdds(file, { games: 8000 })).winProbability).toBeCloseTo(2 / 6, 1);
  expect(explainGame(file).fatalChoices).toMatchObject([{ label: "Rest" }]);
  expect(tuneGame(file, { winRate: 5 / 12, only: ["Skill"] })).toMatchObject({ reached: true });
  const session = startSession(file, { id: "", seed: 1 });
  expect(
    createAdvisor({ goal: file.goal })
      .hints(session)
      .map((hint) => hint.winProbability),
  ).toEqual([expect.closeTo(session.game.own.stats[0] / 6, 12), 0]);
});

test("the best chance of each ending, and the mean words and choices", async () => {
  expect(bestChanceOfEndings(own(FORK)).map(({ scene, bestChance }) => [scene, bestChance])).toEqual([
    ["B", expect.closeTo(2 / 6, 12)],
    ["Grand", expect.closeTo(4 / 6, 12)],
    ["Dull", 1],
  ]);
  expect(await findOdds(own(FORK))).toMatchObject({
    meanChoices: 1,
    meanWords: expect.closeTo(3 + 2 / 3, 12),
  });
});

test("an ending is counted itself, and a scene's win apart from its loss", async () => {
  const text =
    "# T\n@hero Aino: hp 20, hammer 14, cash 30, potions 1\n## Bridge\n@fight Troll: hp 30, beef 18, hammer 14, flee -> Water\n@win\n## Water\n@challenge Current: beef 14, damage 6\n@win";
  const withNoWayOut = await findOdds(read(text.replace(", flee -> Water", "")), { policy: "best" });
  expect(bestChanceOfEndings(read(text))[0].bestChance).toBeCloseTo(withNoWayOut.winProbability, 9);
  expect(bestChanceOfEndings(own("## A\n@if 1d4 = 1\n@win\n@end\n@lose"))).toEqual([
    { scene: "A", win: true, bestChance: 0.25 },
    { scene: "A", win: false, bestChance: 0.75 },
  ]);
});

test.each([
  [
    "a call that is left for good no longer bars the anytime choices",
    "@stat Life: 1, max 3\n@anytime Eat -> Eat (once)\n## A\n@call Fight\n-> Door\n## Fight\n@if 1d2 = 1 -> Door\n@return\n## Door\n- Force -> Out (needs Life >= 2)\n- Stop -> Dead\n## Eat\n@set Life += 1\n@return\n## Out\n@win\n## Dead\n@lose",
    1,
  ],
  [
    "comparisons chain",
    "@stat Life: 1d6\n## A\n@if 1d2 = 1 and 2 <= Life <= 4 -> W\n@lose\n## W\n@win",
    0.25,
  ],
])("%s", async (_, body, expected) => {
  expect(await chance(own(body), "best")).toBeCloseTo(expected, 12);
});

test("of choices that are only best because one can walk back, the hint names the one that goes on", () => {
  const file = own(
    "## Hub\n- Shop -> Shop\n- Road -> Road\n## Shop\n-> Hub\n## Road\n@if 1d2 = 1\n@win\n@end\n@lose",
  );
  const hints = createAdvisor().hints(startSession(file, { id: "", seed: 1 }));
  expect(hints.map(({ winProbability, isBest }) => [winProbability, isBest])).toEqual([
    [0.5, undefined],
    [0.5, true],
  ]);
});

test("the chance by starting value, by arithmetic", () => {
  const file = own(
    "@stat Skill: 2d2\n@stat Luck: 1d2\n## A\n@if 1d8 <= Skill + Luck -> B\n@lose\n## B\n@win",
  );
  const { values, lowestRolls } = oddsByStat(file, "skill");
  expect(values.map(({ value, chance, winProbability }) => [value, chance, winProbability])).toEqual([
    [2, 0.25, 3.5 / 8],
    [3, 0.5, 4.5 / 8],
    [4, 0.25, 5.5 / 8],
  ]);
  expect(lowestRolls).toMatchObject({ stats: { Skill: 2, Luck: 1 }, winProbability: 3 / 8 });
  expect(oddsByStat(fileOf("night-train"), "Bells").errors[0].message).toBe(
    "Bells always starts at 0; the rolled stats are Nerve, Coins",
  );
  expect(oddsByStat(fileOf("ralph"), "hp").ok).toBe(false);
});

describe.each([
  [
    "own rules in a loop",
    "@stat Gold: 1d2, max 4\n@stat Life: 3, max initial, at 0 -> Dead\n@anytime Nap -> Nap (costs 2 Gold)\n## Town\n- Mine -> Mine (weight 2)\n- Gate -> Won (needs Gold >= 3, costs 1 Gold)\n## Mine\n@call Hurt: Gold += 1\n@roll d6: 1 -> Dead\n-> Town\n## Hurt\n@set Life -= 1d3 - 1\n@return\n## Nap\n@set Life += 2\n@return\n## Won\n@win\n## Dead\n@lose",
  ],
  [
    "a hero and own rules",
    "@hero H: hp 9, cash 10\n@stat Fear: 1, max 3\n## A\n@fight F: hp 4, xp 8, cash 35\n@damage 1d2 + Fear\n@gain xp 2\n- Pay -> C (costs 40)\n- On -> B (set Fear += 1)\n## B\n@challenge R: beef 9, damage 3\n@if 1d4 > Fear -> C\n@lose\n## C\n@fight G: hp 5\n@win",
  ],
  ["ferry", textOf("ferry").replace(/^# .*/, "")],
])("explain of %s", (name, body) => {
  test.each(["steady", "best"])("gives for each lever what the edited text has, under %s", async (policy) => {
    const text = `# T\n${body}\n`;
    const { levers } = explainGame(read(text), { policy });
    expect(levers.length).toBeGreaterThan(25);
    for (const lever of levers.filter((_, index) => name !== "ferry" || index % 3 === 0))
      expect([lever, await chance(read(edited(text, lever)), policy)]).toEqual([
        lever,
        expect.closeTo(lever.winProbability, 10),
      ]);
  });
});

test("explain names the items that every win needs, and the choices that lose it", () => {
  const file = story(
    "## A\n- Shed -> B\n- Hurry -> D\n## B\n@gain item key, item hat\n-> D\n## D\n@if hat -> E\n-> E\n## E\n- Open -> W (needs key)\n- Wait -> L\n## W\n@win\n## L\n@lose",
  );
  const { essentialItems, fatalChoices } = explainGame(file);
  expect([essentialItems, fatalChoices.map(({ label }) => label)]).toEqual([["key"], ["Hurry", "Wait"]]);
});

test("tune changes a test's level and a call's numbers, and only those that it may", () => {
  const tests = story("## A\n@test beef 11 -> B\n@lose\n## B\n@test brains 11 -> C\n@lose\n## C\n@win");
  for (const asked of [{ keep: ["4"] }, { only: ["B"] }, { only: ["6-7"] }])
    expect(tuneGame(tests, { winRate: 0.35, ...asked })).toMatchObject({
      reached: true,
      changes: [{ line: 7, from: "11", to: "7" }],
    });
  const calls = own(
    "@stat Foe: 0\n## A\n@call Fight: Foe = 10\n@win\n## Fight\n@if 1d20 > Foe\n@return\n@end\n@lose",
  );
  expect(tuneGame(calls, { winRate: 0.3 }).source).toContain("Foe = 14");
  expect(tuneGame(calls, { winRate: 0.3, only: ["troll"] }).errors[0].message).toContain('"troll"');
  expect(tuneGame(fileOf("night-train"), { winRate: 0.7, curve: "rising" }).obstacles).toEqual(
    expect.arrayContaining([expect.stringContaining("curve")]),
  );
});

test("explain estimates the steps that each need a whole solve, where those are too many", {
  tags: "slow",
}, () => {
  const rooms = [1, 2, 3, 4].map((room) => `## R${room}\n@call Trap: Depth = ${room}\n-> R${room + 1}\n`);
  const file = own(
    `@stat Life: 9, max 12, at 0 -> Dead\n@stat Depth: 0\n${rooms.join("")}## R5\n@win\n## Dead\n@lose\n` +
      "## Trap\n@if 2d6 + 1 > 5 + Depth\n@return\n@end\n@set Life -= 2d4 + 1\n@return",
  );
  const exact = explainGame(file);
  const isSolved = (work) => storyVariants(newGameOf(file), "steady", { work, changesAmounts: true }).ok;
  let work = 1e4;
  while (!isSolved(work)) work *= 2;
  const { method, winProbability, levers } = explainGame(file, { budget: { work } });
  expect([method, winProbability]).toEqual([undefined, expect.closeTo(exact.winProbability, 12)]);
  expect(levers.filter(({ of }) => of.endsWith("Trap")).map((lever) => lever.method)).toEqual(
    Array(2 * 7).fill("simulation"),
  );
  expect(levers).toHaveLength(exact.levers.length);
  for (const { line, column, to, margin, winProbability: found } of levers) {
    const twin = exact.levers.find((each) => each.line === line && each.column === column && each.to === to);
    expect(Math.abs(found - twin.winProbability)).toBeLessThan(margin ? 2 * margin : 1e-10);
  }
});

test("past the budget, explain and tune simulate, and say so", { tags: "slow" }, async () => {
  const file = story("## A\n@fight F: hp 12, hammer 13\n@fight G: hp 12\n@win");
  const { winProbability, levers, margin } = explainGame(file, TINY);
  const exact = explainGame(file);
  expect(Math.abs(winProbability - exact.winProbability)).toBeLessThan(margin);
  for (const { line, to, field, method, winProbability: estimate } of levers) {
    const twin = exact.levers.find((each) => each.line === line && each.to === to && each.field === field);
    expect([method, Math.abs(estimate - twin.winProbability) < 2 * margin]).toEqual(["simulation", true]);
  }
  const tuned = tuneGame(file, { winRate: 0.6, ...TINY });
  expect(tuned.games).toBeGreaterThan(1000);
  expect(await chance(read(tuned.source))).toBeCloseTo(tuned.winProbability, 1);
});

test("a stat that grows without end is named, with a max as the advice", async () => {
  const file = own(
    "@stat Gold: 0\n## A\n@set Gold += 1d6\n@if 1d2 = 1 -> A\n@if Gold mod 7 = 0 -> B\n@lose\n## B\n@win",
  );
  const odds = await findOdds(file, { budget: { work: 2e7 } });
  expect(JSON.stringify(oddsReport(file, odds))).toContain("A low max for Gold would help.");
});

test("a first figure is simulated, with its interval", () => {
  const { method, winInterval } = quickOdds(fileOf("night-train"), "best");
  expect([method, winInterval[0] < 0.497, winInterval[1] > 0.497]).toEqual(["simulation", true, true]);
});

test.each(["steady", "best"])(
  "under %s, odds from memory are those of a fresh solve, and prose needs no work",
  async (policy) => {
    const memory = createOddsMemory();
    for (const [name, edits] of [
      [
        "ferry",
        [
          ["hp 14", "hp 17"],
          ["costs 50", "costs 30"],
          ["hp 22", "hp 25"],
          ["hp 24", "hp 20"],
        ],
      ],
      [
        "night-train",
        [
          ["Thief = 3", "Thief = 2"],
          ["max 5", "max 4"],
          ["-> A Quarrel", "-> The Roof"],
        ],
      ],
    ]) {
      let text = textOf(name);
      await findOdds(read(text), { policy, memory });
      for (const [from, to] of edits) {
        text = text.replace(from, to);
        const [again, fresh] = [
          await findOdds(read(text), { policy, memory }),
          await findOdds(read(text), { policy }),
        ];
        const figures = ({ winProbability, endings, scenes }) => [
          winProbability,
          ...endings.map((each) => each.probability),
          ...scenes.map((each) => each.visits),
        ];
        expect(figures(again)).toEqual(figures(fresh).map((figure) => expect.closeTo(figure, 10)));
      }
      const before = await findOdds(read(text), { policy, memory });
      const after = await findOdds(read(text.replace(/^(## .*)$/m, "$1\nThree more words.\n")), {
        policy,
        memory,
        budget: { work: 0 },
      });
      expect([after.method, after.winProbability]).toEqual(["exact", before.winProbability]);
      expect(after.meanWords).toBeCloseTo(before.meanWords + 3 * before.scenes[0].visits, 9);
    }
  },
);

test("explain gives no row to a step that does nothing", () => {
  const rowsOf = (gate) =>
    explanationReport(
      explainGame(read(`# T\n@stat A: 1\n## S\n@if 1d6 > ${gate} -> W\n@lose\n## W\n@win`)),
    ).flatMap(({ rows = [] }) => rows.map(({ cells }) => cells[3]));
  // Only a second die can pass 7, and two do so in 15 of 36 throws.
  expect([rowsOf(20), rowsOf(7)]).toEqual([[], ["41.67%"]]);
});
