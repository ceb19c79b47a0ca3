// Lines and tables as text: plain through a pipe, and on a terminal coloured and fitted to its width.
import {
  type Colour,
  type Given,
  printable,
  safeJson,
  siblingBundle,
  stdoutPaint,
  terminalWidth,
  write,
} from "@pelikone/cli-kit";
import type { Line, Span } from "@pelikone/opigs-game";
import type { Report, ReportTable } from "@pelikone/opigs-game/author";
import { clearProgress } from "./progress.ts";
import type * as TextLayout from "./text-layout.ts";

const COLOURS: Record<NonNullable<Line["tone"]>, Colour | undefined> = {
  heading: "bold",
  prose: undefined,
  good: "green",
  bad: "red",
  mild: "yellow",
  quiet: "dim",
  rule: "dim",
};
const WIDEST_TEXT = 90;
const NARROW = 60;
const NAME_WIDTHS = { least: 16, most: 34 };

const paint = stdoutPaint();
const hasWidth = terminalWidth() !== undefined;
const textLayout = (): typeof TextLayout => siblingBundle("text-layout");

export const widthOf = (text: string): number =>
  /^[ -~]*$/.test(text) ? text.length : textLayout().stringWidth(text);

function wrapped(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const [, indent = "", number = "", rest = ""] = /^( *)(\d+ \.+ )?(.*)$/.exec(text) ?? [];
  const lead = (indent + number).slice(0, width >> 1);
  const rows = textLayout()
    .wrapAnsi(rest.replace(/ {4,}/g, "  "), width - lead.length, { hard: true })
    .split("\n");
  return rows.map((row, index) => (index === 0 ? lead : " ".repeat(lead.length)) + row);
}

function healthBar({ hp, maxHp }: NonNullable<Line["health"]>, length: number): string {
  const share = Math.max(0, Math.min(1, hp / maxHp));
  const full = Math.ceil(share * length);
  return (
    paint(share > 0.5 ? "green" : share > 0.25 ? "yellow" : "red", "█".repeat(full)) +
    paint("dim", "░".repeat(length - full))
  );
}

function spanText({ text, isEmphasis, isStrong, picture }: Span, isStyled: boolean): string {
  if (text === "\n" && picture === undefined) return text;
  const words = printable(picture === undefined ? text : `[${text}]`);
  const stars = "*".repeat(Number(isEmphasis ?? 0) + 2 * Number(isStrong ?? 0));
  if (!isStyled) return words.replace(/\S(?:.*\S)?/, (core) => stars + core + stars);
  const leaning = isEmphasis ? paint("italic", words) : words;
  return isStrong ? paint("bold", leaning) : leaning;
}

/** Where there are no styles, emphasis keeps its stars. */
function proseRows(text: string, spans: Span[]): string[] {
  const isStyled = paint("bold", "a") !== "a";
  if (!hasWidth && !spans.some((span) => span.text === "\n" || span.picture !== undefined))
    return [printable(text)];
  const shown = spans.map((span) => spanText(span, isStyled)).join("");
  const width = Math.min(WIDEST_TEXT, (terminalWidth() ?? 0) - 1);
  return (hasWidth ? textLayout().wrapAnsi(shown, width, { hard: true }) : shown).split("\n");
}

/** The rows that a line takes. */
export function rowsOf({ text, tone, health, spans }: Line): string[] {
  if (spans) return proseRows(text, spans);
  if (!hasWidth) return [printable(text)];
  const width = Math.min(WIDEST_TEXT, (terminalWidth() ?? 0) - 1);
  const safe =
    width < NARROW
      ? printable(text)
          .replace(/^ {8}/, "  ")
          .replace(/^( *\d+) \.{10}/, "$1 .")
      : printable(text);
  const rows = tone === "rule" || /^ _+$/.test(safe) ? [safe.slice(0, width)] : wrapped(safe, width);
  const [colour, length] = [tone && COLOURS[tone], width < NARROW ? 8 : 16];
  const gap = Math.min(width, 79) - length - widthOf(rows.at(-1) ?? "");
  const bar = health && gap > 0 ? " ".repeat(gap) + healthBar(health, length) : "";
  return rows.map(
    (row, index) => (colour ? paint(colour, row) : row) + (index === rows.length - 1 ? bar : ""),
  );
}

function fitted(text: string, width: number): string {
  let kept = Array.from(text).slice(0, 2 * width + 1);
  while (kept.length > 1 && widthOf(kept.join("")) > width) kept = [...kept.slice(0, -2), "…"];
  return kept.join("") + " ".repeat(Math.max(0, width - widthOf(kept.join(""))));
}

/** Names are shortened first, then columns are dropped by rank, and what room is left goes to the bars. */
function tableRows({ columns: all, rows }: ReportTable): string[] {
  const room = (terminalWidth() ?? Number.POSITIVE_INFINITY) - 1;
  let columns = all.flatMap((column, index) => {
    const widest = rows.reduce(
      (most, { cells }) => Math.max(most, widthOf(printable(cells[index] ?? ""))),
      0,
    );
    return widest === 0
      ? []
      : {
          ...column,
          index,
          width: Math.max(
            column.heading.length,
            hasWidth ? Math.min(widest, NAME_WIDTHS.most) : Math.min(widest, 60),
          ),
        };
  });
  const spare = (): number => room - columns.reduce((sum, { width }) => sum + width + 2, -2);
  while (spare() < 0) {
    const name = columns.filter(({ isText }) => isText).sort((a, b) => b.width - a.width)[0];
    const dropped = columns.filter(({ rank }) => rank).sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0))[0];
    if (name && name.width > (dropped ? NAME_WIDTHS.least + (dropped.rank === 1 ? -4 : 8) : 4)) name.width--;
    else if (dropped) columns = columns.filter((column) => column !== dropped);
    else break;
  }
  const row = (cells: string[]): string =>
    columns
      .map(({ index, width, isText }) =>
        isText ? fitted(printable(cells[index] ?? ""), width) : (cells[index] ?? "").padStart(width),
      )
      .join("  ");
  const bars = hasWidth ? Math.min(16, spare() - 1) : 0;
  const body = rows.map(({ cells, bar = 0 }) =>
    `${row(cells)} ${bars > 3 && bar > 0 ? paint(bar === 1 ? "red" : "yellow", "█".repeat(Math.round(bar * bars))) : ""}`.trimEnd(),
  );
  return rows.length > 0 ? [paint("dim", row(all.map(({ heading }) => heading)).trimEnd()), ...body] : [];
}

export function printRows(rows: string[]): void {
  clearProgress();
  write(rows.map((row) => `${row}\n`).join(""));
}

export function printReport(report: Report): void {
  printRows(report.flatMap((part) => ("rows" in part ? tableRows(part) : rowsOf(part))));
}

/** Prints what was found as a report, or as JSON, and gives the exit status. */
export function printFinding<Found extends { ok: true }>(
  found: Found,
  report: (found: Found) => Report,
  asJson: Given,
): number {
  if (asJson) printRows([safeJson({ ...found, ok: undefined })]);
  else printReport(report(found));
  return 0;
}
