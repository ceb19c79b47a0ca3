// Cuts an expression into numbers, dice, names and signs.

import type { Expression } from "@pelikone/story-model";
import { RANGES } from "../adventure/fields.ts";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { part } from "./cells.ts";
import { Misread } from "./diagnostics.ts";
import { EXPRESSION_WORDS } from "./vocabulary.ts";

/** A value, or else a sign or a word in its plain spelling. The last token is an empty sign. */
export interface Token {
  cell: Cell;
  sign?: string;
  value?: Expression;
  /** Whether the story has an item that is named as this word is. */
  isAlsoName?: boolean;
}

export interface Names {
  /** A stat or an item. */
  valueNamed(name: string): Expression | undefined;
  sceneNamed(name: string): number | undefined;
  unknown(name: Cell, isScene: boolean): Misread;
}

const MOST_TOKENS = 400;
const LONGEST_NAME = 200;
const SIGN = /^(?:[<>!=]=|<>|[-+*/=<>(),≤≥≠×÷−–])/;
const SPELLINGS: Record<string, string> = {
  "==": "=",
  "<>": "!=",
  "≠": "!=",
  "≤": "<=",
  "≥": ">=",
  "×": "*",
  "÷": "/",
  "−": "-",
  "–": "-",
};
const WORD = new RegExp(`^(?:${EXPRESSION_WORDS.join("|")})(?![\\p{L}\\p{M}\\p{N}])`, "iu");
export const DICE_OR_NUMBER: RegExp = /^(?:(\d*)d(\d+)|\d+)(?![\p{L}\p{M}\p{N}])/iu;
const UNKNOWN_NAME = /^.+?(?= (?:and|or|mod) | *(?:[-+*/=<>!(),]|$))/i;

/** The longest start of the text that ends with a whole word, and that `find` knows. */
function longest<Found>(
  text: string,
  find: (name: string) => Found | undefined,
): [Found, number] | undefined {
  const ends = [...text.slice(0, LONGEST_NAME).matchAll(/[\p{L}\p{M}\p{N}]+|[^\s(),]/gu)];
  for (const { 0: word, index } of ends.reverse()) {
    const found = find(text.slice(0, index + word.length));
    if (found !== undefined) return [found, index + word.length];
  }
  return undefined;
}

function numberOf([, count, sides]: RegExpExecArray, cell: Cell): Expression {
  const within = (value: number, [min, max]: readonly [number, number], what: string): number => {
    if (value >= min && value <= max) return value;
    throw new Misread(
      "out-of-range",
      cell,
      `${quoted(cell.text)} is out of range`,
      `${what} from ${min} to ${max}`,
    );
  };
  if (sides === undefined)
    return { type: "number", value: within(Number(cell.text), RANGES.amount, "a number is") };
  return {
    type: "dice",
    count: within(Number(count || 1), RANGES.diceCount, "the number of dice is"),
    sides: within(Number(sides), RANGES.diceSides, "a die has sides"),
  };
}

function firstToken(rest: Cell, names: Names, isScene: boolean): Token {
  const { text } = rest;
  const unknown = (): Misread => names.unknown(part(rest, 0, UNKNOWN_NAME.exec(text)?.[0].length), isScene);
  if (isScene) {
    const [scene, length] = longest(text, (name) => names.sceneNamed(name)) ?? [];
    if (scene === undefined) throw unknown();
    return { cell: part(rest, 0, length), value: { type: "visited", scene } };
  }
  const [value, length = 0] = longest(text, (name) => names.valueNamed(name)) ?? [];
  const digits = DICE_OR_NUMBER.exec(text);
  const [plain = ""] = digits ?? WORD.exec(text) ?? SIGN.exec(text) ?? [];
  const isBareFunction = /^(?:min|max|pick)(?![\p{L}\p{M}\p{N}]| *\()/iu.test(text);
  if (value && (length > plain.length || isBareFunction)) return { cell: part(rest, 0, length), value };
  if (/^=[<>]/.test(text))
    throw new Misread(
      "bad-expression",
      rest,
      `${quoted(text.slice(0, 2))} is no comparison`,
      `write ${text[1]}= instead`,
    );
  const cell = part(rest, 0, plain.length);
  if (digits) return { cell, value: numberOf(digits, cell) };
  if (plain !== "")
    return { cell, sign: SPELLINGS[plain] ?? plain.toLowerCase(), isAlsoName: length === plain.length };
  if (/^[\p{L}\p{N}]/u.test(text)) throw unknown();
  const hint = text.startsWith(".")
    ? "all numbers are whole"
    : "the signs are + - * / mod = != < <= > >= not and or";
  throw new Misread("bad-expression", rest, `${quoted(text[0] ?? "")} has no meaning in an expression`, hint);
}

export function tokensOf(whole: Cell, names: Names): Token[] {
  const tokens: Token[] = [];
  for (let rest = whole; rest.text !== ""; ) {
    const token = firstToken(rest, names, tokens.at(-1)?.sign === "visited");
    if (tokens.push(token) > MOST_TOKENS) {
      const message = `the expression has more parts than the limit of ${MOST_TOKENS}`;
      throw new Misread("too-large", rest, message, "work a part of it out first, in a hidden stat");
    }
    rest = part(rest, token.cell.text.length);
  }
  return [...tokens, { cell: part(whole, whole.text.length), sign: "" }];
}
