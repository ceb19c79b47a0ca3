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

/** A word that a POSIX shell reads back as `text`. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** "1 hour", "2 hours". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
