// The part of stderr that a beginner needs. A tool puts the error's name first, last or in the middle.
import { stripVTControlCharacters } from "node:util";

const NAMES_AN_ERROR =
  /^[\w.$]*(?:Error|Exception)\b|^Exception in thread|\bERROR: |^SUMMARY: |runtime error|panicked at|Assertion .* failed|^terminate called|^\s*what\(\):/;
/** Python names the place before the error, and Java and the sanitizers after it. */
const PLACE_BEFORE = /^\s*File ".*", line \d+/;
const PLACE_AFTER = /^\s*(?:at (?!java\.base|node:|.*\(node:)|#\d+ .* in (?!__))/;
const MOST_NAMED = 3;
const LAST_LINES = 5;
export const LONGEST_LINE = 300;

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
