import { parseStory } from "@pelikone/adventure-parser/story";
import { DEFAULT_RULES, type Encounter } from "@pelikone/combat-engine";
import type { AdventureFile } from "../game-file.ts";
import { type Failure, failure } from "../json.ts";

function settings(values: Record<string, string | number>): string {
  return Object.entries(values)
    .flatMap(([key, value]) =>
      value === "none" || (value === 0 && ["xp", "cash"].includes(key)) ? [] : `${key} ${value}`,
    )
    .join(", ");
}

/** Any text, as a paragraph that the story's reader cannot take for something else. */
const prose = (text: string): string => (/^[\p{L}\p{N}"']/u.test(text) ? text : `\\${text}`);

function sceneOf({ opponent, challenge }: Encounter, rests: boolean): string[] {
  const { name, hp, beef, hammer, weapon, xp, cash } = opponent;
  const test = {
    [challenge.attribute]: challenge.level,
    damage: challenge.damage,
    xp: challenge.xp,
    cash: challenge.cash,
  };
  return [
    ...(rests ? ["@camp"] : []),
    `@fight ${name}: ${settings({ hp, beef, hammer, weapon: weapon.type, xp, cash })}`,
    prose(challenge.description),
    `@challenge ${challenge.name}: ${settings(test)}`,
  ];
}

/** An adventure written as a story, to start from. Comments in it say where the rules differ. */
export function convertAdventure({
  title,
  adventure,
  settings: given,
}: AdventureFile): { ok: true; text: string } | Failure {
  const { hero, encounters } = adventure;
  const { challengeDie, xpPerLevel, restsPerCamp } = { ...DEFAULT_RULES, ...given };
  const { name, beef, brains, hammer, coruba, cash, hitDice } = hero;
  const hp = Math.max(hero.hp, hero.maxHp);
  const hpPerLevel = Math.round((hitDice.count * (hitDice.sides + 1)) / 2);
  const wound = hp > hero.hp ? [`@damage ${hp - hero.hp}`] : [];
  const names = [...encounters.map((_, index) => `Encounter ${index + 1}`), "The End"];
  const text = [
    `# ${title}`,
    "",
    "// In a story a level gives fixed hit points and a whole step of bonus, so the odds differ once the hero advances.",
    '// Delete "deadly yes" for longer battles, and "maxPotions 0" to let the hero buy potions.',
    ...(hero.level > 1 || hero.xp > 0
      ? [
          `// The adventure's hero began at level ${hero.level} with ${hero.xp} xp; a story's begins at level 1.`,
        ]
      : []),
    `@hero ${name}: ${settings({ hp, beef, brains, hammer, coruba, cash, weapon: hero.weapon.type })}`,
    `@rules ${settings({ deadly: "yes", challengeDie, xpPerLevel, hpPerLevel, maxPotions: 0 })}`,
    ...names.flatMap((scene, index) => {
      const encounter = encounters[index];
      const steps = encounter
        ? [...sceneOf(encounter, restsPerCamp > 0), `-> ${names[index + 1]}`]
        : ["@win"];
      return ["", `## ${scene}`, "", ...(index === 0 ? wound : []), ...steps];
    }),
    "",
  ].join("\n");
  const read = parseStory(new TextEncoder().encode(text));
  return read.ok
    ? { ok: true, text }
    : failure("too-large", `the story would not read back: ${read.errors[0]?.message}`);
}
