import { readGame } from "@pelikone/opigs-game";
import { findOdds, lintGame, writeBook } from "@pelikone/opigs-game/author";
import { describe, expect, test } from "vitest";
import { bytesOf, imported, refusalOf } from "./helpers.ts";

const ENDS = "\n\n2\n\nYou have won.\n\n3\n\nYou are dead.\n";
const first = (text, front = "") => imported(`${front}\n\n1\n\n${text}${ENDS}`);
const chanceOf = async ({ file }) => (await findOdds(file, { policy: "steady" })).winProbability;

describe("sections", () => {
  test.each(["N", "N.", "**N**", "# N", "## N {#s}", "N\n===", "§N", "Section N"])(
    "start at %j",
    async (form) => {
      const [one, two] = [1, 2].map((number) => form.replace("N", number));
      const book = await imported(`My Book\n\nBefore.\n\n${one}\nGo on. Turn to 2.\n${two}\nYou have won.\n`);
      expect(book.ways).toEqual({ 1: ["2"], 2: [] });
      expect(book.file.story).toMatchObject({ title: "My Book", introduction: ["Before."] });
    },
  );

  test("a year, page numbers and a list start none", async () => {
    const book = await imported(
      [
        "1984",
        "1",
        "You need:",
        "1. a rope\n2. a lamp",
        "The door",
        "2",
        "is shut. Turn to 2.",
        "2",
        "It says:",
        "1066",
        "Turn to 3.",
        "3",
        "Dark.",
        "7",
        "Darker. Turn to 4.",
        "8",
        "4",
        "You have won.",
        "9",
      ].join("\n\n"),
    );
    expect(book.ways).toEqual({ 1: ["2"], 2: ["3"], 3: ["4"], 4: [] });
    expect(book.prose("1")).toContain("2. a lamp");
    expect(book.findings).toEqual([
      { code: "not-a-section", message: expect.stringMatching(/: 1984, 2, 1066, 7, 8, 9$/) },
    ]);
  });

  test("need not be in order, and the game starts at 1", async () => {
    const book = await imported("57\n\nTurn to 23.\n\n1\n\nTurn to 57.\n\n23\n\nYou have won.\n");
    expect(book.file.story.scenes.map(({ name }) => name)).toEqual(["1", "57", "23"]);
  });

  test("start after the page numbers of a foreword", async () => {
    const book = await imported(
      "T\n\n1\n\nA foreword. Go to 1.\n\n2\n\nMore.\n\n3\n\n1\n\nGo to 2.\n\n2\n\nGo to 3.\n\n3\n\nYou have won.\n",
    );
    expect([book.ways, book.file.story.introduction]).toEqual([
      { 1: ["2"], 2: ["3"], 3: [] },
      ["A foreword. Go to 1.", "More."],
    ]);
  });

  test.each([".\t", ". ", ": "])("may start at a number and %j in their first line", async (mark) => {
    expect(
      (await imported(`1${mark}A hall. Turn to 2.\n2${mark}A stair. Turn to 3.\n3${mark}You have won.\n`))
        .ways,
    ).toEqual({ 1: ["2"], 2: ["3"], 3: [] });
  });

  test("that are missing, repeated or unreached are reported by their numbers", async () => {
    const book = await imported(
      "1\n\nLeft, turn to 2. Right, turn to 99.\n\n2\n\nYou have won.\n\n2\n\nYou are dead.\n\n4\n\nTurn to 1.\n",
    );
    expect(book.findings.map(({ message }) => message)).toEqual([
      'section 2 is there twice; the ways lead to the first, and this one is now "2 copy 2"',
      "nothing leads to section 4",
      "there is no section 99, and a way leads to it from section 1",
    ]);
    expect(book.todos).toEqual(book.findings.map(({ message }) => message));
  });
});

describe("ways", () => {
  test.each([
    "turn to 2",
    "TURN TO 2",
    "Go to **2**",
    "► 2",
    "[2]",
    "siirry kohtaan 2",
    "(turn to 2)",
    "turn\nto 2",
    "turn to\n2",
    "turn to\n\n2",
    "[turn to 2](#two)",
  ])("%j is one", async (way) => {
    const book = await first(`A hall. To run, ${way}. To hide, go to 3.`);
    expect(book.ways[1]).toEqual(["2", "3"]);
    expect(book.labels("1")).toEqual(["To run", "To hide"]);
    expect(book.prose("1")).toEqual(["A hall."]);
    expect(book.todos).toEqual([]);
  });

  test.each([
    ["Will you go left (turn to 2) or right (turn to 3)?", ["Will you go left", "Right"]],
    [
      "Turn to 2 if you want to run, or turn to 3 if you want to hide.",
      ["If you want to run", "If you want to hide"],
    ],
    ["Do you run? Turn to 2.\n\nDo you hide? Turn to 3.", ["Do you run?", "Do you hide?"]],
    ["- Run: turn to 2.\n- Hide. Be quiet. Turn to 3.", ["Run", "Hide. Be quiet"]],
  ])("%j has its labels", async (text, labels) => {
    expect((await first(text)).labels("1")).toEqual(labels);
  });

  test.each([
    ["To go north turn to 2, south 3.", "To go north turn to {-> 2}, south {-> 3}."],
    ["Turn to 2 or 3.", "Turn to {-> 2} or {-> 3}."],
    ["Visit the smith (2), the inn (3).", "Visit the smith ({-> 2}), the inn ({-> 3})."],
    [
      "Will you drink (turn to 2)? If not, it spills. Go on, turn to 3.",
      "Will you drink (turn to {-> 2})? If not, it spills.",
    ],
  ])("%j stays in the prose, and keeps both ways", async (text, prose) => {
    const book = await first(text);
    expect([book.prose("1"), book.ways[1]]).toEqual([[prose], ["2", "3"]]);
  });

  test("the language is set by Finnish ways, and asked for with a phrase of one's own", async () => {
    expect((await first("Siirry kohtaan 2.")).text).toContain("@rules language fi");
    expect((await imported("1\nPasa al 2.\n2\nFin.\n", { links: ["pasa al"] })).todos[0]).toContain(
      "which language",
    );
  });

  test("a lone one is an arrow, and its words are prose", async () => {
    const book = await first("You walk *on* and turn to 2.");
    expect(book.text).toContain("\n-> 2\n");
    expect(book.prose("1")).toEqual(["You walk *on*."]);
  });

  test("another language's phrase is given, and its lack is said", async () => {
    const text = "1\n\nAllez (vite) au 2.\n\n2\n\nFin.\n";
    expect((await imported(text, { links: ["allez (vite) au"] })).ways[1]).toEqual(["2"]);
    expect((await imported(text)).findings).toEqual([
      { code: "no-ways", message: expect.stringContaining("--link") },
    ]);
  });
});

describe("rules", () => {
  const STATS = `Roll one die. Add 6 to this number and enter the total in the SKILL box.

Roll two dice and add 12. This is your STAMINA. If your STAMINA reaches zero, you are dead.`;

  test.each([
    ["Roll one die. If you roll 1-2, turn to 2. If you roll 3–6, turn to 3.", 2 / 6],
    ["Roll two dice. If the total is 7 or less, turn to 2. Otherwise, turn to 3.", 21 / 36],
    ["Roll a die: if you roll a 1, 3 or 4, turn to 2; if you roll 2, 5 or 6, turn to 3.", 3 / 6],
    ["Heitä noppaa. Jos saat 1-5, siirry kohtaan 2. Jos saat 6, siirry kohtaan 3.", 5 / 6],
  ])("%j is a roll", async (text, chance) => {
    const book = await first(text);
    expect(book.todos).toEqual([expect.stringMatching(/^confirm the steps made of "(?:Roll|Heitä)/)]);
    expect(await chanceOf(book)).toBeCloseTo(chance, 12);
  });

  test.each([
    "Roll one die. If you roll 1-2, turn to 2. If you roll 4-6, turn to 3.",
    "Roll one die. If you roll 1-3, turn to 2. If you roll 3-6, turn to 3.",
    "Roll one die and add 1. If you roll 1-2, turn to 2. If you roll 3-6, turn to 3.",
    "Test your Luck. If you are Lucky, you slip by and turn to 2. If you are Unlucky, turn to 3.",
    "Lose 2 STAMINA. Ignore this loss if you wear armour. Turn to 2.",
    "You can drink it or leave it.\n\nGain 4 STAMINA. Turn to 2.",
    "You must eat a meal here. To run, turn to 2. To hide, turn to 3.",
    "Toss a coin. Turn to 2.",
    "The next time you are asked, turn to 2.",
    "Turn to 2. See also 3.",
    "If you have a key, turn to 2.\nORC SKILL 6 STAMINA 5\nIf you win, turn to 3.",
    "If you have the key, turn to 2. If not, turn to 3.",
    "If you ate it, you fall. Lose 2 STAMINA. Turn to 2.",
    "Lose 2 GOLD. Turn to 2.",
    "Go to 2 shops.",
  ])("%j is left to the author", async (text) => {
    const book = await first(text, STATS);
    expect(book.text).not.toMatch(/^@(?:roll|set|call)/m);
    expect(book.todos.filter((todo) => text.includes(/^look at "(.*?)"/.exec(todo)?.[1]))).not.toEqual([]);
    expect(lintGame(book.text).problems.filter(({ code }) => code === "todo").length).toBeGreaterThan(2);
  });

  test("rolled stats and a plain loss are steps", async () => {
    const book = await first("You fall. Lose 14 STAMINA points. Turn to 2.", STATS);
    expect(book.text).toContain("@stat Skill: 1d6 + 6\n@stat Stamina: 2d6 + 12, at 0 -> Death\n");
    expect(await chanceOf(book)).toBeCloseTo(35 / 36, 12);
    expect(book.todos).toContain('confirm the steps made of "Lose 14 STAMINA points."');
  });

  test("a foe's line is a fight, whose rule is to be confirmed", async () => {
    const book = await first("It attacks.\nORC SKILL 12 STAMINA 2\nIf you win, turn to 2.", STATS);
    // One blow wins. It takes half of the Stamina, rounded up, to lose.
    const sums = [1, 2, 3, 4, 5, 6].flatMap((a) => [1, 2, 3, 4, 5, 6].map((b) => a + b));
    const share = (holds) => sums.flatMap((own) => sums.filter((foe) => holds(own - foe))).length;
    const losses = [7, 8, 9, 10, 11, 12].flatMap((skill) => {
      const [won, lost] = [share((edge) => edge + skill > 12), share((edge) => edge + skill < 12)];
      return sums.map((sum) => (lost / (won + lost)) ** Math.ceil((sum + 12) / 2));
    });
    const withNoLuck = { file: readGame(book.text.replace("weight 9 * (Stamina = 2)", "weight 0")).file };
    expect(await chanceOf(withNoLuck)).toBeCloseTo(1 - losses.reduce((a, b) => a + b) / losses.length, 9);
    expect(book.todos).toContain('confirm the steps made of "ORC SKILL 12 STAMINA 2"');
  });

  test("foes in rows are fought in turn, and an escape is the fight's own way out", async () => {
    const { text, ways } = await first(
      "SKILL STAMINA\nFirst ORC 6 5\nSecond ORC 5 4\n\nIf you wish to escape, turn to 3. If you win, turn to 2.",
    );
    expect(text.match(/^@call Combat.*/gm)).toEqual([
      '@call Combat: Foe = "First ORC", Foe Skill = 6, Foe Stamina = 5, Escape -> 3',
      '@call Combat: Foe = "Second ORC", Foe Skill = 5, Foe Stamina = 4, Escape -> 3',
    ]);
    expect(ways[1]).toEqual(["2", "3"]);
  });

  // Two dice are at most 7 to 12 in 21, 26, 30, 33, 35 and 36 of 36 ways.
  test.each([
    ["Test your Luck. If you are Lucky, turn to 2. If you are Unlucky, you drown.", 181 / 216],
    ["Test your Luck. If you are Unlucky, turn to 2. Otherwise, turn to 3.", 35 / 216],
    ["Test your Skill. If you are successful, turn to 2. If you fail, turn to 3.", 181 / 216],
  ])("%j brings in the classic rules", async (text, chance) => {
    const book = await first(text);
    expect(await chanceOf(book)).toBeCloseTo(chance, 12);
    expect(lintGame(book.text).problems.filter(({ code }) => code === "hidden-way")).toEqual([]);
  });

  test("the book says each rule once, and in the author's words where there are some", async () => {
    const printed = async (front) =>
      writeBook((await first("You fall. Lose 2 STAMINA.\nORC SKILL 6 STAMINA 5\nTurn to 2.", front)).file, {
        format: "markdown",
      }).text;
    const [plain, own] = [await printed(""), await printed("The higher Attack Strength deals a wound.")];
    expect([
      plain.match(/2 from|Lose 2 STAMINA/g).length,
      plain.includes("In each round"),
      own.includes("In each round"),
    ]).toEqual([1, true, false]);
  });

  test.each([
    ["SKILL Roll one die. Add 6 to the number and write the total in the SKILL box.", ["Skill: 1d6 + 6"]],
    ["Roll 1 die and note it against your STAMINA.", []],
  ])("%j gives the stats %j", async (front, stats) => {
    expect((await first("Turn to 2.", front)).text.match(/(?<=^@stat ).*/gm) ?? []).toEqual(stats);
  });

  test("an ending's kind is told by its words, or asked", async () => {
    const { text } = await imported(
      "1\nTurn to 2 or 3.\n2\nYou hear its shout of victory. Your life and your quest end here.\n3\nYou ride home rich.\n",
    );
    expect(text).toMatch(/@todo confirm that this is an ending, and a @lose\n+You hear.*\n+@lose/);
    expect(text).toMatch(/@todo no way leads on: is this a @win, a @lose.*\n+You ride/);
    expect((await imported("1\nTurn to 2.\n2\nYou are dead.\n")).text).toMatch(/dead\.\n+@lose/);
  });

  test("while to-dos are left, check folds what may follow from them", async () => {
    const { text } = await imported("1\nTurn to 2.\n2\nYou have won.\n3\nYou are dead.\n4\nYou are dead.\n");
    const codesOf = (story) => lintGame(story).problems.flatMap(({ code }) => (code === "todo" ? [] : code));
    expect([codesOf(text), codesOf(text.replace(/^@todo.*/gm, "")).length]).toEqual([["folded"], 2]);
  });
});

test("a file that is no manuscript is refused by its cause", async () => {
  expect(await refusalOf("Dear Sir,\n\nno.\n")).toContain("no numbered sections");
  expect(await refusalOf("# T\n## 1\n@win\n")).toContain("already");
  expect(await refusalOf("%PDF-1.7\n")).toContain("save it as .docx");
  expect(await refusalOf(Uint8Array.from([...bytesOf("1\n\nh"), 0xe4, 10]))).toContain("line 3 is not UTF-8");
  expect(await refusalOf(new Uint8Array(9 * 2 ** 20).fill(97))).toContain("limit of 8 MiB");
});

test.each([
  "1: It is dark. Turn to 2.\n\n2: You have won.",
  "# 1\n\n- To go on, turn to 2.\n\nSection 2\n\nYou have won.",
])("no-break spaces are spaces, in %j", async (text) =>
  expect((await imported(text.replaceAll(" ", "\u00a0"))).ways).toEqual({ 1: ["2"], 2: [] }),
);
