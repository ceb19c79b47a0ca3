import type { Attribute } from "./attributes.ts";

/** A simple way to play: "reckless" goes straight on; "steady" rests, then buys the best that it can. */
export type Policy = "reckless" | "steady";

export const RAISING_ORDER: Attribute[] = ["hammer", "beef", "coruba", "brains"];

export function isSameChoice(a: object, b: object): boolean {
  for (const key in a) if (a[key as keyof object] !== b[key as keyof object]) return false;
  return true;
}
