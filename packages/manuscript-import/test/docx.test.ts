import { expect, test } from "vitest";
import { docxOf, imported, PICTURE, PNG, paragraph, refusalOf, run, zipOf } from "./helpers.ts";

const BOLD = "<w:b/>";
const plain = (text) => paragraph(run(text));

test("bold numbers start sections, and emphasis and pictures are kept", async () => {
  const book = await imported(
    await docxOf([
      paragraph(run("1", BOLD)),
      paragraph(run("It is ") + run("very ", "<w:i/>") + run("dark*.")),
      paragraph(PICTURE),
      plain("7"),
      paragraph(run("Turn to ") + run("2", BOLD)),
      paragraph(`${run("2", BOLD)}<w:r><w:br/></w:r>${run("@win")}`),
    ]),
    { name: "My book" },
  );
  expect(book.ways).toEqual({ 1: ["2"], 2: [] });
  expect(book.prose("1")).toEqual(["It is *very* dark\\*.", "![A troll](My-book-pictures/1.png)", "7"]);
  expect(book.prose("2")).toEqual(["@win"]);
  expect([...book.pictures]).toEqual([["My-book-pictures/1.png", PNG]]);
});

test.each([true, false])(
  "automatic numbers start sections, and another list does not (alone on a line: %s)",
  async (isAlone) => {
    const section = (text) => (isAlone ? paragraph("", 1) + plain(text) : paragraph(run(text), 1));
    const book = await imported(
      await docxOf([
        section("You see:"),
        paragraph(run("a rope"), 2),
        paragraph(run("a lamp"), 2),
        plain("Turn to 3."),
        section("You have won."),
        section("Turn to 2."),
      ]),
    );
    expect(book.ways).toEqual({ 1: ["3"], 2: [], 3: ["2"] });
    expect(book.prose("1")).toEqual(["You see:", "1. a rope", "2. a lamp"]);
  },
);

test("a damaged or oversized document is refused", async () => {
  const whole = await docxOf([plain("1")]);
  expect(await refusalOf(whole.slice(0, 300))).toContain("it is damaged");
  expect(await refusalOf(await docxOf([], { "word/document.xml": "<a" }))).toContain("it is damaged");
  expect(await refusalOf(await zipOf({ "content.xml": "" }))).toContain("no Word document");
  const large = await docxOf([], { "word/document.xml": new Uint8Array(33 * 2 ** 20) });
  expect(await refusalOf(large)).toContain("limit of 32 MiB");
  // The same, with a directory that says that the first part is small.
  const directory = Buffer.from(large).indexOf("PK\x01\x02");
  new DataView(large.buffer, large.byteOffset).setUint32(directory + 24, 1000, true);
  expect(await refusalOf(large)).toContain("it is damaged");
});

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const level = (format, text, start = 1) =>
  `<w:lvl w:ilvl="0"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const list = (id, definition, more = "") =>
  `<w:num w:numId="${id}"><w:abstractNumId w:val="${definition}"/>${more}</w:num>`;
const PARTS = {
  "word/numbering.xml": `<w:numbering ${W}>${[
    level("decimal", "%1"),
    level("lowerLetter", "%1)"),
    level("none", ""),
    level("upperRoman", "%1.", 4),
  ]
    .map((each, id) => `<w:abstractNum w:abstractNumId="${id + 1}">${each}</w:abstractNum>`)
    .join(
      "",
    )}${[1, 2, 3, 4].map((id) => list(id, id)).join("")}${list(5, 1, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>')}</w:numbering>`,
  "word/styles.xml": `<w:styles ${W}><w:style w:styleId="A"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style><w:style w:styleId="B"><w:basedOn w:val="A"/></w:style></w:styles>`,
};
const having = (properties, runs = "") => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;

test("paragraphs are numbered as Word numbers them, by styles, restarts and accepted changes", async () => {
  const start = having('<w:pStyle w:val="B"/>');
  const moved = having(
    '<w:pStyle w:val="B"/><w:rPr><w:moveFrom/></w:rPr>',
    `<w:moveFrom>${run("Old.")}</w:moveFrom>`,
  );
  const items = [2, 2, 3, 4].map((id) => paragraph(run("So."), id));
  const book = await imported(
    await docxOf(
      [
        start,
        ...items,
        plain("Turn to 2."),
        moved,
        start,
        plain("Turn to 7."),
        paragraph("", 5),
        plain("Turn to 8."),
        start,
        plain("You have won."),
      ],
      PARTS,
    ),
  );
  expect(book.ways).toEqual({ 1: ["2"], 2: ["7"], 7: ["8"], 8: [] });
  expect(book.prose("1")).toEqual(["a) So.", "b) So.", "So.", "IV. So."]);
});

test("fields and drop caps are read, hidden text is a comment, and what cannot be read is a to-do", async () => {
  const field = (text) => `<w:fldSimple w:instr="REF a">${run(text)}</w:fldSimple>`;
  const book = await imported(
    await docxOf([
      paragraph(field("1")),
      having('<w:framePr w:dropCap="drop"/>', run("T")),
      paragraph(
        `${run("he sum is ")}<m:oMath><m:r><m:t>7×6</m:t></m:r></m:oMath>${run(". Turn to ")}${field("2")}`,
      ),
      plain("2"),
      paragraph(run("You have won.") + run(" Turn to 1.", "<w:vanish/>")),
    ]),
  );
  expect([book.ways, book.prose("1"), book.prose("2")]).toEqual([
    { 1: ["2"], 2: [] },
    ["The sum is 7×6."],
    ["You have won."],
  ]);
  expect([book.todos, book.text.includes("// Turn to 1.")]).toEqual([
    [expect.stringContaining("an equation")],
    true,
  ]);
});
