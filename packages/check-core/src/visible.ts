const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };
const WIDTH = 90;
const CONTEXT = 40;

/** Text with every character that cannot be seen, or told from a space, spelled out. */
export function visible(text: string): string {
  return text.replace(/[\\\p{C}\p{Default_Ignorable_Code_Point}]|[^\S ]/gu, (character) => {
    return ESCAPES[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`;
  });
}

/** One short line of visible text, in quotes. */
export function excerpt(text: string, from = 0): string {
  const cut = text.length > from + WIDTH ? "..." : "";
  return `${from > 0 ? "..." : ""}"${visible(text.slice(from, from + WIDTH))}"${cut}`;
}

/** Two lines, one above the other, and a caret where they part. */
export function differenceLines(expected: string, actual: string): string[] {
  let same = 0;
  while (same < expected.length && expected[same] === actual[same]) same++;
  const from = same < WIDTH ? 0 : same - CONTEXT;
  const shown = (line: string): string => (line === "" ? "(no line)" : excerpt(line, from));
  const caret = `${" ".repeat(excerpt(actual.slice(0, same), from).length - 1)}^`;
  return [
    `expected: ${shown(expected)}`,
    `got:      ${shown(actual)}`,
    ...(expected && actual ? [`          ${caret}`] : []),
  ];
}
