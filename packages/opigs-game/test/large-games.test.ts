/** @module-tag slow */
import { expect, test } from "vitest";
import { explainGame, findOdds, lintGame, oddsByStat, tuneGame } from "../src/author/index.ts";
import { withStats } from "../src/index.ts";
import { fileOf, fixture, read, textOf } from "./helpers.ts";

const MIDDLE = { Skill: 9, Stamina: 19, Luck: 9 };

test.each([
  ["long-road", {}, "best", 0.392675134134],
  ["deep-keep", MIDDLE, "steady", 0.006275538154],
  ["deep-keep", MIDDLE, "best", 0.502782731479],
])("%s with %j under %s has the reference chance", async (name, stats, policy, chance) => {
  expect(await findOdds(withStats(fileOf(name), stats).file, { policy })).toMatchObject({
    method: "exact",
    winProbability: expect.closeTo(chance, 11),
  });
});

test("winter with 20 encounters is solved exactly", async () => {
  expect(await findOdds(read(fixture("winter-20.adv")), { policy: "best" })).toMatchObject({
    method: "exact",
    winProbability: expect.closeTo(0.539549084137, 11),
  });
});

test("many-rewards is solved exactly, and a simulation agrees", async () => {
  const file = fileOf("many-rewards");
  const [exact, { winInterval }] = [await findOdds(file), await findOdds(file, { games: 50_000, seed: 1n })];
  expect(exact.method).toBe("exact");
  expect(exact.winProbability).toBeGreaterThan(winInterval[0] - 0.003);
  expect(exact.winProbability).toBeLessThan(winInterval[1] + 0.003);
});

test("with all its rolls, deep-keep is simulated, and its middle roll is solved", async () => {
  expect(await findOdds(fileOf("deep-keep"))).toMatchObject({
    method: "simulation",
    middleRoll: { stats: MIDDLE, method: "exact", winProbability: expect.closeTo(0.006275538154, 11) },
  });
});

test("moon has no warning, exact odds and several endings, and its worst rolls can win", async () => {
  const file = fileOf("moon");
  expect(lintGame(textOf("moon")).problems).toEqual([]);
  expect(file.story.scenes.length).toBeGreaterThanOrEqual(70);
  const [steady, sample] = [await findOdds(file), await findOdds(file, { games: 40_000, seed: 1n })];
  expect(steady.method).toBe("exact");
  expect(Math.abs(steady.winProbability - sample.winProbability)).toBeLessThan(0.01);
  expect(steady.endings.filter(({ win, probability }) => win && probability > 0)).toHaveLength(5);
  const { lowestRolls } = oddsByStat(file, "Wits", { policy: "best" });
  expect(lowestRolls).toMatchObject({ stats: { Wits: 7, Grit: 6 }, method: "exact" });
  expect(lowestRolls.winProbability).toBeGreaterThan(0.5);
});

test("thousands of items, each asked for soon after it is found, leave a story small enough to check", () => {
  const act = (_, at) =>
    `## A${at}\n- Fight -> B${at}\n- Pass -> C${at}\n## B${at}\n@fight Foe: hp 9, cash 3\n@gain item key ${at}\n-> C${at}\n` +
    `## C${at}\n@if key ${at} -> A${at + 1}\n-> A${at + 1}\n`;
  const text = `# T\n@hero H: hp 1000000\n${Array.from({ length: 3000 }, act).join("")}## A3000\n@win\n## Attic\n@lose\n`;
  expect(lintGame(text).problems.map(({ code }) => code)).toEqual(["unreachable-ending"]);
});

test("a story of 400 scenes and 15 items gets advice, and estimates from explain and tune", async () => {
  const file = read(fixture("wide.story"));
  const odds = await findOdds(file);
  expect(odds.method).toBe("simulation");
  expect(odds.multipliers.filter(({ kind }) => kind === "item").length).toBeGreaterThan(5);
  const notices = [];
  const { levers, games } = explainGame(file, { notice: (message) => notices.push(message) });
  expect(notices.join()).toMatch(/the choices are not judged/);
  expect([games > 500, levers.every(({ method }) => method === "simulation")]).toEqual([true, true]);
  const tuned = tuneGame(file, { winRate: 0.7 });
  expect((await findOdds(read(tuned.source), { games: 20_000, seed: 5n })).winProbability).toBeCloseTo(
    0.7,
    1,
  );
});
