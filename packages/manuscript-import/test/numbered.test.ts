import { findOdds, lintGame } from "@pelikone/opigs-game/author";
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

  test("are numbered as Word saves a list in plain text", async () => {
    expect(
      (await imported("1.\tA hall. Turn to 2.\n2.\tA stair. Turn to 3.\n3.\tYou have won.\n")).ways,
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
    const book = await first(`A hall. To run, ${way}. To hide, go to 3. It is cold.`);
    expect(book.ways[1]).toEqual(["2", "3"]);
    expect(book.labels("1")).toEqual(["To run", "To hide"]);
    expect(book.prose("1")).toEqual(["A hall. It is cold."]);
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

  test("a lone one is an arrow, and its words are prose", async () => {
    const book = await first("You walk *on* and turn to 2.");
    expect(book.text).toContain("\n-> 2\n");
    expect(book.prose("1")).toEqual(["You walk *on*."]);
  });

  test("another language's phrase is given, and its lack is said", async () => {
    const text = "1\n\nAllez (vite) au 2.\n\n2\n\nFin.\n";
    expect((await imported(text, { links: ["allez (vite) au"] })).ways[1]).toEqual(["2"]);
    expect((await imported(text)).todos[0]).toContain("--link");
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
    expect(book.todos).toEqual([]);
    expect(await chanceOf(book)).toBeCloseTo(chance, 12);
  });

  test.each([
    "Roll one die. If you roll 1-2, turn to 2. If you roll 4-6, turn to 3.",
    "Roll one die. If you roll 1-3, turn to 2. If you roll 3-6, turn to 3.",
    "Roll one die and add 1. If you roll 1-2, turn to 2. If you roll 3-6, turn to 3.",
    "Test your Luck. If you are Lucky, turn to 2. If you are Unlucky, turn to 3.",
    "If you have the key, turn to 2. If not, turn to 3.",
    "If you ate it, you fall. Lose 2 STAMINA. Turn to 2.",
    "Lose 2 GOLD. Turn to 2.",
    "Go to 2 shops.",
  ])("%j is left to the author", async (text) => {
    const book = await first(text, STATS);
    expect(book.text).not.toMatch(/^@(?:roll|set)/m);
    expect(book.todos.filter((todo) => text.includes(todo))).not.toEqual([]);
    expect(lintGame(book.text).problems.filter(({ code }) => code === "todo").length).toBeGreaterThan(2);
  });

  test("rolled stats and a plain loss are steps", async () => {
    const book = await first("You fall. Lose 14 STAMINA points. Turn to 2.", STATS);
    expect(book.text).toContain("@stat Skill: 1d6 + 6\n@stat Stamina: 2d6 + 12, at 0 -> Death\n");
    expect(await chanceOf(book)).toBeCloseTo(35 / 36, 12);
    expect(book.todos).toEqual(["nothing leads to section 3"]);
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
    expect(await chanceOf(book)).toBeCloseTo(1 - losses.reduce((a, b) => a + b) / losses.length, 9);
    expect(book.todos).toEqual([
      "nothing leads to section 3",
      expect.stringContaining("fights go by this rule"),
    ]);
  });

  test("an ending's kind is guessed, and marked", async () => {
    const { text } = await first("Left, turn to 2. Right, turn to 3.");
    expect(text).toContain("You have won.\n\n@todo confirm that this is an ending, and a @win\n@win\n");
    expect(text).toContain("You are dead.\n\n@todo confirm that this is an ending, and a @lose\n@lose\n");
  });
});

test("a file that is no manuscript is refused by its cause", async () => {
  expect(await refusalOf("Dear Sir,\n\nno.\n")).toContain("no numbered sections");
  expect(await refusalOf("# T\n## 1\n@win\n")).toContain("already");
  expect(await refusalOf("%PDF-1.7\n")).toContain("save it as .docx");
  expect(await refusalOf(Uint8Array.from([...bytesOf("1\n\nh"), 0xe4, 10]))).toContain("line 3 is not UTF-8");
  expect(await refusalOf(new Uint8Array(9 * 2 ** 20).fill(97))).toContain("limit of 8 MiB");
});
