// A battle without its hit points: whose turn it is, modifiers and jams. It is found by trying the real rules.
import { ATTACK_THROW, attackRoll, attackRow, type Fighter, strike } from "../attack.ts";
import type { Throw } from "../dice.ts";
import { type Distribution, totalsOf } from "./distribution.ts";

/** An attack that costs someone hit points. Infinity is a death outright. */
export interface Blow {
  chance: number;
  readonly toHero: number;
  readonly toOpponent: number;
  /** The state that follows. */
  readonly next: number;
}

export interface BattleChain {
  /** For each state; the battle starts in state 0. */
  readonly blows: Blow[][];
  /** `visits[a][b]`: how often, on average, state b comes up between being in state a and the next blow. */
  readonly visits: number[][];
}

interface State {
  heroAttacks: boolean;
  hero: Fighter;
  opponent: Fighter;
}

/** Hit points that only a death outright can use up. */
const PLENTY = 1_000_000;

const knownTotals = new WeakMap<Throw, Distribution>();

function eachTotal(description: Throw, visit: (total: number, chance: number) => void): void {
  const totals = knownTotals.get(description) ?? totalsOf(description);
  knownTotals.set(description, totals);
  for (let k = 0; k < totals.chances.length; k++) visit(totals.first + k, totals.chances[k] as number);
}

function fresh({ hammerBonus, beefBonus, weaponDamage, modifier }: Fighter): Fighter {
  return { hp: PLENTY, hammerBonus, beefBonus, weaponDamage, modifier };
}

function eachAttack(state: State, visit: (after: State, chance: number) => void): void {
  const { heroAttacks } = state;
  eachTotal(ATTACK_THROW, (thrown, rowChance) => {
    const row = attackRow(attackRoll(heroAttacks ? state.hero : state.opponent, thrown));
    eachTotal(row.damage, (damage, damageChance) => {
      const hero = fresh(state.hero);
      const opponent = fresh(state.opponent);
      strike(heroAttacks ? hero : opponent, heroAttacks ? opponent : hero, row, damage);
      visit({ heroAttacks: !heroAttacks, hero, opponent }, rowChance * damageChance);
    });
  });
}

/** (I - stay)^-1 by Gauss-Jordan. Every row of `stay` sums to less than 1, so no pivoting is needed. */
function expectedVisits(stay: number[][]): number[][] {
  const size = stay.length;
  const rows = stay.map((chances, a) =>
    Float64Array.from(
      { length: 2 * size },
      (_, b) => (b % size === a ? 1 : 0) - (b < size ? (chances[b] ?? 0) : 0),
    ),
  );
  for (const [pivot, pivotRow] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivotRow ? 0 : (row[pivot] as number) / (pivotRow[pivot] as number);
      for (let b = 0; factor !== 0 && b < 2 * size; b++)
        row[b] = (row[b] as number) - factor * (pivotRow[b] as number);
    }
  }
  return rows.map((row, a) => Array.from(row.subarray(size), (value) => value / (row[a] as number)));
}

/** What tells the states of one battle apart, as one small number. */
function keyOf({ heroAttacks, hero, opponent }: State): number {
  const part = (fighter: Fighter): number => fighter.weaponDamage * 8 + fighter.modifier + 4;
  return (part(hero) * 256 + part(opponent)) * 2 + Number(heroAttacks);
}

export function battleChain(hero: Fighter, opponent: Fighter): BattleChain {
  const states: State[] = [];
  const indexes = new Map<number, number>();
  const indexOf = (state: State): number => {
    const key = keyOf(state);
    if (!indexes.has(key)) indexes.set(key, states.push(state) - 1);
    return indexes.get(key) as number;
  };
  const lost = (fighter: Fighter): number =>
    fighter.hp > 0 ? PLENTY - fighter.hp : Number.POSITIVE_INFINITY;

  const blows: Blow[][] = [];
  const stay: number[][] = [];
  indexOf({ heroAttacks: true, hero, opponent });
  for (const state of states) {
    const hurts = new Map<number, Blow>();
    const misses: number[] = [];
    eachAttack(state, (after, chance) => {
      const toHero = lost(after.hero);
      const toOpponent = lost(after.opponent);
      const next = indexOf(after);
      // No finite blow comes near 255.
      const key = (next * 256 + Math.min(toHero, 255)) * 256 + Math.min(toOpponent, 255);
      const same = hurts.get(key);
      if (same) same.chance += chance;
      else if (toHero + toOpponent === 0) misses[next] = (misses[next] ?? 0) + chance;
      else hurts.set(key, { chance, toHero, toOpponent, next });
    });
    blows.push([...hurts.values()]);
    stay.push(misses);
  }
  return { blows, visits: expectedVisits(stay) };
}
