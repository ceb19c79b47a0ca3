import { execFileSync } from "node:child_process";
import { BUILT_IN, readGame } from "@pelikone/opigs-game";
import { writeBook } from "@pelikone/opigs-game/author";
import { expect, test } from "vitest";
import { imported } from "./helpers.ts";

const bookOf = (name) =>
  writeBook(readGame(BUILT_IN.find((each) => each.name === name).text).file, { format: "markdown" }).text;

/** The ways of a printed book, by its anchors, which the importer does not read. */
function waysOf(markdown) {
  const sections = markdown.split(/^# (?=\d+ \{#section-)/m).slice(1);
  return Object.fromEntries(
    sections.map((text) => [
      Number.parseInt(text, 10),
      [...new Set(Array.from(text.matchAll(/\(#section-(\d+)\)/g), ([, to]) => to))].sort(),
    ]),
  );
}

for (const name of ["sauna", "salt", "moon"]) {
  test(`the book of ${name} comes back with its ways`, async () => {
    const book = bookOf(name);
    expect((await imported(book)).ways).toEqual(waysOf(book));
  });

  test.for(["docx", "plain"])(
    `and through Pandoc's %s, ${name} does too`,
    { tags: ["slow"] },
    async (format) => {
      const book = bookOf(name);
      const converted = execFileSync(
        "pandoc",
        ["--from=markdown", `--to=${format}`, "--standalone", "--output=-"],
        { input: book },
      );
      expect((await imported(converted)).ways).toEqual(waysOf(book));
    },
  );
}
