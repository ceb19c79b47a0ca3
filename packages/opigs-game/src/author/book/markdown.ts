// A book as Pandoc's Markdown, from which it makes EPUB and DOCX.
import { directionOf } from "../../story/direction.ts";
import type { Pictures } from "../pictures.ts";
import type { Block, BookDocument, Inline, Phrase } from "./document.ts";

/** All that Pandoc could read as markup, wherever it stands. */
const withoutMarkup = (text: string): string =>
  text.replace(/[\\`*_{}[\]<>#|~^$@&]|-(?=-)|!$/g, "\\$&").replace(/[\p{Cc}\u2028\u2029]/gu, " ");

/** A picture that stands alone in its paragraph gets its description as a caption. */
const NO_CAPTION = "[]{}";

/** And what it reads as a list, a heading or a definition at the start of a line. */
const guarded = (line: string): string =>
  line
    .trimStart()
    .replace(/^[-+:=%(]/, "\\$&")
    .replace(/^(\d+|[a-z]|[ivxlcdm]+)([.)])(?= |$)/i, "$1\\$2");

export function markdownOf(
  { title, language, ownLanguage, introduction, parts }: BookDocument,
  pictures: Pictures,
): string {
  // Pandoc curls quotes in the English way, whatever the language.
  const isEnglish = /^en\b/.test(language ?? ownLanguage);
  const escaped = (text: string): string =>
    isEnglish ? withoutMarkup(text) : withoutMarkup(text).replace(/["']/g, "\\$&");
  function inlineOf({ text, isEmphasis, isStrong, link, picture }: Inline): string {
    if (picture !== undefined)
      return Object.hasOwn(pictures, picture)
        ? `![${escaped(text)}](${pictures[picture]})${NO_CAPTION}`
        : `\\[${escaped(text)}\\]`;
    if (text === "\n") return "\\\n";
    const marks = "*".repeat((isEmphasis ? 1 : 0) + (isStrong ? 2 : 0));
    // Spaces stay outside the marks.
    const marked = escaped(text).replace(/\S(?:.*\S)?/s, (core) => marks + core + marks);
    return link ? `[${marked}](#${link})` : marked;
  }
  /** An empty span keeps two runs of marks apart. */
  const phraseOf = (phrase: Phrase): string =>
    phrase
      .map(inlineOf)
      .reduce(
        (all, next) => all + (/(?<!\\)\*$/.test(all.slice(-2)) && next.startsWith("*") ? "[]{}" : "") + next,
        "",
      )
      .split("\n")
      .map(guarded)
      .join("\n");
  const rowOf = (cells: string[]): string => `| ${cells.map((cell) => cell || "\u00a0").join(" | ")} |`;

  function blockOf(block: Block): string {
    if (block.type === "nested")
      return block.blocks.map(blockOf).join("\n\n").replace(/^/gm, "> ").replace(/^> $/gm, ">");
    if (block.type === "list") return block.items.map((item) => `- ${phraseOf(item)}`).join("\n");
    if (block.type === "table")
      return [
        rowOf(block.head.map(escaped)),
        rowOf(block.head.map(() => "---")),
        ...block.rows.map((row) => rowOf(row.map(phraseOf))),
      ].join("\n");
    return phraseOf(
      block.type === "ending"
        ? block.phrase.map((inline) => ({ ...inline, isEmphasis: true }))
        : block.phrase,
    );
  }
  const direction = directionOf(language) === "rtl" ? ["dir: rtl"] : [];
  const head = [
    "---",
    `title: ${JSON.stringify(guarded(escaped(title)))}`,
    `lang: ${JSON.stringify(language ?? ownLanguage)}`,
    ...direction,
    "---",
  ];
  const body = parts.flatMap(({ kind, id, heading, blocks }) => [
    `${kind === "rule" ? "##" : "#"} ${escaped(heading)} {#${id}}`,
    ...blocks.map(blockOf),
  ]);
  return `${[head.join("\n"), ...introduction.map(blockOf), ...body].join("\n\n")}\n`;
}
