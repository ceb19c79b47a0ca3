// What is legal in an adventure, but probably a mistake.
import type { ParsedAdventure } from "@pelikone/adventure-parser";
import {
  ATTRIBUTES,
  advance,
  type Challenge,
  type Character,
  challengeChance,
  type Encounter,
  isOver,
  MAX_ATTRIBUTE,
  policyChoice,
  type Rules,
  startGame,
} from "@pelikone/combat-engine";
import type { Problem } from "../../game-file.ts";
import { capitalised } from "../../words.ts";

type Locate = ParsedAdventure["locate"];

function characterWarnings(character: Character, locate: Locate): Problem[] {
  const warnings = ATTRIBUTES.filter(
    (attribute) => character[attribute] < 1 || character[attribute] > MAX_ATTRIBUTE,
  ).map(
    (attribute): Problem => ({
      severity: "warning",
      code: "attribute-range",
      message: `${capitalised(attribute)} is ${character[attribute]}, outside 1-${MAX_ATTRIBUTE}`,
      hint: "it gives the same bonus as the nearest end of that range",
      ...locate(character, attribute),
    }),
  );
  if (character.hp <= character.maxHp) return warnings;
  const message = `hit points are ${character.hp}, over the maximum of ${character.maxHp}`;
  const hint = "hit points come first, then their maximum; are they swapped?";
  return [
    ...warnings,
    { severity: "warning", code: "hp-over-maximum", message, hint, ...locate(character, "hp") },
  ];
}

/** How many attribute choices come before each challenge. The engine counts them, on a walk that cannot be lost. */
function raisesBefore(hero: Character, encounters: Partial<Encounter>[], rules: Rules): number[] {
  const open: Challenge = {
    name: "",
    description: "",
    attribute: "beef",
    level: Number.NEGATIVE_INFINITY,
    damage: 0,
    xp: 0,
    cash: 0,
  };
  const pushovers = encounters.map(({ opponent, challenge }) => ({
    opponent: { ...hero, hp: 1, xp: opponent?.xp ?? 0 },
    challenge: { ...open, xp: challenge?.xp ?? 0 },
  }));
  const game = startGame({ hero, encounters: pushovers }, rules);
  const counts: number[] = [];
  let raises = 0;
  while (!isOver(game)) {
    advance(game, policyChoice(game, "reckless"), { roll: (sides) => sides }, ({ type }) => {
      if (type === "raised") raises++;
      if (type === "challengeBegan") counts.push(raises);
    });
  }
  return counts;
}

function challengeWarnings(
  hero: Character,
  challenge: Challenge,
  raises: number,
  rules: Rules,
  locate: Locate,
): Problem[] {
  if (challengeChance(hero, challenge, rules) > 0) return [];
  const { attribute, level } = challenge;
  const highest = Math.max(
    hero[attribute],
    Math.min(MAX_ATTRIBUTE, hero[attribute] + raises * rules.attributeGain),
  );
  const name = capitalised(attribute);
  const [code, message] =
    challengeChance({ ...hero, [attribute]: highest }, challenge, rules) > 0
      ? ["needs-advancement", `the hero cannot pass level ${level} without raising ${name} first`]
      : ["impassable", `the hero cannot pass level ${level}: ${name} is at most ${highest} by then`];
  const hint = `a roll is d${rules.challengeDie} plus the attribute's bonus; lower the level, or give the hero more ${name}`;
  return [{ severity: "warning", code, message, hint, ...locate(challenge, "level") }];
}

/** Looks at every sound record, also in a file that has errors. */
export function warningsOf(parsed: ParsedAdventure, rules: Rules): Problem[] {
  const { hero, encounters } = parsed.ok ? parsed.adventure : parsed.partial;
  const raises = hero ? raisesBefore(hero, [...encounters], rules) : [];
  return [
    ...(hero ? characterWarnings(hero, parsed.locate) : []),
    ...encounters.flatMap(({ opponent, challenge }, index) => [
      ...(opponent ? characterWarnings(opponent, parsed.locate) : []),
      ...(hero && challenge
        ? challengeWarnings(hero, challenge, raises[index] ?? 0, rules, parsed.locate)
        : []),
    ]),
  ];
}
