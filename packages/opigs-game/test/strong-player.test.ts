import { FastRandom } from "@pelikone/seeded-rng";
import { expect, test } from "vitest";
import { explainGame, findOdds, oddsReport, tuneGame, walkthroughOf } from "../src/author/index.ts";
import { createAdvisor, startSession } from "../src/index.ts";
import { followGuide } from "./guide-reader.ts";
import { read } from "./helpers.ts";
import { questBook } from "./quest-book.ts";

const SHAPE = { hubs: 2, chains: 2, links: 3, sideQuests: 8, hasFights: false };
const budget = { work: 1.5e9 };
/** Four standard errors of 10,000 games. */
const ERROR = 0.02;

async function expectPlantedChance(seed) {
  const { text, chance } = questBook({ ...SHAPE, seed });
  const odds = await findOdds(read(text), { policy: "best", budget });
  expect(Math.abs(odds.winProbability - chance)).toBeLessThan(odds.method === "exact" ? 1e-9 : ERROR);
  expect(odds.upperBound ?? chance).toBeGreaterThan(chance - 1e-9);
}

test("best play finds the planted route of a book of quests", () => expectPlantedChance(1));

test.for([2, 3, 4, 5, 6, 7, 8, 9])("and so it does with the seed %d", { tags: "slow" }, expectPlantedChance);

test.for([1, 2, 3])(
  "with fights, it plays as well as the planted route of seed %d",
  { tags: "slow" },
  async (seed) => {
    const { text, route } = questBook({ ...SHAPE, seed, hasFights: true });
    const planted = await findOdds(read(route));
    const odds = await findOdds(read(text), { policy: "best", budget: { work: 3e9 } });
    expect(odds.winProbability).toBeGreaterThan(planted.winProbability - ERROR);
    const report = oddsReport(read(text), odds)
      .map((line) => line.text)
      .join("\n");
    expect(report).toMatch(/The best play found wins about [\d.]+% of games/);
    expect(report).not.toMatch(/100\.00%|figures are exact/);
  },
);

test.for([false, true])(
  "a reader who follows the guide wins what it promises (fights: %s)",
  { tags: "slow" },
  (hasFights) => {
    const file = read(questBook({ ...SHAPE, seed: 4, hasFights }).text);
    const guide = walkthroughOf(file, { budget });
    const dice = new FastRandom(1);
    const ends = Array.from({ length: 1500 }, () => followGuide(file.story, guide, dice));
    expect(ends).not.toContain("circled");
    expect(
      Math.abs(ends.filter((end) => end === "won").length / 1500 - guide.guideWinProbability),
    ).toBeLessThan(0.05);
    expect(guide.winProbability - guide.guideWinProbability).toBeLessThan(0.04);
    expect(
      guide.waypoints.filter(({ scene, part }) => scene === "Hub 1" && part === "return").length,
    ).toBeGreaterThan(5);
  },
);

test("hints come to a reader who has ignored them, and lead on to the planted chance", {
  tags: "slow",
}, () => {
  const { text, chance } = questBook({ ...SHAPE, seed: 2 });
  const session = startSession(read(text), { id: "", seed: 1 });
  const advisor = createAdvisor({ budget });
  const best = () => Math.max(...advisor.hints(session).map((hint) => hint.winProbability));
  expect(Math.abs(best() - chance)).toBeLessThan(0.03);
  for (let turn = 0; turn < 6 && session.menu(); turn++) {
    expect(advisor.hints(session).length).toBeGreaterThan(0);
    session.answer("1");
    while (session.read());
  }
});

test("an edit that explain or tune makes to a book too large to solve does what it says", {
  tags: "slow",
}, async () => {
  const { text } = questBook({ ...SHAPE, seed: 1, hasFights: true });
  const request = { policy: "best", budget };
  const chanceOf = async (source) => (await findOdds(read(source), request)).winProbability;
  const { levers, idle } = explainGame(read(text), request);
  const { line, column, from, to, winProbability, method } = levers[0];
  const lines = text.split("\n");
  lines[line - 1] =
    lines[line - 1].slice(0, column - 1) + to + lines[line - 1].slice(column - 1 + String(from).length);
  expect([method, idle.length > 0]).toEqual(["simulation", true]);
  expect(Math.abs((await chanceOf(lines.join("\n"))) - winProbability)).toBeLessThan(0.05);
  // More gold to start with takes the player off its plan, and cannot hurt.
  const richer = levers.find(({ of, field }) => of === "Gold" && field === "start");
  expect(richer?.winProbability ?? 1).toBeGreaterThan(0.85);
  const tuned = tuneGame(read(text), { ...request, winRate: 0.5 });
  expect(Math.abs((await chanceOf(tuned.source)) - 0.5)).toBeLessThan(0.05);
});

test("each loss is charged to the scene where it happened, outside any call", async () => {
  const { scenes } = await findOdds(
    read(
      "# T\n@stat Life: 1, at 0 -> Dead\n## Ford\n@call Risk: Odds = 3\n-> Scree\n## Scree\n@if 1d2 = 1 -> Fallen\n@win\n" +
        "## Risk\n@takes Odds\n@if 1d6 * Odds <= 6\n@set Life -= 1\n@end\n@return\n## Dead\n@lose\n## Fallen\n@lose\n",
    ),
  );
  expect(scenes.map(({ fatal }) => fatal)).toEqual(
    [1 / 3, 1 / 3, 0, 0, 0].map((share) => expect.closeTo(share, 12)),
  );
});
