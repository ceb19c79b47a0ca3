import { describe, expect, test } from "vitest";
import { embedGame, loadPictures, mapOf, writeBook } from "../src/author/index.ts";
import { directionOf, startSession } from "../src/index.ts";
import { fileOf, read, story, textOf } from "./helpers.ts";

const PNG = Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const plain = (html) =>
  html.replace(/<[^>]*>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const bookOf = (body, request) => writeBook(read(`# T\n${body}\n`), request);

/** As a reader would: by the headings and the numbers that are printed, not by the links' targets. */
function printedWays(html) {
  const parts = [
    ...html.matchAll(/<section class="(?:section|rule)"[^>]*>\n<h[23]>(.*)<\/h[23]>([\s\S]*?)<\/section>/g),
  ];
  return new Map(
    parts.map(([, heading, body]) => [
      heading,
      [
        ...plain(body).matchAll(
          /(?:turn to|go on with|follow|kohtaan|kohdasta|lue) (\d+|(?:Rule|Sääntö) [A-Z]+)/gi,
        ),
      ].map(([, to]) => to),
    ]),
  );
}

describe.each(["sauna", "salt", "moon", "night-train", "one-fight", "deep-keep"])(
  "the book of %s",
  (name) => {
    // In the book's own words, which are the ones that name every way.
    const file = read(textOf(name).replace(/^@print rule:.*?^@end$|^@print [^\n]*/gms, ""));
    const { text, key } = writeBook(file, { seed: 7 });
    const headingOf = (scene) => key.find((each) => each.scene === file.story.scenes[scene].name).heading;

    test.each(["en", "fi"])("in %s has the story's ways, and no others", (language) => {
      const ways = printedWays(
        writeBook({ ...file, story: { ...file.story, language } }, { seed: 7 }).text.replaceAll(
          "Sääntö",
          "Rule",
        ),
      );
      const printed = [...ways].flatMap(([from, targets]) => targets.map((to) => `${from} > ${to}`));
      expect(new Set(printed)).toEqual(
        new Set(mapOf(file).ways.map(({ from, to }) => `${headingOf(from)} > ${headingOf(to)}`)),
      );
      expect([ways.size, headingOf(0)]).toEqual([file.story.scenes.length, "1"]);
    });

    test("links every number to its section, in both formats", () => {
      for (const [, id, shown] of text.matchAll(/<a href="#([^"]*)"><strong>([^<]*)/g))
        expect(text).toMatch(new RegExp(`id="${id}">\n<h.>${shown}<`));
      const markdown = writeBook(file, { format: "markdown", seed: 7 }).text;
      const links = [...markdown.matchAll(/\[\*\*([^*]*)\*\*\]\(#([^)]*)\)/g)];
      expect(links).toHaveLength(text.split("<a href").length - 1);
      for (const [, shown, id] of links) expect(markdown).toContain(`# ${shown} {#${id}}`);
    });

    test("keeps sections that lead to each other apart", () => {
      const gaps = mapOf(file).ways.map(({ from, to }) => Math.abs(headingOf(from) - headingOf(to)));
      expect(gaps.filter((gap) => gap === 1).length).toBeLessThanOrEqual(
        file.story.scenes.length < 15 ? 1 : 0,
      );
    });
  },
);

test("a seed repeats the order, and no scene's name is printed", () => {
  const [first, same, other] = [3, 3, 4].map((seed) => writeBook(fileOf("night-train"), { seed }));
  expect([first.text === same.text, first.text === other.text]).toEqual([true, false]);
  for (const { scene } of first.key) expect(first.text).not.toContain(scene);
});

test("a scene that is named by a number keeps it, unless it is called", () => {
  const { key, renumbered } = bookOf(
    "## Start\n- a -> 400\n- b -> 1\n- c -> 2\n## 400\n@win\n## 1\n@lose\n## 2\n@call 7\n@lose\n## 7\n@return",
  );
  expect(key.map(({ heading, scene }) => `${heading} ${scene}`)).toEqual([
    "Rule A 7",
    "1 1",
    "2 2",
    "400 400",
  ]);
  expect(renumbered).toEqual([{ heading: "Rule A", scene: "7" }]);
});

test.each([
  [
    "@if 2d6 <= Nerve -> 214",
    "Roll two dice. If the total is no more than your NERVE, turn to 214. Otherwise, turn to 214.",
  ],
  [
    "@if not (Nerve > 2 or key) -> 214",
    "If your NERVE is no more than 2 and you do not have key, turn to 214.",
  ],
  [
    "@if key and (Nerve < 2 or visited 214) -> 214",
    "If you have key and (your NERVE is less than 2 or box 1 is ticked), turn",
  ],
  ["@set Nerve -= 2 * (1d4 = 1)", "Roll one 4-sided die. If the number rolled is 1, take 2 from your NERVE."],
  [
    "@set Nerve = (Nerve + 1) * 2 - (3 - Nerve)",
    "Set your NERVE to ((your NERVE plus 1) times 2) minus (3 minus your NERVE).",
  ],
  [
    "@if 2d6 + Nerve > 2d6 -> 214",
    "If a roll of two dice plus your NERVE is more than a roll of two dice, turn",
  ],
  ["@gain codeword owl\n@if owl -> 214", "Note the word OWL. If you have noted the word OWL, turn to 214."],
  ["@roll 1d6: 1-2 -> 214", "Go by the number rolled:\n\n1 to 2: turn to 214.\nAny other: turn to 214."],
])("%j becomes a sentence", (step, said) => {
  expect(plain(bookOf(`@stat Nerve: 7\n## A\n@gain item key\n${step}\n-> 214\n## 214\n@win`).text)).toContain(
    said,
  );
});

test("OPIGS's rules are printed as the story sets them, and only if it has a hero", () => {
  const fight = "## A\n@fight F: hp 3\n@win";
  expect(plain(writeBook(story(fight)).text)).toMatch(/≥ 12Mighty Hitdamage: three 10-sided dice/);
  expect(plain(writeBook(story(`@rules deadly yes, potionHeal 5\n${fight}`)).text)).toMatch(
    /A potion restores 5.*≥ 12Instant Killthe defender dies/s,
  );
  expect(writeBook(fileOf("night-train")).text).not.toMatch(/hit points|Hammer/i);
  expect(writeBook(fileOf("ralph")).ok).toBe(false);
});

test("an author's text stays text in both formats", () => {
  const nasty = "<script>x</script> [a](http://b) `c` $d$ &amp; @e";
  const body = `## A\n${nasty}\n\n1. one\n- ${nasty} -> B\n## B\n@win`;
  const html = bookOf(body).text;
  expect([html.includes("<script"), plain(html).split(nasty).length]).toEqual([false, 3]);
  const markdown = bookOf(body, { format: "markdown" }).text;
  expect(markdown).toContain(String.raw`\<script\>x\</script\> \[a\](http://b) \`c\` \$d\$ \&amp; \@e`);
  expect(markdown).toContain(String.raw`1\. one`);
});

const spans = (text, rules = "") =>
  startSession(read(`# T\n${rules}\n${text}\n## A\n@win`), { id: "", seed: 1 }).opening()[2].spans;

test.each([
  [
    "a *b* **c**",
    [{ text: "a " }, { text: "b", isEmphasis: true }, { text: " " }, { text: "c", isStrong: true }],
  ],
  [
    "_sauna_ and *sauna*ssa",
    [
      { text: "sauna", isEmphasis: true },
      { text: " and " },
      { text: "sauna", isEmphasis: true },
      { text: "ssa" },
    ],
  ],
  ["one\\\ntwo", [{ text: "one" }, { text: "\n" }, { text: "two" }]],
  ["![a *map*](old map.png)", [{ text: "a map", picture: "old map.png" }]],
  ["これは*重要*です", [{ text: "これは" }, { text: "重要", isEmphasis: true }, { text: "です" }]],
  ["*see 2*3*", [{ text: "see 2*3", isEmphasis: true }]],
  ...["2*3*4", "x*y*z", "2 * 3 * 4", "5*(2+3)*4", "snake_case_name", "<b>a</b> [b](c) `d` &amp; *"].map(
    (text) => [text, undefined],
  ),
])("the prose %j", (text, expected) => {
  expect(spans(text)).toEqual(expected);
});

test("a language decides the direction, and whether lines are joined with spaces", () => {
  expect(["ar", "he-IL", "az-Arab", "fi", undefined].map(directionOf)).toEqual([
    "rtl",
    "rtl",
    "rtl",
    "ltr",
    "auto",
  ]);
  expect(spans("雪が\n**「降る」**と。", "@rules language ja")).toEqual([
    { text: "雪が" },
    { text: "「降る」", isStrong: true },
    { text: "と。" },
  ]);
  expect(bookOf("@rules language ar\n## A\nمرحبا\n@win").text).toContain('<p lang="ar" dir="rtl">مرحبا</p>');
});

test("pictures are embedded, and one that cannot be is a warning at its place", () => {
  const names = [
    "art/a.png",
    "gone.png",
    "../up.png",
    "https://example.org/b.png",
    "/etc/c.png",
    "text.png",
    "huge.png",
  ];
  const file = read(`# T\n## A\nFirst line,\n${names.map((name) => `and ![pic](${name})`).join("\n")}\n@win`);
  const files = { "art/a.png": PNG, "text.png": new Uint8Array(20), "huge.png": new Uint8Array(2 ** 21 + 1) };
  const asked = [];
  const { pictures, warnings } = loadPictures(
    file,
    (path) => (asked.push(path) && files[path]) || { problem: "no such file" },
  );
  expect(asked).toEqual(["art/a.png", "gone.png", "text.png", "huge.png"]);
  expect(warnings.map(({ line, column }) => [line, column])).toEqual(
    [5, 6, 7, 8, 9, 10].map((line) => [line, 12]),
  );
  const address = "data:image/png;base64,iVBORw0KGgo=";
  expect(writeBook(file, { pictures }).text.match(/<img[^>]*>/g)).toEqual([
    `<img src="${address}" alt="pic">`,
  ]);
  expect(writeBook(file, { pictures, format: "markdown" }).text.match(/!\[.*?\)/g)).toEqual([
    `![pic](${address})`,
  ]);
  expect(JSON.parse(embedGame("{{pictures}}", file, pictures))).toEqual({ "art/a.png": address });
});

test("a Finnish book has no English of ours", () => {
  const file = read(
    textOf("night-train")
      .replace("@rules", "@hero H: hp 9\n@rules language fi,")
      .replace(
        "## Cards\n",
        "## Cards\n@fight F: hp 2, xp 1, flee -> A Quarrel\n@test beef 3 -> A Quarrel\n@camp\n",
      ),
  );
  const ours = plain(
    writeBook(file).text.replace(/<style>[\s\S]*<\/style>|<p lang[\s\S]*?<\/p>|<h1.*|<title.*/g, ""),
  );
  const labels = [
    ...file.story.scenes.flatMap(({ steps }) => steps.flatMap(({ options = [] }) => options)),
    ...file.story.own.anytime,
  ];
  expect(labels.reduce((rest, { label }) => rest.replace(label, ""), ours)).not.toMatch(
    /\b(?:the|you|your|if|turn|roll|and|of|hp)\b/i,
  );
});
