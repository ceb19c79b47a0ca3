import fc from "fast-check";
import { expect, test } from "vitest";
import { checkAdventure, formatAdventure, parseAdventure } from "../src/index.ts";
import { edited, ralphText } from "./ralph.ts";

const { adventure: ralph, locate } = parseAdventure(ralphText);

test("the example, field by field", () => {
  expect(ralph.hero).toEqual({
    ...{ name: "Ralph the Rogue", beef: 17, brains: 23, hammer: 13, coruba: 26, hp: 10, maxHp: 14 },
    ...{
      hitDice: { count: 3, sides: 10 },
      level: 1,
      xp: 0,
      cash: 100,
      weapon: { type: "none", description: "Nothing" },
    },
  });
  expect(ralph.encounters.map(({ opponent }) => opponent.name)).toEqual([
    "Bill the Bug",
    "Rob the Rat",
    "Scott the Snake",
    "Fighter1",
  ]);
  expect(ralph.encounters[3].opponent.weapon).toEqual({ type: "wimpy", description: "A Small Sword" });
  expect(parseAdventure(edited({ 14: "Brains:12:3:2:5" })).adventure.encounters[2].challenge).toEqual({
    ...{
      name: "Needle",
      description: "A needle,  don't get stuck.",
      attribute: "brains",
      level: 12,
      damage: 3,
      xp: 2,
      cash: 5,
    },
  });
});

test("fields can be located", () => {
  expect(locate(ralph.hero, "hp")).toMatchObject({ line: 1, column: 29 });
  expect(locate(ralph.encounters[3].challenge, "level")).toEqual({
    line: 18,
    column: 8,
    lineText: "HAMMER:15:10:10:10 ",
  });
  expect(() => locate(ralph.hero, "damage")).toThrow(RangeError);
  expect(() => locate({ ...ralph.hero }, "hp")).toThrow(RangeError);
});

const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["CRLF", ralphText.replaceAll("\n", "\r\n")],
  ["CR", ralphText.replaceAll("\n", "\r")],
  ["a BOM", Buffer.from(`\ufeff${ralphText}`)],
  ["UTF-16 LE", utf16(`\ufeff${ralphText}`)],
  ["UTF-16 BE", utf16(`\ufeff${ralphText}`).swap16()],
  ["no last newline", ralphText.trimEnd()],
  ["Ctrl-Z at the end", `${ralphText}\x1a`],
  ["blank lines", `\n${ralphText.replaceAll("\n", "\n \t\n\n")}`],
  ["indentation and trailing spaces", ralphText.replace(/^.+$/gm, " \t$&  ")],
  ["padded fields", ralphText.replaceAll(":", " :\t")],
  ["non-breaking spaces", Buffer.from(ralphText.replace(/ |$/gm, "\xa0"))],
  ["signs", edited({ 2: "+4", 14: "bRAINS:+12:02:2:$5" })],
  [
    "a title and comments",
    `Ralph: the story\n1987\n# name:beef:brains\n#${ralphText.split("\n")[0]}\n${ralphText}`,
  ],
])("a file with %s reads the same", (_, input) => {
  expect(parseAdventure(input).adventure).toEqual(ralph);
});

test.each([
  ["a code page", Buffer.from(edited({ 4: "K\xe4\xe4k" }), "latin1"), 4, 2],
  ["UTF-16 with no mark", utf16(ralphText), 1, 2],
])("%s is refused at its place, with how to save the file", (_, bytes, line, column) => {
  expect(parseAdventure(bytes).errors).toMatchObject([
    { code: "not-text", line, column, hint: expect.stringContaining("UTF-8") },
  ]);
});

test("descriptions hold anything", () => {
  const { adventure } = parseAdventure(
    edited({ 1: "R:1:1:1:1:1:1:1:1:1:0:0:Mega:Note: 1:2", 4: "#1: Trap", 5: "Beef:1:1:1:1" }),
  );
  expect(adventure.hero.weapon.description).toBe("Note: 1:2");
  expect(adventure.encounters[0].challenge).toMatchObject({
    name: "#1: Trap",
    description: "Beef:1:1:1:1",
    attribute: "coruba",
  });
});

const upTo = (min, max) => fc.integer({ min, max });
const anyText = fc
  .oneof(
    fc.string({ unit: "grapheme" }),
    fc.string({ unit: fc.constantFrom(..."1:#, ") }),
    fc.constantFrom(...ralphText.split("\n")),
  )
  .map((text) => text.replace(/[\s\u200b]/g, " ").trim() || "x");
const anyCharacter = fc.record({
  name: anyText.map((name) => name.replace(/[:#]/g, "-")),
  ...Object.fromEntries(
    ["beef", "brains", "hammer", "coruba", "xp", "cash"].map((key) => [key, upTo(0, 1e6)]),
  ),
  ...Object.fromEntries(["hp", "maxHp", "level"].map((key) => [key, upTo(1, 1e6)])),
  hitDice: fc.record({ count: upTo(1, 100), sides: upTo(1, 1000) }),
  weapon: fc.record({
    type: fc.constantFrom("none", "wimpy", "normal", "beefy", "mega"),
    description: fc.oneof(anyText, fc.constant("")),
  }),
});
const anyChallenge = fc.record({
  ...{
    name: anyText,
    description: anyText,
    attribute: fc.constantFrom("beef", "brains", "hammer", "coruba"),
  },
  ...{ level: upTo(0, 1e6), damage: upTo(0, 1e9), xp: upTo(0, 1e9), cash: upTo(0, 1e9) },
});

test("what is written is read back", () => {
  const encounters = fc.array(fc.record({ opponent: anyCharacter, challenge: anyChallenge }), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.record({ hero: anyCharacter, encounters }), (adventure) => {
      expect(parseAdventure(Buffer.from(formatAdventure(adventure))).adventure).toEqual(adventure);
    }),
    { numRuns: 500 },
  );
});

test("a line of 5,200 emoji reads back, and a file past the limit is not written", () => {
  const emoji = "🐉".repeat(2600);
  const hero = { ...ralph.hero, name: emoji, weapon: { type: "none", description: emoji } };
  expect(parseAdventure(formatAdventure({ ...ralph, hero })).adventure.hero).toEqual(hero);
  const encounters = new Array(900).fill({ ...ralph.encounters[0], opponent: hero });
  expect(() => formatAdventure({ hero, encounters })).toThrow("16 MiB");
});

test("the written form is the standard one", () => {
  expect(formatAdventure(ralph)).toBe(
    ralphText
      .replace(/ +(:|$)/gm, "$1")
      .replace(/:none:/gi, ":None:")
      .replace("BEEF", "Beef")
      .replace("HAMMER", "Hammer"),
  );
});

test.each([
  [{ name: "a:b" }, "hero.name cannot hold a colon"],
  [{ name: "#a" }, "hero.name cannot start with #"],
  [{ name: "a\nb" }, "hero.name must be plain text on one line, with no padding"],
  [{ hp: 0.5 }, "hero.hp must be a whole number from 1 to 1000000"],
  [{ weapon: null }, "hero.weapon must be an object"],
])("a hero with %j cannot be written", (changes, message) => {
  const adventure = { ...ralph, hero: { ...ralph.hero, ...changes } };
  expect(checkAdventure(adventure).errors).toMatchObject([{ code: "bad-value", message }]);
  expect(() => formatAdventure(adventure)).toThrow(message);
});
