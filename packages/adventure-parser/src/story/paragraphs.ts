// How lines of prose join into paragraphs.
import type { Cell } from "../text/lines.ts";

const WIDE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\u3000-\u303f\uff01-\uff60]/u;

/** A line of dialogue starts a paragraph. */
export const continues = (line: string): boolean => !/^[-–—] /.test(line);

/** Chinese and Japanese have no space where a line breaks, whatever marks of emphasis stand there. */
export function joinedLines(before: string, after: string): string {
  const isUnspaced =
    WIDE.test(/([^*_])[*_]*$/u.exec(before.slice(-8))?.[1] ?? "") &&
    WIDE.test(/[^*_]/u.exec(after)?.[0] ?? "");
  return before + (isUnspaced ? "" : " ") + after;
}

export function paragraphsOf(cells: Cell[]): string[] {
  const paragraphs: string[] = [];
  for (const [index, { line, text: written }] of cells.entries()) {
    const text = written.replace(/^\\/, "");
    const isJoined = cells[index - 1]?.line.number === line.number - 1 && continues(text);
    paragraphs.push(isJoined ? joinedLines(paragraphs.pop() as string, text) : text);
  }
  return paragraphs;
}
