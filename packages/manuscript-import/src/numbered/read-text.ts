// Reads plain text and Markdown into paragraphs. The two need no telling apart.
import type { Album } from "../album.ts";
import { fromMarkdown } from "../styled.ts";
import { looksLikeFoe } from "./foes.ts";
import { type Manuscript, type Paragraph, typedNumberOf } from "./paragraph.ts";

const METADATA = /^---\n((?:[\w-]+:.*\n|[ -] .*\n)+)(?:---|\.\.\.)\n/;
const HEADING = /^#{1,6} +(.*?)(?: \{#[^{}]*\})?(?: #+)?$/;
const ROW = /^\|.*\|$/;
const UNDERLINE = /^(?:={3,}|[|: ]*-{3}[-|: ]*)$/;
const BULLET = /^[-*+•] +(?=\S)(?!\d+ +-$)/;
const NUMBER_ALONE = /^[*_]*(?:(?:§|section|kohta) *)?\d{1,5}\\?\.?[*_]*\.?$/i;
/** A link within the file shows only its text. */
const ANCHOR = /(?<!!)\[([^[\]]{1,200})\]\(#[^()\s]*\)/g;
/** A text that is wrapped has no longer lines. In any other, a line that ends a sentence ends its paragraph. */
const WRAPPED_WIDTH = 100;

interface Block extends Omit<Paragraph, "text"> {
  lines: string[];
}

function blockOf(line: string): Block | undefined {
  const heading = HEADING.exec(line);
  const [bullet] = BULLET.exec(line) ?? [];
  const listed = typedNumberOf(line);
  if (heading) return { kind: "heading", lines: [heading[1] ?? ""] };
  if (bullet) return { kind: "item", lines: [line.slice(bullet.length)] };
  return listed && { kind: "item", lines: [line.slice(listed.length)], listed };
}

export function paragraphsOfText(whole: string, album: Album): Manuscript {
  const [metadata = "", fields = ""] = METADATA.exec(whole) ?? [];
  const [titleField, title] = /^title: *["']?(.*?)["']?$/m.exec(fields) ?? [];
  const lines = whole
    .slice(metadata.length)
    .replace(/\p{Zs}/gu, " ")
    .replace(ANCHOR, "$1")
    .split(/[\n\f\u2028\u2029]/)
    .map((line) => line.trim());
  const isWrapped =
    lines.includes("", 1) && lines.every((line) => line.length <= WRAPPED_WIDTH || line.includes("--"));
  const blocks: Block[] = title ? [{ kind: "title", lines: [title] }] : [];
  let open: Block | undefined;
  for (const [index, line] of lines.entries()) {
    const last = blocks.at(-1);
    if (/^[-=]{3,}$/.test(line) && lines[index - 1] && last?.lines.length === 1) last.kind = "heading";
    if (line === "" || UNDERLINE.test(line)) {
      open = undefined;
      continue;
    }
    const standsAlone =
      line.startsWith("|") ||
      NUMBER_ALONE.test(line) ||
      HEADING.test(line) ||
      looksLikeFoe(line.replace(/[*_]/g, ""));
    // A wrapped line may start with the number that ends a sentence.
    const endsSentence =
      open?.kind === "plain" &&
      typedNumberOf(line)?.label.endsWith(".") &&
      /\p{Ll}$/u.test(lines[index - 1] ?? "");
    const block = endsSentence ? undefined : blockOf(line);
    if (open && !block && !standsAlone) open.lines.push(line);
    else {
      open = block ?? { kind: "plain", lines: [line] };
      blocks.push(open);
    }
    if (standsAlone || (!isWrapped && /[.!?…]["”’')*_]*$/.test(line))) open = undefined;
  }
  return {
    paragraphs: blocks.map(({ lines, ...block }) => ({
      ...block,
      text: fromMarkdown(
        lines.join(" ").replace(ROW, (row) => row.replaceAll("|", " ")),
        album,
      ),
    })),
    notes: titleField === undefined ? [fields] : [fields.replace(titleField, "")],
  };
}
