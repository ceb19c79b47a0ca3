// A book as data, between its wording and its format. Text stays text here, and each format escapes it.
import type { Span } from "../../story/prose.ts";

/** `isAuthors` for text that may be in another language and direction. A link leads to the part with that id. */
export type Inline = Span & { isAuthors?: boolean; link?: string };
export type Phrase = readonly Inline[];

export type Block =
  | { type: "prose" | "instruction" | "ending"; phrase: Phrase }
  | { type: "list"; items: Phrase[] }
  | { type: "nested"; blocks: Block[] }
  | { type: "table"; head: string[]; rows: Phrase[][] };

/** A chapter at the front, one of the rules that sections call, or a numbered section. */
export interface Part {
  kind: "chapter" | "rule" | "section";
  id: string;
  heading: string;
  blocks: Block[];
}

export interface BookDocument {
  title: string;
  /** The author's, if it is given, and that of our own words. */
  language: string | undefined;
  ownLanguage: string;
  introduction: Block[];
  parts: Part[];
}

type Filling = Phrase | string | number;

const asPhrase = (filling: Filling): Phrase =>
  typeof filling === "object" ? filling : [{ text: String(filling) }];

/** A template whose holes may be phrases. */
export const say = (texts: TemplateStringsArray, ...fillings: Filling[]): Phrase =>
  texts
    .flatMap((text, index) => [{ text }, ...asPhrase(fillings[index] ?? "")])
    .filter(({ text, picture }) => text || picture);

export const authors = (text: string): Phrase => [{ text, isAuthors: true }];
export const strong = (phrase: Phrase): Phrase => phrase.map((inline) => ({ ...inline, isStrong: true }));

/** `last` stands before the last of several. */
export const joined = (phrases: readonly Filling[], between: string, last: string = between): Phrase =>
  phrases.flatMap((phrase, index) => [
    ...(index === 0 ? [] : [{ text: index === phrases.length - 1 ? last : between }]),
    ...asPhrase(phrase),
  ]);

/** The author's words keep their own. */
export const withFirstLetter = (phrase: Phrase, kind: "capital" | "small"): Phrase =>
  phrase.map((inline, index) => {
    const [first = ""] = inline.text;
    const letter = kind === "capital" ? first.toUpperCase() : first.toLowerCase();
    return index > 0 || inline.isAuthors
      ? inline
      : { ...inline, text: letter + inline.text.slice(first.length) };
  });

export const sentence = (clause: Phrase): Phrase =>
  clause.length === 0 ? [] : [...withFirstLetter(clause, "capital"), { text: "." }];

export const instruction = (...sentences: Phrase[]): Block => ({
  type: "instruction",
  phrase: joined(
    sentences.filter((each) => each.length > 0),
    " ",
  ),
});
