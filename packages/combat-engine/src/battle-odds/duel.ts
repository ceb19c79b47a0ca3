// Two fighters without their hit points. While nobody is hurt only the turn and the modifier change, and those
// cycles are solved here once, so that a sweep over hit points meets none.
import type { AttackTable } from "../rules/attack-table.ts";
import { type AttackChances, attackChances, type Skill, skillKey } from "./attack-chances.ts";

/** The chances of the ways in which one side ends a run of misses. Each has a pair: from the hero's turn, from the opponent's. */
export interface Exits {
  /** A pair for each amount of damage. */
  readonly toDefender: Float64Array;
  readonly toAttacker: Float64Array;
  readonly kills: Float64Array;
  readonly backfires: Float64Array;
  readonly jams: Float64Array;
}

/** How a run of misses ends. `declines` is the pair of chances that the hero comes to a turn and does not attack. */
export interface Exchange {
  readonly hero: Exits;
  readonly opponent: Exits;
  readonly declines: Float64Array;
  /** A pair for each number of hit points that the opponent has left, and the last for any more. */
  readonly wins: Float64Array;
}

/** (I - stay)^-1 by Gauss-Jordan: how often each state comes up, from each. No row sums past 1, so there is no pivoting. */
function expectedVisits(stay: number[][]): number[][] {
  const size = stay.length;
  const rows = stay.map((chances, a) => [
    ...chances.map((chance, b) => Number(a === b) - chance),
    ...chances.map((_, b) => Number(a === b)),
  ]);
  for (let pivot = 0; pivot < size; pivot++) {
    const pivotRow = rows[pivot];
    for (const row of rows) {
      const factor = row === pivotRow ? 0 : row[pivot] / pivotRow[pivot];
      for (let b = 0; factor !== 0 && b < 2 * size; b++) row[b] = row[b] - factor * pivotRow[b];
    }
  }
  return rows.map((row, a) => row.slice(size).map((value) => value / row[a]));
}

function exitsOf(attacks: AttackChances[], visits: number[][]): Exits {
  const pairs = (chancesOf: (attack: AttackChances) => number[]): Float64Array => {
    const lists = attacks.map(chancesOf);
    const sums = new Float64Array(2 * Math.max(...lists.map((list) => list.length)));
    for (let modifier = 0; modifier < lists.length; modifier++) {
      const list = lists[modifier];
      for (let at = 0; at < 2 * list.length; at++)
        sums[at] = sums[at] + visits[at & 1]?.[modifier] * list[at >> 1];
    }
    return sums;
  };
  return {
    toDefender: pairs((attack) => attack.toDefender),
    toAttacker: pairs((attack) => attack.toAttacker),
    kills: pairs((attack) => [attack.kills]),
    backfires: pairs((attack) => [attack.backfires]),
    jams: pairs((attack) => [attack.jams]),
  };
}

/** The fighters with certain weapons jammed. A mask has a bit for each modifier under which the hero attacks. */
export class Duel {
  readonly hero: AttackChances[];
  readonly opponent: AttackChances[];
  readonly alwaysAttack: number;
  private readonly exchanges: (Exchange | undefined)[] = [];

  constructor(table: AttackTable, hero: Skill, opponent: Skill) {
    this.hero = attackChances(table, hero);
    this.opponent = attackChances(table, opponent);
    this.alwaysAttack = 2 ** this.hero.length - 1;
  }

  /** The visits from each state to each: the hero's turn under each modifier, then the opponent's. */
  visits(mask: number): number[][] {
    const none = this.hero.map(() => 0);
    return expectedVisits([
      ...this.hero.map(({ misses }, modifier) => [...none, ...((mask >> modifier) & 1 ? misses : none)]),
      ...this.opponent.map(({ misses }) => [...misses, ...none]),
    ]);
  }

  exchange(mask: number): Exchange {
    this.exchanges[mask] ??= this.solveExchange(mask);
    return this.exchanges[mask];
  }

  private solveExchange(mask: number): Exchange {
    const count = this.hero.length;
    const entries = this.visits(mask).filter((_, state) => state % count === 0);
    const turns = (attacking: number): number[][] =>
      entries.map((row) =>
        row.slice(0, count).map((visits, at) => (((mask >> at) & 1) === attacking ? visits : 0)),
      );
    const hero = exitsOf(this.hero, turns(1));
    const opponent = exitsOf(
      this.opponent,
      entries.map((row) => row.slice(count)),
    );
    const wins = new Float64Array(Math.max(hero.toDefender.length, opponent.toAttacker.length) + 2);
    for (let at = wins.length - 1; at >= 0; at--) {
      const beyond = wins[at + 2] ?? hero.kills[at & 1] + opponent.backfires[at & 1];
      wins[at] = beyond + (hero.toDefender[at] ?? 0) + (opponent.toAttacker[at] ?? 0);
    }
    return {
      hero,
      opponent,
      wins,
      declines: Float64Array.from(turns(0), (row) => row.reduce((sum, visits) => sum + visits)),
    };
  }
}

/** A battle's duels, by which weapons are jammed. Add `heroJam` or `opponentJam` to an index to follow a jam. */
export interface Matchup {
  readonly duels: Duel[];
  readonly heroJam: number;
  readonly opponentJam: number;
  /** The most damage of one attack. */
  readonly hardest: number;
  /** Whether the table has a death outright or a jam. */
  readonly isDeadly: boolean;
}

const MOST_KNOWN = 1000;
const known = new WeakMap<AttackTable, Map<string, Matchup>>();

export function matchupOf(table: AttackTable, hero: Skill, opponent: Skill): Matchup {
  const matchups = known.get(table) ?? new Map<string, Matchup>();
  known.set(table, matchups);
  const key = `${skillKey(hero)} ${skillKey(opponent)}`;
  if (matchups.size > MOST_KNOWN) matchups.clear();
  if (!matchups.has(key)) matchups.set(key, pairUp(table, hero, opponent));
  return matchups.get(key) as Matchup;
}

function pairUp(table: AttackTable, hero: Skill, opponent: Skill): Matchup {
  const canJam = (skill: Skill): boolean => attackChances(table, skill).some(({ jams }) => jams > 0);
  const [heroes = [], opponents = []] = [hero, opponent].map((skill) =>
    canJam(skill) ? [skill, { ...skill, weaponDamage: 0 }] : [skill],
  );
  const duels = opponents.flatMap((foe) => heroes.map((own) => new Duel(table, own, foe)));
  const lengths = duels
    .flatMap((duel) => [...duel.hero, ...duel.opponent])
    .map(({ toDefender, toAttacker }) => Math.max(toDefender.length, toAttacker.length));
  const isDeadly = table.some(({ effect }) => effect.type === "kill" || effect.type === "jam");
  return { duels, isDeadly, heroJam: 1, opponentJam: heroes.length, hardest: Math.max(...lengths) - 1 };
}
