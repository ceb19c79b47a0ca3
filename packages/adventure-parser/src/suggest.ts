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

export function keywordHint(given: string, keywords: readonly string[]): string {
  const distances = keywords.map((keyword) => slips(given.slice(0, 20).toLowerCase(), keyword));
  const nearest = Math.min(...distances);
  const names = keywords.map(capitalised);
  if (nearest <= MOST_SLIPS) return `did you mean ${names[distances.indexOf(nearest)]}?`;
  return `write ${names.slice(0, -1).join(", ")} or ${names.at(-1)}`;
}
