// The part of stderr that a beginner needs. A tool puts the error's name first, last or in the middle.
import { stripVTControlCharacters } from "node:util";

const NAMES_AN_ERROR =
  /^[\w.$]*(?:Error|Exception)\b|^Exception in thread|\bERROR: |^SUMMARY: |runtime error|panicked at|Assertion .* failed|^terminate called|^\s*what\(\):/;
/** Python names the place before the error, and Java and the sanitizers after it. */
const PLACE_BEFORE = /^\s*File ".*", line \d+/;
const PLACE_AFTER = /^\s*(?:at (?!java\.base|node:|.*\(node:)|#\d+ .* in (?!__))/;
const MOST_NAMED = 3;
const LAST_LINES = 5;
const LONGEST_LINE = 300;

export function essenceOf(stderr: string): string {
  const lines = stripVTControlCharacters(stderr)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "");
  const named = lines.flatMap((line, index) => (NAMES_AN_ERROR.test(line) ? index : []));
  const kept = new Set([...named.slice(0, MOST_NAMED - 1), ...named.slice(-1)]);
  const [first] = named;
  const last = named.at(-1) ?? -1;
  const before = lines.findLastIndex((line, index) => index < last && PLACE_BEFORE.test(line));
  if (before >= 0) kept.add(before).add(before + 1);
  else if (first !== undefined)
    kept.add(lines.findIndex((line, index) => index > first && PLACE_AFTER.test(line)));
  const isShort = lines.length <= LAST_LINES;
  const shown =
    isShort || named.length === 0 ? lines.slice(-LAST_LINES) : lines.filter((_, index) => kept.has(index));
  const cut = shown.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}...` : line));
  return isShort && cut.every((line, index) => line === shown[index])
    ? stderr.slice(-2000)
    : `${cut.join("\n")}\n`;
}

/** How Python, Java, Node, Rust, Go and the sanitizers tell of an error that nothing caught. */
const UNCAUGHT =
  /Traceback \(most recent call last\):|^ {2}File ".*", line \d+$|Exception in thread "main"|^.*:\d+\n.*\n *\^+\n(?=[\s\S]*^Node\.js v\d)|thread '.*panicked at|^panic: |==\d+==ERROR: /m;
/** A program that asks for one line more than the case has, as "Press Enter to exit" does, has not crashed. */
const END_OF_INPUT = /^EOFError\b|NoSuchElementException|ERR_USE_AFTER_CLOSE/;

/** The report of an uncaught error, from its start to the end of the text; empty if there is none. */
export function tracebackIn(text: string): string {
  const start = text.search(UNCAUGHT);
  return start < 0 ? "" : text.slice(start);
}

/** Names the uncaught error that ended a program. */
export function crashIn(status: number, stderr: string): string | undefined {
  const lines = status === 0 ? [] : stripVTControlCharacters(tracebackIn(stderr)).split("\n");
  const line = lines.findLast((each) => NAMES_AN_ERROR.test(each)) ?? lines[0];
  if (!line || END_OF_INPUT.test(line)) return undefined;
  const [name = "an uncaught error"] = /[\w$]*(?:Error|Exception)\b(?! in thread)/.exec(line) ?? [];
  return `it crashed with ${name}`;
}
