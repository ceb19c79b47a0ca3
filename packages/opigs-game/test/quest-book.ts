// A book of the shape that amateur ones have: hubs with chains of keys, side quests that do not matter, a build, and a toll to hoard for.
// One route through it is planted. The benchmarks use it too.
import { FastRandom } from "@pelikone/seeded-rng";

export interface QuestShape {
  seed: number;
  hubs: number;
  /** In each hub: how many chains of keys its door needs, how long each is, and how many quests lead nowhere. */
  chains: number;
  links: number;
  sideQuests: number;
  /** Whether the dangers are fights and tests of rolled Skill, Stamina and Luck. If not, each is a plain roll. */
  hasFights: boolean;
}

export interface QuestBook {
  text: string;
  /** The same book cut down to the planted route, which steady play follows. */
  route: string;
  /** With no fights, no other route is as good, and this is its chance. */
  chance: number;
}

const TALENTS = ["Climbing", "Swimming", "Haggling", "Riddles", "Stealth"];

const HERO = `@stat Skill: 1d6 + 6
@stat Stamina: 2d6 + 12, max initial, at 0 -> Dead
@stat Luck: 1d6 + 6, max initial
@stat Meals: 4
@anytime Eat -> Meal (costs 1 Meals, weight 1000 * (Stamina + 4 <= initial Stamina))`;

const RULES = `## Meal
@set Stamina += 4
@return
## Fight
@takes Foe Skill, Foe Stamina
@let Edge = 2d6 + Skill - 2d6 - Foe Skill
@if Edge > 0 -> Strike
@if Edge < 0 -> Wound
-> Fight
## Strike
- A plain blow -> Blow (set Foe Stamina -= 2)
- Test your luck -> Blow (set Foe Stamina -= 1 + 3 * (2d6 <= Luck), set Luck -= 1, weight 0)
## Blow
@if Foe Stamina > 0 -> Fight
@return
## Wound
- Bear it -> Fight (set Stamina -= 2)
- Test your luck -> Fight (set Stamina -= 3 - 2 * (2d6 <= Luck), set Luck -= 1, weight 1000 * (Stamina = 2))`;

export function questBook({ seed, hubs, chains, links, sideQuests, hasFights }: QuestShape): QuestBook {
  const random = new FastRandom(seed);
  const shuffled = (lines: string[]): string[] =>
    lines
      .map((line) => ({ line, rank: random.roll(1e6) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ line }) => line);
  const scenes: string[] = [];
  const planted: string[] = [];
  const planting = hubs * (chains * links + 2);
  let chance = 1;

  /** A danger of the route, or a far worse one. */
  function danger(isPlanted: boolean): string {
    const deadly = isPlanted ? random.roll(Math.ceil(1000 / planting)) : 300 + random.roll(200);
    const fight = `@call Fight: Foe Skill = ${(isPlanted ? 3 : 9) + random.roll(3)}, Foe Stamina = ${(isPlanted ? 2 : 10) + random.roll(6)}`;
    const test = `@if 2d6 > Luck\n@set Stamina -= ${isPlanted ? 2 : 9}\n@end\n@set Luck -= 1`;
    const step = hasFights ? (random.roll(5) > 1 ? fight : test) : `@roll 1d1000: 1-${deadly} -> Dead`;
    if (isPlanted) {
      planted.push(step);
      chance *= 1 - deadly / 1000;
    }
    return step;
  }

  /** Gives the hub's way to it. A passage leads there, and a side passage back. */
  function room(hub: string, name: string, steps: string[]): string {
    scenes.push(
      [`## Way to ${name}`, ...shuffled([`- Go in -> ${name}`, `- Turn back -> ${hub}`])].join("\n"),
      [`## ${name}`, ...steps, `- Go back -> ${hub}`].join("\n"),
    );
    return `- To ${name} -> Way to ${name}`;
  }

  const talent = TALENTS[random.roll(TALENTS.length) - 1] as string;
  let toll = 0;
  for (let number = 1; number <= hubs; number++) {
    const hub = `Hub ${number}`;
    const ways: string[] = [];
    const keyOf = (chain: number, link: number): string => `Key ${number}x${chain}x${link}`;
    for (let chain = 1; chain <= chains; chain++)
      for (let link = 1; link <= links; link++) {
        const shut = `@if ${link > 1 ? `not ${keyOf(chain, link - 1)} or ` : ""}${keyOf(chain, link)} -> ${hub}`;
        ways.push(
          room(hub, `Room ${number}x${chain}x${link}`, [
            shut,
            danger(true),
            `@gain item ${keyOf(chain, link)}`,
          ]),
        );
      }
    for (let quest = 1; quest <= sideQuests; quest++) {
      const trinket = `Trinket ${number}x${quest}`;
      const found = random.roll(4) === 1 ? ["@gain codeword CURSED"] : [danger(false)];
      ways.push(
        room(hub, `Nook ${number}x${quest}`, [...found, `@gain item ${trinket}`]),
        room(hub, `Shrine ${number}x${quest}`, [`@if not ${trinket} -> ${hub}`, `@drop ${trinket}`]),
      );
    }
    for (const [hoard, isPlanted] of [true, true, false].entries()) {
      const gold = isPlanted ? 40 + random.roll(60) : 20;
      const name = `Hoard ${number}x${hoard}`;
      toll += isPlanted ? gold : 0;
      ways.push(
        room(hub, name, [`@if visited ${name} -> ${hub}`, danger(isPlanted), `@set Gold += ${gold}`]),
      );
    }
    const needs = Array.from({ length: chains }, (_, chain) => keyOf(chain + 1, links)).join(" and ");
    const next = number < hubs ? `Hub ${number + 1}` : "Toll";
    scenes.push(
      [`## ${hub}`, ...shuffled([...ways, `- The door -> Door ${number}`])].join("\n"),
      `## Door ${number}\n@if ${needs} -> ${next}\n-> ${hub}`,
    );
  }
  const head = `# The Quest\n${hasFights ? HERO : ""}\n@stat Gold: 0`;
  const tail = `## Dead\n@lose\n${hasFights ? RULES : ""}`;
  return {
    text: [
      head,
      `## Start\n@choose 2: ${TALENTS.join(", ")}\n-> Hub 1`,
      ...shuffled(scenes),
      `## Toll\n@if CURSED or Gold < ${toll - 10} -> Dead\n@if ${talent} -> Home\n${danger(false)}\n-> Home`,
      "## Home\n@win\n## Unused\n@gain codeword CURSED\n@lose",
      tail,
    ].join("\n"),
    route: [
      head,
      ...planted.map((step, at) => `## Step ${at}\n${step}\n- On -> Step ${at + 1}`),
      `## Step ${planted.length}\n@win`,
      tail,
    ].join("\n"),
    chance,
  };
}
