// A book as one HTML file, for the screen and for print.
import { directionOf } from "../../story/direction.ts";
import { escapeHtml } from "../embed.ts";
import type { Pictures } from "../pictures.ts";
import type { Block, BookDocument, Inline, Part, Phrase } from "./document.ts";

const STYLE = `
body { max-width: 34em; margin: 0 auto; padding: 2em 1em; font: 1.1rem/1.45 Georgia, "Noto Serif", serif; color: #111; background: #fff; overflow-wrap: break-word; }
h1 { margin: 2em 0 1em; font-size: 2.2em; line-height: 1.15; text-align: center; }
h2, h3 { margin: 1.6em 0 0.4em; break-after: avoid; }
.section h2 { font-size: 1.35em; text-align: center; }
p, ul { margin: 0.45em 0; orphans: 2; widows: 2; }
ul { padding-inline-start: 1.3em; }
li { margin: 0.2em 0; break-inside: avoid; }
.instruction, ul, table { font-family: "Helvetica Neue", Arial, "Noto Sans", sans-serif; font-size: 0.88em; }
.instruction:has(+ ul, + blockquote, + table) { break-after: avoid; }
.ending { font-style: italic; text-align: center; break-before: avoid; }
blockquote { margin: 0.3em 0 0.3em 0.3em; padding-inline-start: 0.9em; border-inline-start: 1px solid #888; }
a { color: inherit; }
img { display: block; max-width: 100%; max-height: 22em; margin: 0.8em auto; }
table { width: 100%; margin: 0.7em 0; border-collapse: collapse; break-inside: avoid; }
th, td { padding: 0.15em 0.4em; border: 1px solid #777; text-align: start; }
#sheet table { table-layout: fixed; }
#sheet td { height: 1.5em; }
:target h2, :target h3 { background: #fdf0c2; }
@page { size: A5; margin: 16mm 15mm; }
@media print {
  body { max-width: none; padding: 0; font-size: 10pt; }
  a { text-decoration: none; }
  #sheet, #before-1, #section-1 { break-before: page; }
  .section, .rule { break-inside: avoid; }
  :target h2, :target h3 { background: none; }
}`;

export function htmlOf(
  { title, language, ownLanguage, introduction, parts }: BookDocument,
  pictures: Pictures,
): string {
  const authorsOwn = `${language ? ` lang="${escapeHtml(language)}"` : ""} dir="${directionOf(language)}"`;
  const wrapped = (tag: string, isOn: boolean | undefined, html: string, attributes = ""): string =>
    isOn ? `<${tag}${attributes}>${html}</${tag}>` : html;

  function inlineOf({ text, isEmphasis, isStrong, isAuthors, link, picture }: Inline): string {
    const words = escapeHtml(text);
    if (picture !== undefined)
      return Object.hasOwn(pictures, picture)
        ? `<img src="${escapeHtml(pictures[picture] as string)}" alt="${words}">`
        : `[${words}]`;
    if (text === "\n") return "<br>";
    const isolated = wrapped("bdi", isAuthors && /[^ -ɏ]/.test(text), words, authorsOwn);
    return wrapped(
      "a",
      link !== undefined,
      wrapped("strong", isStrong, wrapped("em", isEmphasis, isolated)),
      ` href="#${link}"`,
    );
  }
  const phraseOf = (phrase: Phrase): string => phrase.map(inlineOf).join("");
  const rowOf = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => wrapped(tag, true, cell)).join("")}</tr>`;

  function blockOf(block: Block): string {
    if (block.type === "nested")
      return `<blockquote>\n${block.blocks.map(blockOf).join("\n")}\n</blockquote>`;
    if (block.type === "list")
      return `<ul>\n${block.items.map((item) => `<li>${phraseOf(item)}</li>`).join("\n")}\n</ul>`;
    if (block.type === "table")
      return [
        "<table>",
        rowOf("th", block.head.map(escapeHtml)),
        ...block.rows.map((row) => rowOf("td", row.map(phraseOf))),
        "</table>",
      ].join("\n");
    return `<p${block.type === "prose" ? authorsOwn : ` class="${block.type}"`}>${phraseOf(block.phrase)}</p>`;
  }
  const partOf = ({ kind, id, heading, blocks }: Part): string[] => [
    `<section class="${kind}" id="${id}">`,
    wrapped(kind === "rule" ? "h3" : "h2", true, escapeHtml(heading)),
    ...blocks.map(blockOf),
    "</section>",
  ];
  return [
    "<!doctype html>",
    `<html lang="${ownLanguage}">`,
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(title)}</title>`,
    `<style>${STYLE}\n</style>`,
    "<main>",
    `<h1${authorsOwn}>${escapeHtml(title)}</h1>`,
    ...introduction.map(blockOf),
    ...parts.flatMap(partOf),
    "</main>",
    "</html>",
    "",
  ].join("\n");
}
