import { readFileSync } from "node:fs";

export const ralphText = readFileSync(new URL("fixtures/ralph.adv", import.meta.url), "utf8");

/** The example with its lines, counted from 1, replaced; null deletes one. */
export const edited = (changes) =>
  ralphText
    .split("\n")
    .map((line, index) => (index + 1 in changes ? changes[index + 1] : line))
    .filter((line) => line !== null)
    .join("\n");
