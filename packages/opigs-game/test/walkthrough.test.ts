import { startStory, surveyStory } from "@pelikone/combat-engine/story";
import { FastRandom } from "@pelikone/seeded-rng";
import { anyOwnStory, anyPlainStory, anyRealStory } from "@pelikone/story-model/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { walkthroughOf, walkthroughReport } from "../src/author/index.ts";
import { BUILT_IN } from "../src/index.ts";
import { followGuide } from "./guide-reader.ts";
import { fileOf, read } from "./helpers.ts";

const own = (body) => read(`# T\n${body}\n`);

/** Plays the guide, and holds it to the chance that it promises, within five standard errors. */
function expectToHold(story, guide, games) {
  const dice = new FastRandom(1);
  const ends = Array.from({ length: games }, () => followGuide(story, guide, dice));
  const chance = guide.guideWinProbability;
  expect(ends).not.toContain("circled");
  expect(Math.abs(ends.filter((end) => end === "won").length / games - chance)).toBeLessThan(
    5 * Math.sqrt((chance * (1 - chance)) / games) + 2 / games,
  );
  expect(guide.limits.length > 0).toBe(guide.winProbability - chance > 0.02);
}

test("a walkthrough gives the choices in order, their chances, and the stat that the advice depends on", () => {
  const file = own(
    "@stat Stamina: 1d12\n## Door\n- Window -> Lost\n- Enter -> Hall\n## Hall\n- Charge -> Charge\n- Creep -> Creep\n## Charge\n@if 1d12 <= Stamina -> Won\n@lose\n## Creep\n@if 1d24 <= 15 -> Won\n@lose\n## Won\n@win\n## Lost\n@lose",
  );
  const guide = walkthroughOf(file);
  const expected = (7 * 7.5 + 8 + 9 + 10 + 11 + 12) / 144;
  expect(
    guide.waypoints.map(({ scene, winProbability, agreement }) => [scene, winProbability, agreement]),
  ).toEqual(["Door", "Hall"].map((scene) => [scene, expect.closeTo(expected, 12), 1]));
  expect(walkthroughReport(guide).map(({ text }) => text.trim())).toEqual(
    expect.arrayContaining(['"Enter"', '"Charge" if Stamina is 8 or more', 'Otherwise: "Creep"']),
  );
  expect(walkthroughOf(fileOf("ferry"))).toMatchObject({
    winProbability: expect.closeTo(0.868309300179, 11),
    hero: expect.any(String),
  });
  expect(walkthroughOf(fileOf("ralph")).ok).toBe(false);
});

test.each([
  [
    "goes by a choice that was taken",
    "@stat Key: 0, max 1, hidden\n## Hall\n- Cellar -> Cellar\n- Gate -> Gate\n## Cellar\n- Search -> Cellar (once, set Key = 1)\n- Back -> Hall\n## Gate\n@if Key and 1d4 > 1\n@win\n@end\n@lose",
    0.75,
  ],
  [
    "has advice for what is met once in hundreds of visits",
    "@stat Tries: 0, max 300\n## Door\n- Push -> Door (set Tries += 1)\n- Open -> Out\n## Out\n@if Tries = 300\n@win\n@end\n@lose",
    1,
  ],
])("a guide %s", (_, body, chance) => {
  const file = own(body);
  const guide = walkthroughOf(file);
  expect(guide.guideWinProbability).toBeCloseTo(chance, 12);
  expectToHold(file.story, guide, 200);
});

test("a guide says what it cannot express", () => {
  const file = own(
    "@stat Door: 1d2, hidden\n## A\n- Left -> L\n- Right -> R\n## L\n@if Door = 1 -> W\n@lose\n## R\n@if Door = 2 -> W\n@lose\n## W\n@win",
  );
  expect(walkthroughOf(file)).toMatchObject({
    winProbability: 1,
    guideWinProbability: 0.5,
    limits: ["In A, best play can go by Door, which a reader is not shown."],
  });
});

test("a guide's steps are in the order of play, not of the file", () => {
  const scene = (name, to) => `## ${name}\n- On -> ${to}\n- Stop -> L\n`;
  const file = own(
    `${scene("A", "B")}${scene("D", "W")}${scene("C", "D")}${scene("B", "C")}## W\n@win\n## L\n@lose`,
  );
  expect(walkthroughOf(file).waypoints.map((each) => each.scene)).toEqual(["A", "B", "C", "D"]);
});

test.each(BUILT_IN.filter(({ name }) => fileOf(name).kind === "story").map(({ name }) => name))(
  "the guide of %s wins what it promises",
  { tags: "slow" },
  (name) => {
    const file = fileOf(name);
    const guide = walkthroughOf(file);
    expectToHold(file.story, guide, 2000);
    expect(guide.winProbability - guide.guideWinProbability).toBeLessThan(0.02);
    expect(walkthroughReport(guide).length).toBeLessThanOrEqual(200);
  },
);

test("the guide of a random story wins what it promises, and never circles", { tags: ["slow"] }, () => {
  const labelled = (story) => {
    let count = 0;
    return JSON.parse(JSON.stringify(story), (key, value) => (key === "label" ? `choice ${count++}` : value));
  };
  fc.assert(
    fc.property(
      fc.oneof(anyOwnStory(3), anyOwnStory(2, true), anyRealStory(2), anyPlainStory(3, 6)).map(labelled),
      (story) => {
        fc.pre(surveyStory(startStory(story)).endless.length === 0);
        const named = {
          ...story,
          heroes: story.heroes.map((hero, index) => ({ ...hero, name: `H${index}` })),
        };
        expectToHold(named, walkthroughOf({ kind: "story", story: named, settings: {} }), 200);
      },
    ),
    { numRuns: 60 * Number(process.env.PELIKONE_THOROUGH ?? 1), endOnFailure: true },
  );
});
