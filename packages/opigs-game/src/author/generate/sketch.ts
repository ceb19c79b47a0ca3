// Rolls everything about an adventure except how hard it is.
import {
  type Adventure,
  ATTRIBUTES,
  attributeBonus,
  type Character,
  type Encounter,
  MAX_ATTRIBUTE,
  type Rules,
  rollHero,
  rollHitDice,
  WEAPON_TYPES,
  type WeaponType,
} from "@pelikone/combat-engine";
import type { RandomSource } from "@pelikone/seeded-rng";
import { CREATURES, HERO_NAMES, HERO_TITLES, OBSTACLES, PLACES, TRAITS, WEAPONS } from "./names.ts";

/** An adventure for each difficulty from 0 to 1. */
export type Sketch = (difficulty: number) => Adventure;

/** More levels would only slow the solver. */
const MOST_LEVELS = 5;

function pick<Item>(random: RandomSource, items: readonly Item[]): Item {
  return items[random.below(items.length)] as Item;
}

/** Deals every item once before any comes again. */
function deck<Item>(random: RandomSource, items: readonly Item[]): () => Item {
  let left: Item[] = [];
  return () => {
    if (left.length === 0) left = [...items];
    return left.splice(random.below(left.length), 1)[0] as Item;
  };
}

export function rollNamedHero(random: RandomSource): Character {
  return rollHero(random, () => `${pick(random, HERO_NAMES)} the ${pick(random, HERO_TITLES)}`);
}

export function rollSketch(hero: Character, count: number, rules: Rules, random: RandomSource): Sketch {
  const [trait, creature, place, attributeOf] = [
    deck(random, TRAITS),
    deck(random, CREATURES),
    deck(random, PLACES),
    deck(random, ATTRIBUTES),
  ];
  const totalXp = rules.xpPerLevel * Math.min(MOST_LEVELS, 0.4 * count);
  const xpAt = (half: number): number =>
    Math.floor((totalXp * (half + 1)) / (2 * count)) - Math.floor((totalXp * half) / (2 * count));

  function rollEncounter(index: number): (difficulty: number) => Encounter {
    const progress = (index + 1) / count;
    // Each number climbs at its own pace, so the win chance falls in small steps.
    const lever = (low: number, high: number): ((difficulty: number) => number) => {
      const pace = (0.5 + progress) * (0.7 + 0.6 * random.random());
      const head = random.random();
      return (difficulty) => Math.min(high, Math.floor(low + head + (high - low) * pace * difficulty));
    };
    const [attribute, hitDice] = [attributeOf(), rollHitDice(random)];
    const [obstacle, description] = pick(random, OBSTACLES[attribute]);
    const type = WEAPON_TYPES[Math.floor(random.random() * (1 + 3 * progress))] as WeaponType;
    const opponent = {
      name: `The ${trait()} ${creature()}`,
      brains: random.roll(20),
      coruba: random.roll(20),
      hitDice,
      level: 1 + Math.floor(MOST_LEVELS * progress * random.random()),
      xp: xpAt(2 * index),
      cash: 5 * random.roll(20),
      weapon: { type, description: pick(random, WEAPONS[type]) },
    };
    const challenge = {
      name: `${obstacle} ${place()}`,
      description,
      attribute,
      xp: xpAt(2 * index + 1),
      cash: 5 * random.below(10),
    };
    const hardestPassable = Math.max(0, rules.challengeDie + attributeBonus(hero[attribute]));
    const [beef, hammer, hp] = [lever(1, MAX_ATTRIBUTE), lever(1, 24), lever(1, 60)];
    const [level, damage] = [lever(Math.min(1, hardestPassable), hardestPassable), lever(0, 15)];
    return (at) => ({
      opponent: { ...opponent, beef: beef(at), hammer: hammer(at), hp: hp(at), maxHp: hp(at) },
      challenge: { ...challenge, level: level(at), damage: damage(at) },
    });
  }

  const encounters = Array.from({ length: count }, (_, index) => rollEncounter(index));
  return (difficulty) => ({ hero, encounters: encounters.map((encounterAt) => encounterAt(difficulty)) });
}
