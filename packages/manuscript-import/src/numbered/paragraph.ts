import type { Styled } from "../styled.ts";

export interface Paragraph {
  text: Styled;
  kind: "title" | "heading" | "item" | "plain";
  /** Its number in a numbered list, which is not in its text. Items of one `list` are counted together. */
  listed?: { list: unknown; number: number } | undefined;
}

export interface Manuscript {
  paragraphs: Paragraph[];
  /** What the file says of itself, and no reader sees. */
  notes: string[];
  /** Whether a list's numbers may not be those that its author sees. */
  hasRestarts: boolean;
}
