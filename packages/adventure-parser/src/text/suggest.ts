import { distance } from "fastest-levenshtein";

const MOST_SLIPS = 2;

/** The word that was probably meant, if any is near enough. */
export function nearest(given: string, words: readonly string[]): string | undefined {
  const typed = given.slice(0, 60).toLowerCase();
  let [fewest, meant]: [number, string | undefined] = [
    Math.max(MOST_SLIPS, typed.length / 3) + 0.5,
    undefined,
  ];
  for (const word of words) {
    const count =
      Math.abs(word.length - typed.length) < fewest ? distance(typed, word.toLowerCase()) : fewest;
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

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
