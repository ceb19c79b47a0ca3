// A story that is solved, edited as an author would, and solved again.
import { readFileSync } from "node:fs";
import { parseStory } from "@pelikone/adventure-parser/story";
import { startStory, storyResolver } from "@pelikone/combat-engine/story";
import type { Loop } from "./loops.ts";

const MIDDLE_ROLL = { Skill: 9, Stamina: 19, Luck: 9 };
const FOE = /(?<=^@fight .*hp |^@call .*Foe Stamina = )\d+/gm;

const EDITS: Record<string, (text: string) => string> = {
  prose: (text) => text.replace(/^## .*$/m, "$&\nIt begins to rain.\n"),
  /** The last foe of the first third gets tougher. */
  number(text) {
    const last = [...text.matchAll(FOE)].filter(({ index }) => index < text.length / 3).at(-1);
    if (!last) throw new Error("the first third has no fight");
    return text.replace(FOE, (hp, at) => (at === last.index ? String(Number(hp) + 1) : hp));
  },
};

/** The argument is a policy, an edit or "none", and a path. */
export function storySolve(argument: string): Loop {
  const [policy, edit = "", ...path] = argument.split(" ");
  const text = readFileSync(path.join(" "), "utf8");
  const resolve = storyResolver(policy === "best" ? "best" : "steady");
  function solve(source: string): number {
    const parsed = parseStory(source);
    if (!parsed.ok) throw new Error(`${path} has errors`);
    return Number(
      resolve(startStory(parsed.story, {}, 0, parsed.story.own.stats.length > 0 ? MIDDLE_ROLL : {})).ok,
    );
  }
  const edited = EDITS[edit]?.(text);
  if (edited) solve(text);
  return { steps: 1, once: true, run: () => solve(edited ?? text) };
}
