import { expect, test } from "vitest";
import { parseStory } from "../src/story/index.ts";

const parsed = (body) => parseStory(`# T\n${body}\n## W\n@win\n`);
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

test("a pack, a table, an offer and a call are read as data", () => {
  const { story } = parsed(
    '@pack Bag: limit 2, item Bread\n@table Hurt\n| | ..-1 | 0.. |\n|---|---|---|\n| 1..2 | 4 | −3 |\n## A\n@offer 2 bread for 1 Bread, Hat\n@call R: foe = "An elk, (grey)", Out -> W\n-> W\n## R\n@takes Foe, Bonus = -1, -> Out\n@print rule:\n  One\n  line.\n\n  - Two -> W\n@end\n-> Out',
  );
  expect(story.own.tables).toEqual([
    {
      name: "Hurt",
      rows: [{ lowest: 1, highest: 2 }],
      columns: [{ highest: -1 }, { lowest: 0 }],
      cells: [[4, -3]],
    },
  ]);
  expect(story.scenes[0].steps.slice(0, 2)).toEqual([
    {
      type: "offer",
      wares: [
        { item: "Bread", quantity: 2, price: { type: "pay", stat: "Bread", amount: 1, isItem: true } },
        { item: "Hat", quantity: 1 },
      ],
    },
    {
      type: "call",
      to: 1,
      changes: [],
      given: [
        { kind: "text", name: "Foe", text: "An elk, (grey)" },
        { kind: "exit", name: "Out", to: 2 },
      ],
    },
  ]);
  expect(story.scenes[1]).toMatchObject({
    takes: [{ kind: "text" }, { kind: "number", usual: -1 }, { kind: "exit" }],
    printedRule: ["One line.", "- Two -> W"],
  });
});

test.each([
  ["@pack Bag: limit 2", /^2:1 .*needs a name, a colon and items/],
  ["@pack A: item x\n@pack B: item x", /^3:15 "x" is in a pack already/],
  ["@pack Bag: limit 1d6, item x", /^2:18 a limit cannot roll dice/],
  ["@stat A: 1, max B\n@stat B: 1", /^2:17 a limit cannot read this/],
  ["@pack Bag: item x\n## A\n@gain item 1001 x\n-> W", /^4:12 a count cannot be "1001"/],
  ["@pack Bag: item x\n## A\n- Go -> W (drop any Bag)", /^4:17 a choice cannot drop any/],
  [`@pack Bag: ${many(101, (at) => `item x${at}`)}`, /more items in this pack than the limit of 100/],
  ["## A\n@choose 3: a, b\n-> W", /^3:9 the number to choose cannot be "3"/],
  ["## A\n@offer a, a\n-> W", /^3:11 "a" is in this list twice/],
  ["@table T\n| | 1 | 3 |\n| 1 | 1 | 1 |", /^3:9 .*no gap or overlap/],
  ["@table T\n| | 1 | 2 |\n| 1 | 1 |", /^4:3 this row has 1 cells/],
  ["@table T\n| | 1 |\n| 1-2 | 1 |", /^4:3 "1-2" is no head/],
  ["@table T\n| | 1 | 2 |\n| 1 | 1 | 1 |\n## A\n@if T(1) -> W\n-> W", /^6:5 .*needs a row and a column/],
  ["## A\n@if 1d2 = 1\n@let X = 1\n@end\n@if X -> W\n-> W", /^6:5 "X" may have no value here/],
  ["## A\n@let X = 1\n-> B\n## B\nIt is {X}.\n-> W", /^6:1 "X" may have no value here/],
  ["## A\n@call R\n@if X -> W\n-> W\n## R\n@let X = 1\n@return", /^4:5 "X" may have no value/],
  [
    "## A\n@let X = 1\n@call R\n-> W\n## R\n@set X += 1\n@let X = 1\n@return",
    /^7:6 .*cannot change its caller's/,
  ],
  ["## A\n@call R\n-> W\n## R\n@takes X\n@return", /^3:1 this call does not give X/],
  ["## A\n@call R: Out -> W\n-> W\n## R\n@return", /^3:10 the scene takes no exit "Out"/],
  [
    '## A\n@call R: X = "a"\n-> W\n## R\n@takes X\n@if X -> W\n@return',
    /^7:5 "X" is text, which can only be shown/,
  ],
  ["## A\n-> Out\n## R\n@takes -> Out\n@return", /play can come to the exit "Out" with no call/],
  ["@stat X: 1\n## A\n@let X = 2\n-> W", /^4:6 "X" is already the name of a stat/],
  ["@always W", /^2:1 the scene of an @always must return/],
  ["## A\n@skip W\n-> W", /^3:1 .*nothing to skip/],
  ["## A\n-> W\n@print step: Hello.", /^4:1 this @print step has no step after it/],
  ["## A\n@print call: Hello.\n-> W", /^3:1 @print call is for a scene that is called/],
  ["## A\n@call R\n-> W\n## R\n@print rule:\nHello.\n@return", /^6:1 this @print rule has no @end/],
])("%j is an error with a place and a hint", (body, expected) => {
  const [{ line, column, message, hint }] = parsed(body).errors;
  expect(`${line}:${column} ${message}`).toMatch(expected);
  expect(hint).not.toBe("");
});
