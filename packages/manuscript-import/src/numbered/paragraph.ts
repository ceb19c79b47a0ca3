import type { Styled } from "../styled.ts";

export interface Paragraph {
  text: Styled;
  kind: "title" | "heading" | "item" | "plain";
  /** Its number in a numbered list, which is not in its text, and how that is written. Items of one `list` are counted together. */
  listed?: { list: string; number: number; label: string } | undefined;
  /** What stands with it and is no part of the prose, such as hidden text or a page's number. */
  notes?: string[] | undefined;
  /** What could not be read faithfully in it. */
  doubts?: string[] | undefined;
}

export interface Manuscript {
  paragraphs: Paragraph[];
  /** What the file says of itself, and no reader sees. */
  notes: string[];
}

/** A number that is typed at the start of a line, as in "12. Text" or "12: Text". */
export function typedNumberOf(
  line: string,
): (NonNullable<Paragraph["listed"]> & { length: number }) | undefined {
  const [whole, number] = /^(\d{1,5})[.):][ \t]+(?=\S)/.exec(line) ?? [];
  return whole
    ? { list: "typed", number: Number(number), label: whole.trim(), length: whole.length }
    : undefined;
}
