import fc from "fast-check";
import { expect } from "vitest";
import { ATTRIBUTES, WEAPON_TYPES } from "../src/index.ts";

export const weapon = (type) => ({ type, description: `a ${type} thing` });

/** Scores of 15 give no bonus. */
export const character = (changes = {}) => ({
  ...{ name: "Someone", beef: 15, brains: 15, hammer: 15, coruba: 15, hp: 20, maxHp: changes.hp ?? 20 },
  ...{ hitDice: { count: 1, sides: 4 }, level: 1, xp: 0, cash: 0, weapon: weapon("none"), ...changes },
});

export const challenge = (changes = {}) => ({
  ...{ name: "Door", description: "", attribute: "beef", level: 0, damage: 0, xp: 0, cash: 0, ...changes },
});

/** Each encounter is [changes to the opponent, changes to the challenge]. */
export const adventure = (hero, ...encounters) => ({
  hero: character(hero),
  encounters: encounters.map(([opponent, test]) => ({
    opponent: character(opponent),
    challenge: challenge(test),
  })),
});

export const scores = (score) => ({ beef: score, brains: score, hammer: score, coruba: score });
export const fighter1 = { ...scores(14), hp: 10, xp: 1, cash: 50, weapon: weapon("wimpy") };
export const ralph = adventure(
  {
    beef: 17,
    brains: 23,
    hammer: 13,
    coruba: 26,
    hp: 10,
    maxHp: 14,
    hitDice: { count: 3, sides: 10 },
    cash: 100,
  },
  [
    { ...scores(1), hp: 1, cash: 1 },
    { attribute: "coruba", level: 1, damage: 1, xp: 1 },
  ],
  [
    { ...scores(2), hp: 2, cash: 2 },
    { attribute: "beef", level: 2, damage: 2, xp: 2, cash: 2 },
  ],
  [
    { ...scores(3), hp: 4, xp: 1, cash: 20 },
    { attribute: "brains", level: 12, damage: 2, xp: 2, cash: 5 },
  ],
  [fighter1, { attribute: "hammer", level: 15, damage: 10, xp: 10, cash: 10 }],
);

/** Runs `use` with dice that give exactly this script, as in "d12=8 d4=1", and fails on a wrong or unused die. */
export function withDice(script, use) {
  const left = script.split(" ").filter(Boolean);
  const result = use({
    roll(sides) {
      const [die, face] = (left.shift() ?? "none").split("=");
      expect(`d${sides}`).toBe(die);
      return Number(face);
    },
  });
  expect(left).toEqual([]);
  return result;
}

/** Seeded dice from a 32-bit counter hash, since the libraries do not import each other. */
export function seededDice(seed) {
  let counter = Math.imul(seed, 0x632be5ab);
  return {
    roll(sides) {
      counter = (counter + 0x9e3779b9) | 0;
      let word = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
      word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
      return Math.floor((((word ^ (word >>> 16)) >>> 0) / 2 ** 32) * sides) + 1;
    },
  };
}

const between = (min, max) => fc.integer({ min, max });
const anyWeapon = fc.constantFrom(...WEAPON_TYPES).map(weapon);

/** Adventures with choices that matter: scores at the edge of a bonus, and cash near the prices. */
export function anyAdventure(maxEncounters, maxHp) {
  const edgy = fc.constantFrom(7, 12, 17, 22, 25, 27, 28);
  const cash = fc.constantFrom(0, 50, 100, 400);
  const hitDice = fc.record({ count: between(1, 2), sides: between(1, 3) });
  const hero = fc.record({
    beef: edgy,
    brains: edgy,
    hammer: edgy,
    coruba: edgy,
    hp: between(1, maxHp),
    maxHp: between(1, maxHp),
    hitDice,
    cash,
  });
  const opponent = fc.record({
    beef: between(1, 28),
    hammer: between(1, 24),
    hp: between(1, maxHp),
    xp: between(0, 8),
    cash,
    weapon: anyWeapon,
  });
  const test = fc.record({
    attribute: fc.constantFrom(...ATTRIBUTES),
    level: between(0, 21),
    damage: between(0, 4),
    xp: between(0, 8),
    cash,
  });
  const encounters = fc.array(fc.tuple(opponent, test), { minLength: 1, maxLength: maxEncounters });
  return fc.tuple(hero, encounters).map(([changes, list]) => adventure(changes, ...list));
}

export const anyRules = fc.record(
  {
    challengeDie: fc.constantFrom(12, 20),
    xpPerLevel: between(8, 12),
    attributeGain: between(0, 3),
    restsPerCamp: between(0, 2),
  },
  { requiredKeys: [] },
);
