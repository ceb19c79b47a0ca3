import { capitalised } from "./fields.ts";

const MOST_SLIPS = 2;

/** How many letters must be added, dropped or changed to turn one word into the other. */
function slips(given: string, meant: string): number {
  let row = Array.from({ length: meant.length + 1 }, (_, index) => index);
  for (const letter of given) {
    const next = [(row[0] as number) + 1];
    for (let at = 0; at < meant.length; at++) {
      const changed = (row[at] as number) + Number(letter !== meant[at]);
      next.push(Math.min(changed, (row[at + 1] as number) + 1, (next[at] as number) + 1));
    }
    row = next;
  }
  return row[meant.length] as number;
}

/** The word that was probably meant, if any is near enough. */
export function nearest(given: string, words: readonly string[]): string | undefined {
  const typed = given.slice(0, 60).toLowerCase();
  let [fewest, meant]: [number, string | undefined] = [
    Math.max(MOST_SLIPS, typed.length / 3) + 0.5,
    undefined,
  ];
  for (const word of words) {
    const count = Math.abs(word.length - typed.length) < fewest ? slips(typed, word.toLowerCase()) : fewest;
    if (count < fewest) [fewest, meant] = [count, word];
  }
  return meant;
}

export function keywordHint(given: string, keywords: readonly string[]): string {
  const names = keywords.map(capitalised);
  const meant = nearest(given, names);
  if (meant) return `did you mean ${meant}?`;
  return `write ${names.slice(0, -1).join(", ")} or ${names.at(-1)}`;
}
