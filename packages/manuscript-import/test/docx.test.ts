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
