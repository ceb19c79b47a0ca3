// A book of the shape that published ones have: hundreds of sections that fork and join, arts to choose, loot, and fights by a table.
import { FastRandom } from "@pelikone/seeded-rng";

export interface Shape {
  sections: number;
  /** Whether the stats are rolled and the arts chosen. If not, it has one weak hero. */
  hasEveryHero: boolean;
  /** Every so many sections there is a fight that no way goes round. */
  forcedEvery: number;
}

const ARTS = [
  "Stealth",
  "Forage",
  "Omens",
  "Trails",
  "Salves",
  "Blades",
  "Calm",
  "Glare",
  "Beasts",
  "Charms",
];
const THINGS = ["Loaf", "Tonic", "Lamp", "Rope", "Soap", "Letter", "Gem", "Comb"];
const KEYS = ["Iron Key", "Brass Key", "Pass", "Ring"];
const COLUMNS = ["..-7", "-6..-4", "-3..-1", "0..2", "3..5", "6.."];

function table(name: string, cellOf: (die: number, column: number) => number): string {
  const rows = Array.from(
    { length: 10 },
    (_, die) =>
      `| ${die + 1} | ${COLUMNS.map((_, column) => Math.max(0, cellOf(die, column))).join(" | ")} |`,
  );
  return [`@table ${name}`, `| | ${COLUMNS.join(" | ")} |`, ...rows].join("\n");
}

const RULES = `## Dead
@lose
## Rest
@set Life += Salves
@return
## Sip
@set Life += 4
@return
## Meal
@if not Forage and not Loaf
@set Life -= 3
@else if not Forage
@drop Loaf
@end
@return
## Fight
@takes Foe Skill, Foe Life, -> Flight
-> Round
## Round
@let Edge = Skill + 2 * Blades + 2 * Glare - Foe Skill, Die = 1d10
@set Life -= Wound(Die, Edge), Foe Life -= Blow(Die, Edge)
@if Foe Life <= 0
@return
@end
- Fight on -> Round
- Run -> Flight (needs Flight)
`;

export function longBook({ sections, hasEveryHero, forcedEvery }: Shape): string {
  const random = new FastRandom(sections + forcedEvery);
  const pick = (names: string[]): string => names[random.roll(names.length) - 1] as string;
  function section(number: number): string {
    const next = Math.min(sections, forcedEvery * (Math.floor(number / forcedEvery) + 1));
    const later = (): number => Math.min(next, number + random.roll(12));
    const fight = `@skip Rest\n@call Fight: Foe Skill = ${8 + random.roll(7)}, Foe Life = ${8 + random.roll(14)}`;
    const events = [
      `${fight}, Flight -> ${later()}`,
      fight,
      `@offer ${pick(THINGS.slice(2))}, ${pick(["2 Loaf", "Tonic", "Tonic for 3 Gold"])}`,
      `@gain item ${pick(KEYS)}`,
      `@set Gold += ${random.roll(9)}`,
      `@set Life -= ${random.roll(3)}`,
      "@call Meal",
      `@roll 1d10: 1-${random.roll(3)} -> Dead`,
    ];
    const event = number % forcedEvery === 0 ? fight : (events[random.roll(20) - 1] ?? "");
    const asked = pick([...ARTS, ...KEYS, "Lamp", "Rope", "Gold >= 10"]);
    const ways = [
      `- On -> ${number + 1}`,
      ...(random.roll(3) > 1 ? [`- Aside -> ${later()}`] : []),
      ...(random.roll(4) === 1 ? [`- Secretly -> ${later()} (needs ${asked})`] : []),
    ];
    return [`## ${number}`, `This is section ${number}.`, event, ...ways].join("\n");
  }
  return [
    "# The Long Book",
    `@stat Skill: ${hasEveryHero ? "1d10 + 9" : "10"}`,
    `@stat Life: ${hasEveryHero ? "1d10 + 19" : "20"}, max initial, at 0 -> Dead`,
    "@stat Gold: 0, max 50",
    `@pack Bag: limit 6, ${THINGS.map((thing) => `item ${thing}`).join(", ")}`,
    "@anytime Drink the tonic -> Sip (costs 1 Tonic, needs Life < initial Life)",
    "@always Rest",
    table("Blow", (die, column) => die + 2 * column - 3),
    table("Wound", (die, column) => Math.round(7 - column - die / 2)),
    "## Start",
    hasEveryHero
      ? `@choose 5: ${ARTS.join(", ")}`
      : "@gain item Trails, item Salves, item Blades, item Calm, item Charms",
    "-> 1",
    ...Array.from({ length: sections - 1 }, (_, index) => section(index + 1)),
    `## ${sections}\n@win`,
    // An art that nothing gives would be an unknown name.
    hasEveryHero ? "" : `## Untaught\n@gain ${ARTS.map((art) => `item ${art}`).join(", ")}\n@lose`,
    RULES,
  ].join("\n");
}
