import { anyRealStory } from "@pelikone/story-model/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  explainGame,
  findOdds,
  lintGame,
  mapOf,
  oddsByStat,
  oddsReport,
  tuneGame,
  writeBook,
} from "../src/author/index.ts";
import { createAdvisor, menuLines, resumeSession, startSession, withStats } from "../src/index.ts";
import { fileOf, read, textOf } from "./helpers.ts";

const story = (body) => read(`# T\n${body}\n`);
const chanceOf = async (file, policy) => (await findOdds(file, { policy })).winProbability;
const bookOf = (file) => writeBook(file, { format: "markdown" }).text.replace(/\]\(#[^)]*\)|[[\]*\\]/g, "");

/** All that is shown, with a save and a resume before each answer. */
function transcript(file, answers, seed = 1) {
  let session = startSession(file, { id: "a", seed });
  const lines = [];
  for (const answer of [...answers, undefined]) {
    for (let passage = session.read(); passage; passage = session.read()) lines.push(...passage.lines);
    session = resumeSession(session.save().text).session;
    if (session.menu()) lines.push(...menuLines(session.menu()));
    if (answer !== undefined) lines.push(...session.answer(answer).lines);
  }
  return lines.map(({ text }) => text.trim().replace(/ \.{10}/, "")).join("\n");
}

describe("pedlar", () => {
  const file = fileOf("pedlar");

  test("has its reference chances, and no warning", async () => {
    expect(await chanceOf(file, "steady")).toBeCloseTo(0.386868844965, 11);
    expect(await chanceOf(file, "best")).toBeCloseTo(0.897707273567, 11);
    expect(lintGame(textOf("pedlar")).problems).toEqual([]);
  });

  test("tells which build is best", async () => {
    const { values } = oddsByStat(file, "healer");
    expect((values[0].winProbability + values[1].winProbability) / 2).toBeCloseTo(0.386868844965, 11);
    const [{ chances }] = explainGame(file, { policy: "best" }).builds;
    expect(chances.map(({ items }) => items)).toEqual([["Fencer"], ["Healer"]]);
    expect(chances[0].winProbability).toBeCloseTo(
      await chanceOf(withStats(file, { Healer: 0 }).file, "best"),
      11,
    );
    expect(withStats(file, { Healer: 1, Fencer: 1 }).errors[0].message).toBe(
      "exactly 1 of Healer, Fencer must be chosen",
    );
  });

  test("has levers that are true, named by their foes, and can be tuned", async () => {
    const { levers } = explainGame(file);
    expect(levers.map(({ of, field }) => `${of}: ${field}`)).toEqual(
      expect.arrayContaining(["A wolf in Wood: Foe Life", "Coat in Market: costs Gold", "Bag: limit"]),
    );
    for (const { line, column, from, to, winProbability } of levers) {
      const lines = textOf("pedlar").split("\n");
      lines[line - 1] =
        lines[line - 1].slice(0, column - 1) + to + lines[line - 1].slice(column - 1 + from.length);
      expect(await chanceOf(read(lines.join("\n")), "steady")).toBeCloseTo(winProbability, 9);
    }
    expect(await chanceOf(read(tuneGame(file, { winRate: 0.6 }).source), "steady")).toBeCloseTo(0.6, 1);
  });

  test("is played, saved and mapped", () => {
    const shown = transcript(file, ["fencer", "bread", "coat", "bread", "go"]);
    expect(shown).toContain(
      "0 Go on\n1 Bread (costs 1 Gold, 2 on offer)\n2 Rope (costs 2 Gold)\n3 Coat (costs 1 Gold)\n4 Eat",
    );
    expect(shown).toMatch(/Life 8\/10, Gold 1, Bag 3\/2, Fencer, 2 Bread, Coat\nYour Bag is over its limit/);
    expect(mapOf(file).ways).toContainEqual({ from: 2, to: 3, label: "Flight", byChance: true });
  });

  test("is printed in its own words, in English and Finnish", () => {
    const book = bookOf(file);
    expect(book).toMatch(
      /The toll-keeper: SKILL 7, LIFE 6\.\n\nIf it comes to FLIGHT, turn to \d\. Otherwise, turn to \d\./,
    );
    expect(book).toContain("| Hurt | -1 or less | 0 | 1 or more |");
    expect(book).toContain("stop reading");
    expect(book).not.toMatch(/as ROLL|Fight on/);
    expect(bookOf(read(textOf("pedlar").replace("@always", "@rules language fi\n@always")))).toContain(
      "Bread, enintään 2 kpl, kappalehintaan 1 GOLD",
    );
  });
});

test.each([
  [
    "an inner call has a name of its own",
    "## A\n@let X = 1\n@call R: X = X + 1\n@if X = 1 -> W\n@lose\n## R\n@takes X\n@if X != 2 -> L\n@set X = 5\n@return",
  ],
  [
    "an inner call changes its caller's",
    "## A\n@let X = 1\n@call R\n@if X = -2 -> W\n@lose\n## R\n@set X -= 3\n@return",
  ],
  [
    "an exit ends two calls",
    "## A\n@call R: Out -> W\n@lose\n## R\n@takes -> Out\n@call Q\n@return\n## Q\n-> Out",
  ],
  ["an exit that is not given returns", "## A\n@call R\n-> W\n## R\n@takes -> Out\n@if Out -> L\n-> Out"],
  [
    "a stat falls with its maximum",
    "@stat Life: 3, max 1 + 2 * Coat\n## A\n@gain item Coat\n@set Life += 9\n@if Life != 3 -> L\n@drop Coat\n@if Life = 1 -> W\n@lose",
  ],
  [
    "a table takes the nearest head",
    "@table T\n| | any |\n| 1 | 5 |\n| 2..3 | -6 |\n## A\n@if T(-4) = 5 and T(9) = -6 -> W\n@lose",
  ],
  [
    "counts are given, paid and dropped",
    "@pack Bag: item Pea\n## A\n@gain item 5 Pea\n@drop 2 Pea\n- Pay -> B (costs 2 Pea, gain 3 Pea)\n## B\n@if Bag != 4 -> L\n@drop all Pea\n@if not Bag -> W\n@lose",
  ],
  [
    "a number before an item of no pack is a part of its name",
    "## A\n@gain item 3 wishes\n@if 3 wishes -> W\n@lose",
  ],
])("%s", async (_, body) => {
  expect(await chanceOf(story(`${body}\n## W\n@win\n## L\n@lose`), "steady")).toBe(1);
});

test("things that nothing reads cost best play nothing, and its advice names one that is held", async () => {
  const junk = Array.from({ length: 40 }, (_, at) => `Junk ${at}`);
  const file = story(
    `@pack Bag: limit 2, item Key, ${junk.map((each) => `item ${each}`)}\n## A\n@gain item Junk 7, item Junk 9\n@offer ${junk}, Key\n@if Key and 1d4 > 1\n@win\n@end\n@lose`,
  );
  expect(await findOdds(file, { policy: "best", budget: { work: 5e8 } })).toMatchObject({
    method: "exact",
    winProbability: 0.75,
  });
  const session = startSession(file, { id: "a", seed: 1 });
  session.answer("key");
  expect(createAdvisor().choose(session, "best")).toEqual({ type: "leave", item: "Junk 7" });
});

test("a build is a set, and not its orders", async () => {
  const arts = Array.from({ length: 10 }, (_, at) => `Art ${at}`);
  const file = story(
    `## A\n@choose 5: ${arts}\n@if ${arts.slice(0, 4).join(" and ")} and ${arts.join(" + ")} = 5\n@win\n@end\n@lose`,
  );
  expect(await findOdds(file, { budget: { work: 2e8 } })).toMatchObject({
    method: "exact",
    winProbability: expect.closeTo(6 / 252, 12),
  });
});

test.each([
  ["@if 2d1 <= Wits - 6 -> W", "You roll 1 + 1 = 2. You needed 1 or less (Wits 7 − 6). You fail."],
  ["@if Wits > 1d1 -> W", "You roll 1. You needed 6 or less (under Wits 7). You succeed."],
  ["@if 1d1 + Wits >= 9 -> W", "You roll 1 + Wits 7 = 8. You needed 9 or more. You fail."],
  ["@if 1d1 + Wits > 2d1 + Foe -> W", "You roll 1 + Wits 7 = 8, against 1 + 1 + 8 = 10."],
  ["@let Edge = 1d1 + Wits - 1 - 2d1 - Foe", "You roll 1 + Wits 7 − 1 = 7, against 1 + 1 + 8 = 10."],
  ["@let Edge = (1d1 + Wits) - (2d1 + Foe) + 2", "You roll 1 + Wits 7 = 8, against 1 + 1 + 8 − 2 = 8."],
  ["@if 1d1 > Wits -> W", "You roll 1. That is no more than 7 (Wits 7)."],
  ["@if 1d1 = Foe -> W", "You roll 1.\n"],
  ["@set Wits -= 1, Wits += 3", "Wits +1: 7/7. That is the most that you can have."],
  ["@set Wits += 3", "Wits is at its maximum already: 7/7."],
  ["Rain.", "You roll 1 + 6 = 7.\nWits starts at 7."],
])("%s explains itself", (step, words) => {
  expect(
    transcript(
      story(`@stat Wits: 1d1 + 6, max initial\n@stat Foe: 8, hidden\n## A\n${step}\n-> W\n## W\n@win`),
      [],
    ),
  ).toContain(words);
});

test("a menu says why a choice is closed, and keeps its numbers without one for an item that is not held", () => {
  const file = story(
    "@stat Marks: 1\n@stat Grit: 2, max initial\n@anytime Eat -> B (needs pie)\n@anytime Hum -> B\n## A\n@gain item rope\n- Pay {Marks} -> W (costs 1 Marks, gain pie)\n- Buy -> W (without rope)\n- Rest -> W (needs Grit < initial Grit)\n## B\n@return\n## W\n@win",
  );
  expect(transcript(file, [])).toContain(
    "0 Pay 1 (costs 1 of your Marks)\n1 Buy (not while you have rope)\n2 Rest (your Grit cannot be any higher)\n4 Hum",
  );
});

test("a choice can be taken back, and the dice stay as they were", () => {
  const session = startSession(fileOf("pedlar"), { id: "a", seed: 3 });
  expect(session.canUndo()).toBe(false);
  const saves = [];
  for (const answer of ["0", "0", "0", "0"]) {
    while (session.read());
    saves.push(session.menu() && [session.save().text, answer]);
    if (session.menu()) session.answer(answer);
  }
  const resumed = resumeSession(session.save().text).session;
  for (const [before] of saves.filter(Boolean).reverse())
    expect([resumed.undo(), resumed.save().text]).toEqual([true, before]);
  expect(resumed.answer("undo").lines).toEqual([{ text: "No choice can be taken back now." }]);
  const strict = startSession(story("@rules undo no\n## A\n- On -> A\n- Off -> W\n## W\n@win"), {
    id: "a",
    seed: 1,
  });
  strict.answer("0");
  expect(strict.undo()).toBe(false);
});

test("section 1 stays 1, after what is played before it, and a call is one line", () => {
  const book = bookOf(
    story(
      '## Kit\n@gain item key\n-> 1\n## 1\nSee {-> Cave}.\n@call R: Foe = "An elk", Size = 3\n- In -> Cave\n- Secret -> Cave (unprinted)\n## Cave\n@win\n## R\n@takes Foe, Size\n@if 1d6 + Size > 1d6 -> Cave\n@return',
    ),
  );
  expect(book).toMatch(/# Kit .*\n\nAdd key to your things\. Turn to 1\.\n\n# 1 /);
  expect(book).toContain(
    "See 2.\n\nKeep your place here and follow Rule A, with FOE An elk and SIZE 3.\n\n- In: turn to 2.\n\n#",
  );
  expect(book).toContain("If a roll of one die plus SIZE is more than a roll of one die, turn to 2.");
});

test.each([
  ["Now turn to 99.\n-> W", "bare-number"],
  ["@print step: Go on.\n-> W", "hidden-way"],
  ["@todo mend this\n-> W", "todo"],
  ["See {-> Nowhere}.\n-> W", "unknown-reference"],
])("%j is warned of", (body, code) => {
  expect(lintGame(`# T\n## A\n${body}\n## W\n@win`).problems).toMatchObject([
    { code, line: expect.any(Number) },
  ]);
});

test("while a to-do is left, the odds say that they are provisional", async () => {
  const file = story("## A\n@todo a fight\n@win\n@todo its prize");
  expect(oddsReport(file, await findOdds(file))[0].text).toContain("(provisional: 2 to-dos left)");
});

test("the book of a random story has a part for every link", () => {
  fc.assert(
    fc.property(anyRealStory(2), (random) => {
      const { text } = writeBook({ kind: "story", story: random, settings: {} }, { format: "markdown" });
      for (const [, id] of text.matchAll(/\]\(#([^)]*)\)/g)) expect(text).toContain(`{#${id}}`);
      expect(text).not.toMatch(/undefined|NaN|object/);
    }),
  );
});
