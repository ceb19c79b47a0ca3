import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isStory, parseStory } from "../src/story/index.ts";

const text = readFileSync(new URL("fixtures/night-train.story", import.meta.url), "utf8");
const HEAD =
  "# T\n@stat Luck: 7, max 12\n@stat Foe Luck: 1\n## S\n@gain item key, item chain, item key and chain\n";

/** An expression with every operation in brackets. */
function shown(node) {
  if (node.type === "operation") return `(${node.operator} ${node.of.map(shown).join(" ")})`;
  if (node.type === "chain") return `(${node.operators} ${node.of.map(shown).join(" ")})`;
  if (node.type === "dice") return `${node.count}d${node.sides}`;
  return node.type === "number" ? node.value : `${node.type}:${node.name ?? node.scene}`;
}

test("the example, part by part", () => {
  const { story, doubts, locate } = parseStory(text);
  expect([isStory(text), doubts, story.heroes]).toEqual([true, [], []]);
  expect(story.own).toMatchObject({
    headings: false,
    codewords: ["warned"],
    stats: [
      { name: "Nerve", min: 0, maxIsInitial: true, at: [{ value: 0, to: 11 }] },
      { name: "Coins", max: 5 },
      { name: "Bells", at: [{ value: 6, to: 10 }] },
      { name: "Thief", hidden: true, max: 1e6 },
    ],
    anytime: [{ label: "Drink the coffee", to: 8 }],
  });
  expect(story.scenes[0].steps.map(({ type }) => type).join(" ")).toBe("block prose else prose end choices");
  expect(story.scenes[1].steps[0].options[1]).toEqual({
    ...{ label: "Buy the waiter's key", to: 1, conditions: [], once: true },
    effects: [
      { type: "pay", stat: "Coins", amount: 4 },
      { type: "gain", item: "key" },
    ],
  });
  expect(story.scenes[2].steps[0].rows).toEqual([
    { lowest: 1, highest: 3, to: 1 },
    { lowest: 4, highest: 4, to: 3 },
  ]);
  expect(locate(story.own.stats[0].start.of[1])).toMatchObject({ line: 6, column: 20 });
});

test.each([
  ["2 <= 1d6 < Luck and key", "(and (<=,< 2 1d6 stat:Luck) item:key)"],
  ["1 + 2 * 3 - 4", "(- (+ 1 (* 2 3)) 4)"],
  ["not key = 1 or chain and luck", "(or (not (= item:key 1)) (and item:chain stat:Luck))"],
  ["KEY  and chain and key", "(and item:key and chain item:key)"],
  ["Foe Luck mod -d20 ≤ initial luck", "(<= (mod stat:Foe Luck (- 1d20)) initial:Luck)"],
  ["pick(2D6, min(1, 2), visited the end) == 1", "(= (pick 2d6 (min 1 2) visited:1) 1)"],
])("%s is %s", (source, tree) => {
  expect(
    shown(parseStory(`${HEAD}@if ${source} -> S\n-> S\n## The End\n@win`).story.scenes[0].steps[1].condition),
  ).toBe(tree);
});

test.each([
  ["@if Lukc > 3 -> S", "unknown-name", 5, '"Luck"?'],
  ["@if visited Nowhere -> S", "unknown-scene", 13, "##"],
  ["@if Luck > -> S", "bad-expression", 11, "a number"],
  ["@if (Luck -> S", "bad-expression", 10, "bracket"],
  ["@if Luck 3 -> S", "bad-expression", 10, "sign"],
  ["@if 1.5 -> S", "bad-expression", 6, "whole"],
  ["@if 101d6 -> S", "out-of-range", 5, "1 to 100"],
  ["@if Foe Luck * Foe Luck * Foe Luck -> S", "out-of-range", 25, "smaller max"],
  [`@if ${"(".repeat(33)}1${")".repeat(33)} -> S`, "too-large", 38, "hidden stat"],
  [`@if ${"1+".repeat(200)}1 -> S`, "too-large", 405, "hidden stat"],
  ["@set Luck *= 2", "bad-expression", 6, "+="],
  ["@set key = 1", "unknown-name", 6, "@gain item"],
  ["@drop kee", "unknown-name", 7, '"key"?'],
  ["@gain codeword key", "bad-name", 16, "same kind"],
  ["@roll 1d6: 1-3 -> S, 3 -> S", "repeated-setting", 22, "overlap"],
  ["@roll 1d6", "missing-setting", 7, "1-2"],
  ["@else", "bad-block", 1, "@if"],
  ["@if key", "bad-block", 1, "@end"],
  ["@damage 1", "no-hero", 1, "@hero"],
])("%s is one %s", (line, code, column, hint) => {
  expect(parseStory(`${HEAD}${line}\n@win`).errors).toMatchObject([
    { code, line: 6, column, hint: expect.stringContaining(hint) },
  ]);
});

test.each([
  [`${HEAD}- a -> S (needs 1d6 > 3)\n## W\n@win`, "cannot roll dice"],
  [`${HEAD}- a -> S (weight d6)\n## W\n@win`, "cannot roll dice"],
  [`${HEAD}@if key\n- a -> S\n@end\n@win`, "cannot hold choices"],
  [`${HEAD}@if key\n@win\nMore.\n@end\n@win`, "this branch has already ended"],
  [`${HEAD}@if key\n@win\n@else if chain\n@lose\n@end`, "has no end"],
  [`${HEAD}@if key\n@return\n@end\n@win`, "with no call"],
  [`${HEAD}${"@if key\n".repeat(33)}${"@end\n".repeat(33)}@win`, "deeper than the limit"],
  [
    `${HEAD}@call C0\n@win\n${Array.from({ length: 32 }, (_, at) => `## C${at}\n@call C${at + 1}\n@return\n`).join("")}## C32\n@return`,
    "deeper than the limit",
  ],
  [`${HEAD}@call C\n@win\n## C\n@call C\n@return`, "can reach itself"],
  [
    `${HEAD}@call C0\n@win\n${Array.from({ length: 30 }, (_, at) => `## C${at}\n${`@call C${at + 1}\n`.repeat(2)}@return\n`).join("")}## C30\n@return`,
    "more steps than the limit",
  ],
  ["# T\n@stat A: B\n@stat B: 1\n## S\n@win", "starts before"],
  ["# T\n@stat A: 1, at 3 -> S\n## S\n@win", "neither the min nor the max"],
  ["# T\n@stat A: 1\n@stat a: 1\n## S\n@win", "already the name of a stat"],
  ["# T\n@hero H: hp 1\n@stat Cash: 1\n## S\n@win", "the hero's own"],
  ["# T\n@hero H: hp 1\n## S\n@set hp = 1\n@win", "no stat that can be changed"],
])("story %# is refused: %s", (source, message) => {
  expect(parseStory(source).errors).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test("a block whose every branch ends can end a scene", () => {
  expect(parseStory(`${HEAD}@if key\n@win\n@else\n@lose\n@end`).ok).toBe(true);
});

test("a call that has been fled from can be made again", () => {
  expect(parseStory(`${HEAD}@call C\n@win\n## C\n@if key -> S\n@return`).ok).toBe(true);
});

test.each([
  ["a and b", "(and item:a item:b)"],
  ["a or lost key", "(or item:a item:lost key)"],
  ["3 wishes", "item:3 wishes"],
])("with no stats, the condition %s is %s", (condition, tree) => {
  const { story } = parseStory(
    `# T\n@hero H: hp 5, item a, item b\n## S\n@if ${condition} -> W\n@lose\n## W\n@win`,
  );
  expect(shown(story.scenes[0].steps[0].condition)).toBe(tree);
});

test("a mutated story gives a story or located errors", () => {
  const insertion = fc.constantFrom(
    "",
    "\n",
    ":",
    ",",
    "->",
    "(",
    ")",
    "@end\n",
    "@else\n",
    "=",
    " not ",
    "d",
    "9",
    "-",
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(9), insertion, (at, cut, added) => {
      const mutated = text.slice(0, at) + added + text.slice(at + cut);
      const { ok, story, errors = [] } = parseStory(mutated);
      outcomes.add(ok);
      expect(JSON.stringify(story ?? {})).not.toMatch(/"to":-1|"(stat|item)":""|(?<!"condition"):null/);
      for (const { line, column, lineText, hint } of errors)
        expect([mutated.split("\n")[line - 1], column <= lineText.length + 1, hint !== ""]).toEqual([
          lineText,
          true,
          true,
        ]);
    }),
    { numRuns: 500 },
  );
  expect(outcomes.size).toBe(2);
});
