import { expect, test } from "vitest";
import { parseStory } from "../src/story/index.ts";

const storyOf = (body) => `# T\n@hero A: hp 5\n## S\n${body}\n## W\n@win\n## L\n@lose\n`;
const CLEAN = parseStory(storyOf("- Fight -> W\n- Run -> L"));

test.each([
  ...["\uf0e0", "\uf0e8", "–>", "—>", "-->", "=>", "==>", "⇒", "➔", "➡️", "⟶"].map(
    (arrow) => `- Fight ${arrow} W\n- Run -> L`,
  ),
  ...["1.", "1)", "a)", "+", "\uf0b7\t", "·", "◦", "o\t", "−"].map(
    (bullet) => `${bullet} Fight -> W\n- Run -> L`,
  ),
  "- Fight -> W\u2028- Run -> L",
  "\u200e- Fight -> W\n- Run -> L",
])("%j is read as the clean text", (body) => {
  expect(parseStory(storyOf(body))).toMatchObject({ story: CLEAN.story, doubts: [] });
});

test("a step takes any arrow", () => {
  const steps = "@test beef 9 -> W\n@fight F: hp 1, flee -> L\n-> W";
  expect(parseStory(storyOf(steps.replaceAll("->", "\uf0e0"))).story).toEqual(
    parseStory(storyOf(steps)).story,
  );
});

test.each([
  ["- Bribe (costs 100) -> W\n- Run -> L", "condition-in-label", 9],
  ["- Open [needs key] -> W\n- Run -> L", "condition-in-label", 8],
  ["- @damage 9\n-> W", "step-in-prose", 3],
  ["It bites. @damage 9\n-> W", "step-in-prose", 11],
  ["- Fight -> W - Run -> L", "joined-choices", 9],
  ["- Fight -> W (costs 1) - Run -> L", "joined-choices", 9],
  ["Fight -> W\n- Run -> L", "choice-in-prose", 1],
  ["A door. - Fight -> W\n- Run -> L", "choice-in-prose", 1],
  ["*Fight -> W*\n- Run -> L", "choice-in-prose", 1],
  ["- Fight => Ww\n- Run -> L", "choice-in-prose", 1],
  ["- Fight > W\n- Run -> L", "choice-in-prose", 1],
  ["- Fight à W\n- Run -> L", "choice-in-prose", 1],
  ["- Fight\n-> W", "choice-in-prose", 1],
  // As a choice it would end the scene too soon, so it stays the prose that it was.
  ["- Fight => W\nLater.\n-> L", "choice-in-prose", 1],
])("%j opens, with the doubt %s", (body, code, column) => {
  expect(parseStory(storyOf(body)).doubts).toMatchObject([{ code, line: 4, column }]);
});

test.each([
  "- Fifty marks, he says.\n- Pay (costs 5) -> W (costs 5)\n- Run -> L",
  "Write to aino@win.fi, or follow the sign -> north.\n-> W",
  "\\- @damage 9 -> W\n-> W",
  "1. Wash. 2. Dry.\n-> W",
])("%j raises no doubt", (body) => {
  expect(parseStory(storyOf(body))).toMatchObject({ doubts: [] });
});

test.each([
  ["miller's key", "miller’s key"],
  ['the "eye"', "the “eye”"],
  ["half-coin", "half‑coin"],
  ["wait...", "wait…"],
  ["fine comb", "ﬁne comb"],
  ["lantern", "lan\u00adtern"],
  ["lantern", "lan\u200btern"],
  ["rope", "r\u043epe"],
])("%j and %j are one item and one scene", (plain, fancy) => {
  const text = storyOf(`@gain item ${plain}\n- In -> W (needs ${fancy})\n- Out -> L`);
  expect(parseStory(text).story.scenes[0].steps[1].options[0].conditions[0].name).toBe(plain);
  expect(parseStory(storyOf(`-> ${fancy}\n## ${plain}\n@win`)).story.scenes[0].steps).toEqual([
    { type: "goto", to: 1 },
  ]);
});

test("two scenes whose names look alike stay two, with a doubt", () => {
  const { story, doubts } = parseStory(storyOf("-> Bo’s\n## Bo's\n@lose\n## Bo’s\n@win"));
  expect([story.scenes[0].steps[0].to, doubts]).toMatchObject([2, [{ code: "twin-scenes", line: 7 }]]);
});

test.each([
  ["@if hp => 3 -> W\n-> L", "is no comparison"],
  ["@if (hp) => 3\n@win\n@end\n-> L", "is no comparison"],
  ["@if hp => 3\n@win\n@end\n-> L", "is no comparison"],
  ["@damage 1 // ouch\n-> L", "a comment cannot follow"],
  ["-> W // home", "a comment cannot follow"],
  ["- Go -> W (once) // home", "a comment cannot follow"],
  ["- Fight the troll\n  -> W\n- Run -> L", "whose arrow has gone to the next line"],
  ["- Run -> L\n- Fight the troll\n  -> W", "whose arrow has gone to the next line"],
])("%j is one error that names the cause", (body, cause) => {
  expect(parseStory(storyOf(body)).errors).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test("=- written together gets a doubt", () => {
  const doubtsOf = (change) =>
    parseStory(storyOf(`@set cash ${change}\n-> W`)).doubts.map(({ code }) => code);
  expect(["=- 2", "=+2", "= -2", "-= 2"].map(doubtsOf)).toEqual([["equals-sign"], ["equals-sign"], [], []]);
});
