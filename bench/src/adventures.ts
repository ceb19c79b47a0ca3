// The adventures that are measured. Each function writes a file into the scratch folder, and gives its path.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { repository, scratch } from "./processes.ts";

export const RALPH: string = join(repository, "packages/opigs-game/games/ralph.adv");
export const fixture = (name: string): string => join(repository, "packages/opigs-game/test/fixtures", name);

const ATTRIBUTES = ["Beef", "Brains", "Hammer", "Coruba"];
const WEAPONS = ["None", "Wimpy", "Normal", "Beefy"];

function written(name: string, hero: string, count: number, encounter: (index: number) => string[]): string {
  const path = join(scratch, name);
  writeFileSync(
    path,
    `${[hero, count, ...Array.from({ length: count }, (_, index) => encounter(index)).flat()].join("\n")}\n`,
  );
  return path;
}

/** Ever stronger opponents, with cash to spend and weapons to loot. The levels come evenly, the last before the end. */
export function ladder(count: number, levels: number): string {
  const xpAfter = (encounters: number): number => Math.floor((10 * levels * encounters) / (count - 1));
  return written(`ladder-${count}.adv`, "Hero:17:17:21:17:20:20:3:10:1:0:100:None:Fists", count, (index) => {
    const step = Math.floor((12 * index) / count);
    const [hp, xp] = [6 + 2 * step, xpAfter(index + 1) - xpAfter(index)];
    return [
      `Foe ${index}:${8 + step}:10:${7 + step}:10:${hp}:${hp}:2:12:1:${xp}:60:${WEAPONS[Math.floor(step / 3)]}:A club`,
      "Gate",
      "It is shut.",
      `${ATTRIBUTES[index % 4]}:${6 + (step >> 1)}:3:0:20`,
    ];
  });
}

/** A story that cannot be lost, of three scenes an act: a fork, a fight that gives an item, and a toll. */
export function procession(acts: number): string {
  const path = join(scratch, `procession-${acts}.story`);
  const act = (at: number): string =>
    `## A${at}\nA fork.\n- Fight -> B${at}\n- Pay -> C${at} (costs 2)\n## B${at}\n@fight Foe: hp 9, hammer 1, cash 3\n@gain item key ${at}\n-> C${at}\n## C${at}\n@if key ${at} -> A${at + 1}\n@test beef 12 -> A${at + 1}\n-> A${at + 1}\n`;
  const body = Array.from({ length: acts }, (_, at) => act(at)).join("");
  writeFileSync(path, `# Procession\n@hero Hero: hp 1000000, hammer 28, cash 2\n${body}## A${acts}\n@win\n`);
  return path;
}

/** An adventure that cannot be lost: the hero never backfires, and each opponent falls before it can kill. */
export function parade(count: number): string {
  return written(
    `parade-${count}.adv`,
    "Hero:28:28:28:28:1000000:1000000:1:4:1:0:0:Mega:An axe",
    count,
    (index) => [`Foe ${index}:1:1:1:1:9:9:1:4:1:0:1:None:Teeth`, "Gate", "It is shut.", "Beef:10:1:0:1"],
  );
}

export const DEEP_KEEP: string[] = [
  fixture("deep-keep.story"),
  ..."--set Skill=9 --set Stamina=19 --set Luck=9".split(" "),
];
