import { CliError, causeOf } from "@pelikone/cli-kit";

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}

/** Whether the text is wrong already, rather than unfinished. */
function isPastSaving(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    const position = / at position (\d+)( \(line \d+ column \d+\))?$/.exec(causeOf(error))?.[1];
    return position ? Number(position) < text.length : !causeOf(error).startsWith("Unexpected end");
  }
}

/** Node names the place of only some syntax errors, so this bisects for it. */
function soundLength(text: string): number {
  if (!isPastSaving(text)) return text.length;
  let [sound, broken] = [0, text.length];
  while (broken - sound > 1) {
    const middle = Math.floor((sound + broken) / 2);
    if (isPastSaving(text.slice(0, middle))) broken = middle;
    else sound = middle;
  }
  return sound;
}

/** JSON in UTF-8 or UTF-16. A syntax error is named by line and column. */
export function parseJson(bytes: Uint8Array, path: string): unknown {
  const text = decode(bytes);
  try {
    return JSON.parse(text);
  } catch {
    const at = soundLength(text);
    let [line, lineStart] = [1, 0];
    for (let end = text.indexOf("\n"); end >= 0 && end < at; end = text.indexOf("\n", end + 1)) {
      [line, lineStart] = [line + 1, end + 1];
    }
    const cause = at < text.length ? `unexpected ${JSON.stringify(text[at])}` : "it ends too soon";
    throw new CliError(`${path}:${line}:${at - lineStart + 1}: this is not JSON: ${cause}`);
  }
}
