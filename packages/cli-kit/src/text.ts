// Controls, line separators, and the marks that reorder text on a screen.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const MAX_QUOTED = 60;

/** Users' text made safe for one line of a terminal, character for character. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => (character === "\t" ? " " : "\ufffd"));
}

/** JSON in which no character can act on a terminal. It parses back to the same value. */
export function safeJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, null, indent).replace(UNSAFE, (character) =>
    character === "\n" ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Users' text for a message: in quotes, escaped, and cut short if long. */
export function quote(text: string): string {
  return safeJson(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text);
}

/** A word that a POSIX shell reads back as `text`, even after it is copied from a terminal. */
export function shellWord(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  const octal = (character: string): string =>
    Array.from(Buffer.from(character), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  // A newline would be lost at the end of $(…), so it takes the $'…' form.
  const spelled = (character: string): string =>
    character === "\n" ? "'$'\\n''" : `'"$(printf '${octal(character)}')"'`;
  return `'${text.replaceAll("'", "'\\''").replace(UNSAFE, spelled)}'`;
}

/** "1 hour", "2 hours". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
