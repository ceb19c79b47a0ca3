import { expect, test } from "vitest";
import { convertAdventure, findOdds, generateAdventure } from "../src/author/index.ts";
import { createAdvisor, POLICIES, startSession, withRules } from "../src/index.ts";
import { fileOf, read, story } from "./helpers.ts";

const total = (odds) =>
  [...odds.endings.map((each) => each.probability), ...odds.scenes.map((each) => each.die)].reduce(
    (a, b) => a + b,
  );

test.each([
  ["ferry", "reckless", 0.509693253637],
  ["ferry", "steady", 0.565638314758],
  ["ferry", "best", 0.868309300179],
  ["night-train", "steady", 0.496905128526],
  ["night-train", "best", 0.670072583378],
  ["one-fight", "steady", 0.601513671875],
  ["one-fight", "best", 0.895665391615],
])("%s under %s has the reference chance, and endings and deaths sum to 1", async (name, policy, chance) => {
  const odds = await findOdds(fileOf(name), { policy });
  expect([odds.method, odds.winProbability, total(odds)]).toEqual([
    "exact",
    expect.closeTo(chance, 11),
    expect.closeTo(1, 11),
  ]);
});

test("Ralph against Fighter1", async () => {
  const duel = story(
    "@rules deadly yes\n## A\n@fight F: hp 10, beef 14, hammer 14, weapon wimpy\n@win",
    "hp 14, beef 17",
  );
  expect((await findOdds(duel)).winProbability).toBeCloseTo(0.584836865192, 11);
});

test("each scene's figures, by arithmetic", async () => {
  const fork =
    "## A\n- x -> B (costs 10)\n- y -> B (costs 40)\n- z -> B\n## B\n@challenge C: beef 11, damage 6\n-> C\n## C\n@win";
  const { scenes, winProbability } = await findOdds(story(fork, "hp 10, cash 40"));
  expect(winProbability).toBeCloseTo(0.75, 14);
  expect(scenes[1]).toMatchObject({
    reach: 1,
    die: expect.closeTo(0.25, 14),
    meanHp: expect.closeTo(8, 12),
    meanCash: expect.closeTo(70 / 3, 12),
  });
});

test.each([
  ["@test beef 11 -> River", 0.5],
  ["@gain item oar\n@if oar -> River", 0],
])("whoever leaves an ending's scene by %j does not end there", async (step, chance) => {
  const file = story(`## Plank\n${step}\n@win\n## River\n@lose`);
  for (const policy of POLICIES)
    expect(await findOdds(file, { policy })).toMatchObject({
      winProbability: expect.closeTo(chance, 12),
      endings: [{ probability: expect.closeTo(chance, 12) }, { probability: expect.closeTo(1 - chance, 12) }],
    });
  expect((await findOdds(file, { games: 10_000 })).endings[0].probability).toBeCloseTo(chance, 1);
});

test.each([
  ["word-arrow", 2 / 3],
  ["two-apostrophes", 1 / 2],
])("%s is read as it was meant", async (name, chance) => {
  expect((await findOdds(fileOf(name))).winProbability).toBeCloseTo(chance, 12);
});

test.each([1, 2, 3])(
  "a converted adventure %d in which nobody advances has the adventure's odds",
  async (seed) => {
    const { file } = withRules(
      read(generateAdventure({ encounters: 4, winRate: 0.5, seed }).text),
      '{"xpPerLevel": 999}',
    );
    const converted = read(convertAdventure(file).text);
    for (const policy of ["steady", "best"])
      expect((await findOdds(converted, { policy })).winProbability).toBeCloseTo(
        (await findOdds(file, { policy })).winProbability,
        11,
      );
  },
);

test.each([
  ["ferry", "simulation"],
  ["lighthouse", "lower-bound"],
])(
  "past its budget, best play of %s is a %s that does not pass the best, and hints come",
  async (name, method) => {
    const file = fileOf(name);
    const [steady, best] = [await findOdds(file), await findOdds(file, { policy: "best" })];
    const budget = { work: 1e8 };
    let odds = await findOdds(file, { policy: "best", budget });
    while (odds.method === "exact") {
      budget.work *= 0.9;
      odds = await findOdds(file, { policy: "best", budget });
    }
    const error = method === "simulation" ? 0.015 : 1e-12;
    expect(odds.method).toBe(method);
    expect(odds.winProbability).toBeGreaterThanOrEqual(steady.winProbability / 2);
    expect(odds.winProbability).toBeLessThanOrEqual(best.winProbability + error);
    const hints = createAdvisor({ budget }).hints(startSession(file, { id: "", seed: 1 }));
    expect(Math.max(...hints.map((hint) => hint.winProbability))).toBeGreaterThan(
      steady.winProbability - 0.1,
    );
  },
);

test("a story of 5,000 scenes is solved", { tags: "slow" }, async () => {
  const scenes = Array.from(
    { length: 5000 },
    (_, index) => `## S${index}\n@test beef 20 -> S${index + 1}\n- On -> S${index + 1}\n`,
  );
  expect((await findOdds(story(`${scenes.join("")}## S5000\n@win`), { policy: "best" })).winProbability).toBe(
    1,
  );
});

test("a game that opens in a long battle has hints, which agree with the odds", async () => {
  const file = story(
    "## Pit\n@fight Ogre: hp 60, beef 28, flee -> Out\n@win\n## Out\n@lose",
    "hp 90, potions 2",
  );
  const session = startSession(file, { id: "pit", seed: 1 });
  while (session.read());
  const [attack, flee] = createAdvisor().hints(session);
  expect(attack.winProbability).toBeCloseTo((await findOdds(file, { policy: "best" })).winProbability, 9);
  expect(flee.winProbability).toBe(0);
});

test.each(["@else", "@else if Coin = 2"])(
  "a calculation of many dice is solved, with its other branch as %s",
  { tags: "slow" },
  async (branch) => {
    const stats = ["Turn", "Coin", "A", "B", "C", "D"].map((name) => `@stat ${name}: 0\n`).join("");
    const text = `# T\n@stat Life: 60, at 0 -> Dead\n${stats}## Road\n- Walk -> Scuffle\n- Run -> Scuffle (set Life -= 1)\n## Scuffle\n@set Coin = 1d2\n@if Coin = 1\n@set A = 1d12, B = 1d12, C = 1d12, D = 1d12\n${branch}\n@set A = 1, B = 1, C = 1, D = 1\n@end\n@set Life -= (A + B + C + D) / 4, Turn += 1\n@if Turn < 14 -> Road\n@win\n## Dead\n@lose`;
    expect(await findOdds(read(text), { policy: "best" })).toMatchObject({
      method: "exact",
      winProbability: expect.closeTo(0.816, 4),
    });
  },
);
