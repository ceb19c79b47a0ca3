import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesOf, docxOf, imported, paragraph, run } from "./helpers.ts";

const BITS = [
  ...[
    "turn to 2",
    "Go to 3",
    "[4]",
    "► 1",
    "turn to",
    "Roll one die.",
    "If you roll 1-3,",
    "If you roll 4-6,",
    "Lose 2 SKILL.",
    "Otherwise,",
    "if so",
    "or",
    "and",
    "If you win,",
  ],
  ...[
    "Roll one die and add 6 for your SKILL.",
    "Roll two dice and add 2 for your STAMINA.",
    "\nORC SKILL 6 STAMINA 5\n",
    "1984",
    "2",
    "1.",
  ],
  ...[
    "@win",
    "->",
    "→ 2",
    "- ",
    "##",
    "//",
    "\\",
    "*",
    "**",
    "_",
    "{Skill}",
    "(",
    ")",
    ".",
    "?",
    ",",
    '"',
    "\n",
    "\n\n",
    "\t",
    "\x07",
    "\u2028",
    "日本。",
    "x".repeat(30),
  ],
  ...["[[A]]", "[[go->B]]", "[[", "]]", "<<set $a>>", "(if: $b)", "''", "|"],
];
const text = fc
  .array(
    fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom(...BITS) },
      fc.stringMatching(/^[a-zåäA-Z]{2,8}$/),
      fc.string({ unit: "grapheme", maxLength: 3 }),
    ),
    { maxLength: 25, size: "max" },
  )
  .map((bits) => bits.join(" ").replaceAll("\ufffd", ""));
const sections = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), text), { minLength: 1, maxLength: 5 });

function expectWordsKept(manuscript, story) {
  const wordsOf = (whole) => whole.toLowerCase().match(/[a-zåä]+/g) ?? [];
  const left = wordsOf(story);
  for (const word of wordsOf(manuscript)) {
    expect(left, story).toContain(word);
    left.splice(left.indexOf(word), 1);
  }
}

const FORMS = {
  Markdown: (front, all) =>
    `${front}\n\n${all.map(([number, words]) => `# ${number}\n\n${words}`).join("\n\n")}`,
  Twee: (front, all) =>
    all.map(([number, words]) => `:: ${"ABCDEF"[number - 1]}\n${front} ${words}`).join("\n"),
  Word: (front, all) =>
    docxOf(
      [front, ...all.flat()].map((each) =>
        paragraph(run(String(each).replaceAll("\x07", " "), typeof each === "number" ? "<w:b/>" : "")),
      ),
    ),
};

test.each(Object.keys(FORMS))("any %s manuscript opens, keeps every word, and is not changed", (form) =>
  fc.assert(
    fc.asyncProperty(text, sections, async (front, all) => {
      const bytes = bytesOf(await FORMS[form](front, all));
      const before = bytes.slice();
      const { text: story } = await imported(bytes);
      expectWordsKept([front, ...all.map(([, words]) => words)].join(" "), story);
      expect(bytes).toEqual(before);
    }),
    { seed: Number(process.env.SEED ?? 34), numRuns: Number(process.env.RUNS ?? 60) },
  ),
);

test("a paragraph and a label that are longer than a story's line are kept", async () => {
  const long = "many words ".repeat(2000);
  const manuscript = `1\n\n${long}.\n\nIf ${long}, turn to 2. Or turn to 1.\n\n2\n\nThe end.`;
  const { text: story } = await imported(manuscript);
  expect(story.match(/many/g).length).toBeGreaterThanOrEqual(4000);
});

const MARKED = [
  ...[
    "W.",
    "W?",
    "If W, turn to N.",
    "To W, go to N.",
    "W (turn to N)?",
    "Turn to N.",
    "Turn to N or N.",
    "To W turn to N, W N.",
  ],
  ...[
    "Visit W (N), W (N).",
    "Turn to N if W.",
    "Lose 2 STAMINA for W.",
    "If W, lose 1 LUCK.",
    "\n\nW SKILL 6 STAMINA 5\n\n",
    "\n\n",
  ],
  ...[
    "Test your Luck. If you are Lucky, turn to N. If you are Unlucky, W.",
    "If you wish to escape, turn to N.",
    "If you win, turn to N.",
  ],
  "Roll one die. If you roll 1-2, turn to N. If you roll 3-6, turn to N.",
];

test("a manuscript keeps its words in their order, and every way, with one to-do at most in a section", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(fc.constantFrom(...MARKED), { minLength: 1, maxLength: 6 }), {
        minLength: 4,
        maxLength: 4,
      }),
      fc.infiniteStream(fc.integer({ min: 1, max: 4 })),
      async (all, numbers) => {
        let count = 0;
        const word = () => `Qx${[...String(count++)].map((digit) => "abcdefghij"[digit]).join("")}`;
        const ways = all.map(() => new Set());
        const way = (at) => [numbers.next().value].map((number) => ways[at].add(String(number)) && number);
        const texts = all.map((bits, at) =>
          bits.join(" ").replace(/\b[WN]\b/g, (hole) => (hole === "W" ? word() : way(at))),
        );
        const manuscript = texts.map((text, at) => `# ${at + 1}\n\n${text}`).join("\n\n");
        const book = await imported(manuscript);
        // What a reader sees, on a screen or on paper.
        const shown = book.text.replace(/^(?:@todo|\/\/).*|.*\(unprinted\)$/gm, "");
        expect(shown.match(/Qx[a-j]+/g), book.text).toEqual(manuscript.match(/Qx[a-j]+/g));
        expect(
          all.map((_, at) => book.ways[at + 1]),
          book.text,
        ).toEqual(ways.map((own) => [...own].sort()));
        for (const scene of book.text.split(/^## /m).slice(1))
          expect(scene.split("\n@todo").length).toBeLessThan(3);
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 200) },
  ));
