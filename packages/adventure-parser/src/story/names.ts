export const spaced = (text: string): string => text.replace(/\s+/g, " ");

/** What format 1 compares names by: letter case and spacing do not count. */
export const literalKey = (text: string): string => spaced(text).normalize().toLowerCase();

/** Each plain character, and those that a keyboard, a word processor or another alphabet puts in its place. */
const TWINS: Record<string, string> = {
  "'": "‘’‚‛ʼʹ`´′",
  '"': "“”„‟″«»",
  "-": "‐‑‒–—―−",
  a: "аα",
  b: "вβ",
  c: "с",
  e: "еε",
  h: "нη",
  i: "іι",
  j: "ј",
  k: "кκ",
  m: "мμ",
  o: "оο",
  p: "рρ",
  s: "ѕ",
  t: "тτ",
  x: "хχ",
  y: "уυ",
};
const PLAIN = new Map(
  Object.entries(TWINS).flatMap(([plain, twins]) => Array.from(twins, (twin) => [twin, plain] as const)),
);
/** The ellipsis, ligatures, and full-width letters. */
const COMPOUND = /[…\ufb00-\ufb06\uff01-\uff5e]/g;

/** Names with one key look the same to a reader, so they are one name. */
export function nameKey(text: string): string {
  if (/^[ -_a-~]*$/.test(text)) return literalKey(text).replace(/-{2,}/g, "-");
  const visible = text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(COMPOUND, (character) => character.normalize("NFKC"));
  return Array.from(literalKey(visible).trim(), (character) => PLAIN.get(character) ?? character)
    .join("")
    .replace(/-{2,}/g, "-");
}
