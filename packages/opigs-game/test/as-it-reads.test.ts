// What a line says is what the game, the screen and the book do.
import { expect, test } from "vitest";
import { findOdds, lintGame, mapOf, mermaidOf, renamed, writeBook } from "../src/author/index.ts";
import { readGame, resumeSession, startSession } from "../src/index.ts";
import { read } from "./helpers.ts";

const ENDS = "\n@lose\n## Home\n@win\n";
const chance = async (head, steps, policy) =>
  (
    await findOdds(read(`# T\n${head}\n## Start\n${steps}${ENDS}## Mend\n@set Life += 1\n@return`), {
      policy,
    })
  ).winProbability;
const LIFE = "@stat Life: 1";
const codesOf = (text) => lintGame(text).problems.map(({ code }) => code);
const bookOf = (text) => writeBook(read(text), { format: "markdown" }).text.replace(/\]\(#.*?\)|[[*\\]/g, "");

function screenOf(text, answers = []) {
  const session = startSession(read(text), { id: "", seed: 1 });
  const lines = [];
  for (const answer of [undefined, ...answers]) {
    if (answer) session.answer(answer);
    for (let passage = session.read(); passage; passage = session.read()) lines.push(...passage.lines);
  }
  return { session, text: lines.map((line) => line.text).join("\n") };
}

test.each([
  [
    "a table with no heads",
    `${LIFE}\n@table Hurt\n| 1 | 5 |\n| 2 | 1 |\n| 3 | 1 |`,
    "@if Hurt(1d3) = 5 -> Home",
    1 / 3,
  ],
  [
    "and with a line of dashes",
    `${LIFE}\n@table Hurt\n| 1..2 | 5 |\n|--|--|\n| 3 | 1 |`,
    "@if Hurt(1d3) = 5 -> Home",
    2 / 3,
  ],
  [
    "and with words for heads",
    `${LIFE}\n@table Hurt\n| 1d3 | Loss |\n| 1 | 5 |\n| 2.. | 1 |`,
    "@if Hurt(1d3) = 5 -> Home",
    1 / 3,
  ],
  ["a rule that is named twice", `${LIFE}\n@always Mend\n@always Mend`, "@if 1d4 <= Life -> Home", 1 / 2],
  ["an item named Pick", LIFE, "@gain item Pick\n@if Pick and 1d4 <= pick(2, 1, 3) -> Home", 3 / 4],
  [
    "a raised initial score",
    "@stat Life: 1d2, max initial",
    "@set initial Life += 2, Life += 9\n@if 1d6 <= Life -> Home",
    7 / 12,
  ],
  [
    "which does not raise the score",
    "@stat Life: 2, max initial",
    "@set initial Life += 2\n@if 1d6 <= Life -> Home",
    1 / 3,
  ],
  [
    "a lowered one, which does lower it",
    "@stat Life: 5, max initial",
    "@set initial Life -= 1d2\n@if 1d6 <= Life -> Home",
    7 / 12,
  ],
  ["also to its end", "@stat Life: 2, max initial, at 0 -> Home", "@set initial Life -= 1d4", 3 / 4],
])("%s has the chance that arithmetic gives", async (_, head, steps, expected) => {
  for (const policy of ["steady", "best"])
    expect(await chance(head, steps, policy)).toBeCloseTo(expected, 12);
});

const SKIP = `# T\n${LIFE}\n@always Mend\n## Start\n@if 1d6 = 6\n@skip Mend\n@end\n- On -> Home\n## Home\n@win\n## Mend\n@return`;

test.each([
  [SKIP, /@skip cannot depend on an @if/],
  ["# T\n## S\n@let A = 2000000\n@win", /stays between/],
  ["# T\n## S\n@call R: A = -1000000 - 1d2\n@win\n## R\n@takes A\n@return", /stays between/],
  ["# T\n@table H\n| 1 | 2 | 3 |\n| 2 | 4 | 5 |\n## S\n@win", /looks like a row/],
  [
    `# T\n${LIFE}\n## S\n@gain item Visited\n@if Life and Visited -> S\n@win`,
    /cannot mean the item|unknown scene/,
  ],
  [`# T\n${LIFE}\n## S\n@gain item Mod\n@if Life and Mod -> S\n@win`, /cannot mean the item/],
  [
    `# T\n## S\n${Array.from({ length: 10_000 }, (_, at) => `@let A${at} = 1\n`).join("")}@win`,
    /limit of 1000/,
  ],
])("a line that cannot work as it reads is an error (%#)", (text, message) => {
  expect(readGame(text).errors.map((error) => error.message)).toEqual([expect.stringMatching(message)]);
});

test("a save of a story with such a line still opens", () => {
  const session = startSession(readGame(SKIP, { isStored: true }).file, { id: "a", seed: 1 });
  expect(resumeSession(session.save().text).ok).toBe(true);
});

const FIGHT = `# T
@stat Life: 9, max initial
@pack Bag: limit 1, item Bread, item Axe
## Start
@gain item Bread
@offer 2 Axe for 1 Life
@call Fight: Foe = "A wolf", Foe Life = 5
@set initial Life += 1
- On -> Home
## Home
@win
## Fight
@takes Foe, Foe Life
@print call: **{Foe}** (see {-> Fight}): LIFE {Foe Life}. Fight by {-> Fight}.
@print rule:
  Take 2 from your foe's LIFE, and 1 from your own.
@end
@set Foe Life -= 2, Life -= 1
@return
`;

test("the screen tells of a fight, of the foe's wounds and of a new initial score, and a save keeps them", () => {
  const { session, text } = screenOf(FIGHT, ["0"]);
  expect(text).toContain("**A wolf**: LIFE 5.\nFoe Life -2: 3.\nLife -1: 8/9.\nStarting Life +1: 10.");
  const again = resumeSession(session.save().text).session;
  expect([...again.replay()].flatMap(({ lines }) => lines.map((line) => line.text))).toContain(
    "Life -1: 8/9.",
  );
});

test("a shop says that the pack is full, and tells its stock from what is carried", () => {
  expect(screenOf(FIGHT).session.menu().entries[1].note).toBe(
    "costs 1 Life, 2 on offer, your Bag is full, so you must leave something",
  );
});

test("check names an item that only the hidden steps know, and is content once the words mention it", () => {
  const armed = FIGHT.replace("Foe Life -= 2", "Foe Life -= 2 + Axe");
  expect([codesOf(FIGHT), codesOf(armed)].map((codes) => codes.includes("hidden-name"))).toEqual([
    false,
    true,
  ]);
  expect(codesOf(armed.replace("your own.", "your own. Axes take 1 more."))).not.toContain("hidden-name");
});

test.each(["Lose 4 stamina.", "It costs you four points of STAMINA."])(
  "%j beside its step is warned of, and the advice mends it",
  (prose) => {
    const text = `# T\n@stat Stamina: 9\n## 1\nA dart. ${prose}\n@set Stamina -= 4\n@if Stamina > 1d6 -> Home${ENDS}`;
    const [{ code, hint }] = lintGame(text).problems;
    const mended = text.replace("@set", `${/"(.*)"/.exec(hint)[1]}\n@set`);
    expect([code, codesOf(mended)]).toEqual(["said-twice", []]);
    expect(bookOf(mended)).not.toContain("Take 4");
  },
);

test.each([
  ["@call R: Out -> Home\n@call R", "follow Rule A, with ROUND 0. If it comes to OUT"],
  ["@call R: Out -> Home\n@call R", "for OUT (if you were told nothing, go back to your place and read on)"],
  ["@call R: Out -> Home", "go where you were told for OUT.\n"],
  ["@gain item Rusk\n@choose 1: Rusk, Furs", "Choose one of these that you do not have yet, and"],
  ["@choose 1: Rusk, Furs", "Choose one of these, and"],
  ["@if 1d9 > 2 + 3 * Furs -> Home", "2 plus 3 for each Furs that you have"],
  ["@if Rusk >= 2 -> Home", "If you have at least 2 Rusk,"],
  ["You have {Pennies} pennies.", "You have your PENNIES."],
  ["@offer Furs for 1 Pennies\n- Go -> Home\n## X", "- Furs, for 1 of your PENNIES\n\nThen:\n\n- Go"],
  ["- Eat -> Home (costs 1 Rusk)\n## X", "Eat (only if you have Rusk). Cross off one Rusk. Turn"],
  ["- Eat -> Home (needs Rusk, drop Rusk)\n## X", "Eat (only if you have Rusk). Cross off one Rusk. Turn"],
  [
    "@gain item pie\n- Give -> Home (needs pie, drop pie)\n## X",
    "Give (only if you have pie). Cross off pie. Turn",
  ],
  ["@set Pennies -= Toll(Pennies)", "In Toll, the rows are for your PENNIES."],
  ["@set initial Pennies += 1", "Add 1 to your starting PENNIES."],
])("in the book, %j has %j", (steps, words) => {
  const head = "@stat Pennies: 4\n@pack Sack: item Rusk, item Furs\n@table Toll\n| 0 | 1 |\n| 1.. | 2 |";
  const rule = "## R\n@takes Round = 0, -> Out\n@set Round += 1\n- Again -> R\n- Leave -> Out";
  expect(bookOf(`# T\n${head}\n## Start\n${steps}${ENDS}${rule}`)).toContain(words);
});

test("renaming names the lines whose wording for print keeps the old name", () => {
  expect(renamed(read(FIGHT), "stat", "Life", "Vigour").stale).toEqual([14, 16]);
});

test("Mermaid finds no direction in a label", () => {
  expect(mermaidOf(mapOf(read("# T\n## A\n- The direction LR says -> B\n## B\n@win")))).not.toMatch(
    /direction\s+LR/,
  );
});
