// Brings in the classic rules, which most amateur books use and many never state.
import { CLASSIC_RULES } from "@pelikone/opigs-game/author";
import type { Stat } from "./stats.ts";

/** What calls each rule, and what shows that the front matter explains it. */
const RULES = [
  {
    scenes: CLASSIC_RULES.luck,
    call: "@call Test your Luck",
    explained: /\b(?:dice|die)\b[\s\S]{0,300}\bunlucky\b/i,
  },
  {
    scenes: CLASSIC_RULES.skill,
    call: "@call Test your Skill",
    explained: /\btest(?:ing)? your skill\b[\s\S]{0,300}\bdice\b/i,
  },
  {
    scenes: CLASSIC_RULES.combat,
    call: "@call Combat",
    explained: /\battack strength\b[\s\S]{0,600}\bwound/i,
  },
];
const STAT_LINE = /^@stat (\w+): ([^,]+)(.*)$/gm;

export const isClassic = (lines: string[]): boolean =>
  lines.some((line) => RULES.some(({ call }) => line.replace("// ", "").startsWith(call)));

/** A roll that the manuscript gives stands. */
export function withClassicStats(own: Stat[]): Stat[] {
  const classic = Array.from(
    CLASSIC_RULES.stats.matchAll(STAT_LINE),
    ([, name = "", start = "", rest = ""]) => ({
      name,
      start: own.find((stat) => stat.name === name)?.start ?? start,
      staysUnderStart: true,
      killsAtZero: rest.includes("at 0"),
    }),
  );
  return [...classic, ...own.filter(({ name }) => !classic.some((stat) => stat.name === name))];
}

/** A rule that the front matter explains is not printed again. One that is only proposed is a comment, until the author wants it. */
export function classicScenes(lines: string[], front: string): string[] {
  return RULES.flatMap(({ scenes, call, explained }) => {
    const unworded = scenes
      .replace(/(@print rule:\n)[\s\S]*?(?=^@end)/m, "$1")
      .replace(/(?:, by| Fight by) \{-> [^}]*\}\./, ".")
      .replace("..", ".");
    const own = ["", ...(explained.test(front) ? unworded : scenes).split("\n")];
    if (lines.some((line) => line.startsWith(call))) return own;
    return lines.some((line) => line.startsWith(`// ${call}`)) ? own.map((line) => line && `// ${line}`) : [];
  });
}
