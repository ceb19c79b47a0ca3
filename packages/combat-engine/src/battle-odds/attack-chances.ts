// All that one fighter's attack can do, found by trying the real rules on every face and every total.
import { attackRoll, attackRow, type Fighter, strike } from "../rules/attack.ts";
import { ATTACK_DIE, type AttackEffect, type AttackTable } from "../rules/attack-table.ts";
import { type Distribution, totalsOf } from "./distribution.ts";

/** The chances of one attack. They sum to 1. */
export interface AttackChances {
  /** By the amount of damage. */
  readonly toDefender: number[];
  readonly toAttacker: number[];
  kills: number;
  backfires: number;
  jams: number;
  /** Nobody is hurt. By the index of the modifier that the defender is left with. */
  readonly misses: number[];
}

export type Skill = Pick<Fighter, "hammerBonus" | "beefBonus" | "weaponDamage">;

/** Hit points that only a death outright can use up. */
const PLENTY = 1e9;
const NO_DICE: Distribution = { first: 0, chances: Float64Array.of(1) };

const knownTotals = new WeakMap<AttackEffect, Distribution>();
const knownAttacks = new WeakMap<AttackTable, Map<string, AttackChances[]>>();

/** Every modifier that can be pending, 0 first. */
export function modifiersOf(table: AttackTable): number[] {
  return [...new Set([0, ...table.flatMap(({ effect }) => (effect.type === "modify" ? effect.amount : []))])];
}

export function skillKey({ hammerBonus, beefBonus, weaponDamage }: Skill): string {
  return `${hammerBonus} ${beefBonus} ${weaponDamage}`;
}

function diceOf(effect: AttackEffect): Distribution {
  if (effect.type !== "wound") return NO_DICE;
  if (!knownTotals.has(effect)) knownTotals.set(effect, totalsOf(effect.dice));
  return knownTotals.get(effect) as Distribution;
}

function add(chances: number[], index: number, chance: number): void {
  while (chances.length <= index) chances.push(0);
  chances[index] = chances[index] + chance;
}

function chancesWith(table: AttackTable, skill: Skill, modifier: number, modifiers: number[]): AttackChances {
  const { hammerBonus, beefBonus, weaponDamage } = skill;
  const fresh = (pending: number): Fighter => ({
    hp: PLENTY,
    hammerBonus,
    beefBonus,
    weaponDamage,
    modifier: pending,
  });
  const misses = modifiers.map(() => 0);
  const found: AttackChances = { toDefender: [0], toAttacker: [0], kills: 0, backfires: 0, jams: 0, misses };
  for (let face = 1; face <= ATTACK_DIE; face++) {
    const { effect } = attackRow(table, attackRoll(fresh(modifier), face));
    const { first, chances } = diceOf(effect);
    for (let k = 0; k < chances.length; k++) {
      const attacker = fresh(modifier);
      const defender = fresh(0);
      const chance = chances[k] / ATTACK_DIE;
      strike(attacker, defender, effect, first + k);
      const [hurt, hit] = [attacker.hp !== PLENTY, defender.hp !== PLENTY];
      const jammed = attacker.weaponDamage !== weaponDamage;
      if (
        +hurt + +hit + +jammed + +(defender.modifier !== 0) > 1 ||
        Math.max(attacker.hp, defender.hp) > PLENTY
      )
        throw new RangeError("the solvers need every attack to have one effect, and none to heal");
      if (defender.hp <= 0) found.kills += chance;
      else if (attacker.hp <= 0) found.backfires += chance;
      else if (hit) add(found.toDefender, PLENTY - defender.hp, chance);
      else if (hurt) add(found.toAttacker, PLENTY - attacker.hp, chance);
      else if (jammed) found.jams += chance;
      else add(misses, modifiers.indexOf(defender.modifier), chance);
    }
  }
  return found;
}

/** The chances of an attack under each of `modifiersOf(table)`. */
export function attackChances(table: AttackTable, skill: Skill): AttackChances[] {
  const known = knownAttacks.get(table) ?? new Map<string, AttackChances[]>();
  knownAttacks.set(table, known);
  const key = skillKey(skill);
  if (!known.has(key)) {
    const modifiers = modifiersOf(table);
    known.set(
      key,
      modifiers.map((modifier) => chancesWith(table, skill, modifier, modifiers)),
    );
  }
  return known.get(key) as AttackChances[];
}
