import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "../src/index.ts";
import { isStory, parseStory } from "../src/story/index.ts";
import { ralphText } from "./ralph.ts";

const text = readFileSync(new URL("fixtures/ferry.story", import.meta.url), "utf8");
const { story: ferry, locate } = parseStory(text);
const stepsOf = (name) => ferry.scenes.find((scene) => scene.name === name).steps;

test("the example, part by part", () => {
  expect(ferry).toMatchObject({ title: "The Last Ferry", introduction: [expect.stringMatching(/^The ice/)] });
  expect(ferry.rules).toEqual({ xpPerLevel: 8 });
  expect(ferry.heroes[1]).toEqual({
    ...{ name: "Veikko the Clerk", hp: 18, beef: 8, brains: 23, hammer: 13, coruba: 18 },
    ...{ cash: 70, potions: 0, weapon: "none", items: ["pass"] },
  });
  expect(stepsOf("The Toll Gate")).toEqual([
    { type: "if", condition: { type: "item", name: "pass" }, to: 5 },
    { type: "prose", text: "The keeper looks you up and down." },
    { type: "prose", text: "- Fifty marks, he says. Or turn back." },
    {
      type: "choices",
      options: [
        { label: "Pay him", to: 5, conditions: [], effects: [{ type: "pay", stat: "cash", amount: 50 }] },
        { label: "Push past", to: 2, conditions: [], effects: [] },
      ],
    },
  ]);
  expect(stepsOf("The Scuffle")[0]).toEqual({
    ...{ type: "fight", name: "The Toll Keeper", hp: 14, beef: 13, hammer: 9 },
    ...{ weapon: "wimpy", xp: 8, cash: 45, flee: 3 },
  });
  expect(stepsOf("The Marsh").filter(({ type }) => type !== "prose")).toEqual([
    { type: "challenge", name: "The Sinking Path", attribute: "coruba", level: 9, damage: 3, xp: 4, cash: 0 },
    { type: "test", attribute: "brains", level: 12, to: 4 },
    { type: "damage", amount: { type: "number", value: 4 } },
    { type: "goto", to: 5 },
  ]);
  expect(locate(stepsOf("The Marsh")[0], "level")).toMatchObject({ line: 36, column: 37 });
  expect(locate(ferry.heroes[1], "potions")).toBeUndefined();
});

test.each([
  ["CRLF and a BOM", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["indentation and non-breaking spaces", text.replaceAll(" ", "\xa0").replace(/^./gm, "\t  $&")],
  ["bullets and arrows", text.replace(/^-(?= .*->)/gm, "•").replaceAll("->", "→")],
  ["stars", text.replace(/^-(?= .*->)/gm, "*")],
  [
    "case and spacing",
    text
      .replaceAll("-> The Inn", "->the   INN")
      .replace("@rules xpPerLevel", "@ RULES xp per level")
      .replace("needs key", "NEEDS  Key"),
  ],
])("a story with %s reads the same, and so does its text", (_, input) => {
  expect([isStory(input), parseStory(input).story]).toEqual([true, ferry]);
  expect(parseStory(decodeText(input)).story).toEqual(ferry);
});

test("lines join into paragraphs, a backslash makes prose, and a name ends at its last colon", () => {
  const { story } = parseStory(
    "# T\n@hero Act 2: Bo: hp 1\n## A\none\n// aside\ntwo\n\n\\@win\n\\- a -> b\n@win",
  );
  expect(story.heroes[0].name).toBe("Act 2: Bo");
  expect(story.scenes[0].steps.map((step) => step.text)).toEqual(["one two", "@win", "- a -> b", undefined]);
});

test("an adventure is no story, whatever its comments hold, and nor is a broken one", () => {
  expect([`## Ralph\n@hero R: hp 1\n${ralphText}`, `## Ralph\n${ralphText}junk`, ""].map(isStory)).toEqual([
    false,
    false,
    false,
  ]);
});

test.each([
  ["@fight The Toll", "@figth The Toll", "unknown-word", 28, 1, "@fight?"],
  ["hammer 9", "hamer 9", "unknown-setting", 28, 41, "hammer?"],
  ["hammer 9", "hp 9", "repeated-setting", 28, 41, "delete"],
  ["hp 14, beef", "hp 14 beef", "not-a-number", 28, 28, "comma"],
  ["hp 14, ", "", "missing-setting", 28, 1, "hp 20"],
  ["hp 14", "hp 0", "out-of-range", 28, 28, "1 to"],
  ["wimpy", "wimpi", "unknown-keyword", 28, 58, "Wimpy?"],
  ["-> The Scuffle", "-> The Scufle", "unknown-scene", 24, 16, '"The Scuffle"?'],
  ["@lose\n", "@lose\n## the inn\n@win\n", "repeated-scene", 71, 4, "another name"],
  ["@lose", "", "no-end", 67, 1, "@win"],
  ["@lose", "@lose\nmore\n@win", "after-end", 71, 1, "move it"],
  ["item key", "item (key)", "bad-name", 30, 12, "bracket"],
  ["@rules xpPerLevel 8", "@camp", "misplaced-line", 7, 1, "##"],
  [/^@hero.*$/gm, "", "no-hero", 23, 29, "@hero"],
  ["# The Last Ferry", "", "no-title", 3, 1, "# Title"],
  [/@win/g, "@lose", "no-win", 70, 1, "@win"],
])("%s as %j is one %s", (from, to, code, line, column, hint) => {
  expect(parseStory(text.replace(from, to)).errors).toMatchObject([
    { code, line, column, hint: expect.stringContaining(hint) },
  ]);
});

test("every error comes in one go", () => {
  const { errors } = parseStory(text.replace("hammer 9", "hamer 9").replace("@lose", "-> The Im"));
  expect(errors.map(({ message }) => message)).toEqual(['unknown setting "hamer"', 'unknown scene "The Im"']);
});

test("a chain of 20,000 scenes is read", () => {
  const scenes = Array.from({ length: 20_000 }, (_, index) => `## S${index}\n-> S${index + 1}\n`);
  expect(parseStory(`# T\n@hero H: hp 1\n${scenes.join("")}## S20000\n@win`).story.scenes).toHaveLength(
    20_001,
  );
});

test("a mutated file gives a story or located errors", () => {
  const insertion = fc.oneof(
    fc.string({ maxLength: 2, unit: "binary" }),
    fc.constantFrom("\n", ":", ",", "->", "(", "@", "##", "\\"),
  );
  const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(12), insertion), {
    minLength: 1,
    maxLength: 4,
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(edits, (changes) => {
      const mutated = changes.reduce(
        (now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut),
        text,
      );
      const { ok, story, errors = [] } = parseStory(mutated);
      outcomes.add(ok);
      expect(JSON.stringify(story ?? {})).not.toMatch(/:-1|(?<!"flee"):null/);
      for (const { line, column, lineText, message, hint } of errors) {
        expect(mutated.split(/\r\n?|\n/)[line - 1]).toBe(lineText);
        expect(column).toBeLessThanOrEqual([...lineText].length + 1);
        expect(message + hint).toMatch(/^\P{Cc}+$/u);
      }
    }),
    { numRuns: 1500 },
  );
  expect(outcomes.size).toBe(2);
});
