import { type Meter, type Solved, withinBudget } from "@pelikone/game-solver";
import { type Causes, noCauses, possible, uncertain } from "../../battle-odds/causes.ts";
import type { Policy } from "../../rules/choosing.ts";
import { challengeChance } from "../challenge.ts";
import { currentEncounter, type Game, type Running } from "../game.ts";
import { policyChoice } from "../policy.ts";
import { type BestPlayOptions, choicesWorthTrying, decide } from "./best-play.ts";
import { type HealthRange, type HealthTable, sizeOf, sums, weighted } from "./health-table.ts";
import type { Danger, Odds } from "./odds.ts";
import { type Edge, stateGraph, type Vertex } from "./state-graph.ts";
import type { BattleEffect } from "./step-effects.ts";
import { TablePool } from "./table-pool.ts";

/** Sums over the heroes who come to a battle or a challenge: of their chances, and of chance times level and cash. */
interface Arrivals {
  chance: number;
  level: number;
  cash: number;
  causes: Causes;
}

/** The chance, by hit points, that a battle ends in a way that has these chances by the damage taken. */
function endsWithin(byDamage: Float64Array): (hp: number) => number {
  let sum = 0;
  const totals = byDamage.map((chance) => (sum += chance));
  return (hp) => totals[Math.min(hp, totals.length) - 1];
}

function addDeaths(game: Running, { effect }: Edge, table: HealthTable, causes: Causes): void {
  if (game.phase === "battle") {
    const { won, killed, backfired } = (effect as BattleEffect).damage;
    const [wins = 0, kills = 0, backfires = 0, all = 0] = weighted(table, [
      ...[won, killed, backfired].map(endsWithin),
      () => 1,
    ]);
    causes.instantKill += kills;
    causes.backfire += backfires;
    // Any battle can be lost by wounds, however unlikely that is.
    causes.wounds = possible(causes.wounds + all - wins - kills - backfires);
    return;
  }
  const { challenge } = currentEncounter(game);
  const chance = challengeChance(game.hero, challenge, game.rules);
  if (chance === 1 || (chance > 0 && challenge.damage === 0)) return;
  const [deaths = 0] = weighted(table, [
    (hp) => (chance === 0 ? 1 : (1 - chance) ** Math.ceil(hp / challenge.damage)),
  ]);
  causes.challenge = possible(causes.challenge + deaths);
}

/** Carries the chances forwards through the graph, noting who arrives and who dies. Twins stay apart, as their cash differs. */
class Sums {
  private readonly tables = new Map<Vertex, HealthTable>();
  private readonly encounters: (Record<"battle" | "challenge", Arrivals> &
    Record<"reach" | "survive" | "hp", number>)[];
  private readonly pool: TablePool;
  private readonly meter: Meter;
  private won = 0;

  constructor(start: Game, root: Vertex, meter: Meter) {
    const nobody = (): Arrivals => ({ chance: 0, level: 0, cash: 0, causes: noCauses() });
    this.meter = meter;
    this.pool = new TablePool(meter);
    this.encounters = start.adventure.encounters.map((_, index) => {
      return {
        battle: nobody(),
        challenge: nobody(),
        reach: Number(index === start.encounter),
        survive: 0,
        hp: 0,
      };
    });
    this.tableOf(root).cells[0] = 1;
  }

  pass(node: Vertex, picks: Uint8Array | undefined): void {
    const table = this.tables.get(node);
    if (!table) return;
    if (node.game.phase === "won") this.won = possible(this.won + sums(table).chance);
    for (const [pick, move] of node.moves.entries()) {
      if (picks) this.followPart(node, move, table, picks, pick);
      else if (pick === 0) this.follow(node, move, table);
    }
    this.tables.delete(node);
    this.pool.give(table);
  }

  result(): { odds: Odds; dangers: Record<"battle" | "challenge", Danger>[] } {
    const mean = (sum: number, chance: number): number | null =>
      chance > Number.MIN_VALUE ? sum / chance : null;
    const danger = ({ chance, level, cash, causes }: Arrivals): Danger => {
      return {
        reach: Math.min(1, chance),
        causes,
        meanLevel: mean(level, chance),
        meanCash: mean(cash, chance),
      };
    };
    const deaths = ({ causes }: Arrivals): number =>
      Math.min(
        1,
        Object.values(causes).reduce((sum, chance) => sum + chance),
      );
    const encounters = this.encounters.map(({ battle, challenge, reach, survive, hp }, index) => ({
      reach: reach || uncertain(this.encounters[index - 1]?.survive ?? 0),
      dieInBattle: deaths(battle),
      dieInChallenge: deaths(challenge),
      meanHp: mean(hp, survive),
    }));
    const risky = encounters.some(({ dieInBattle, dieInChallenge }) => dieInBattle + dieInChallenge > 0);
    return {
      odds: { method: "exact", winProbability: risky ? uncertain(this.won) : this.won, encounters },
      dangers: this.encounters.map(({ battle, challenge }) => ({
        battle: danger(battle),
        challenge: danger(challenge),
      })),
    };
  }

  /** Follows the part of a node's chances that takes its move number `pick`. */
  private followPart(
    node: Vertex,
    move: Edge,
    { box, cells }: HealthTable,
    picks: Uint8Array,
    pick: number,
  ): void {
    const part = this.pool.takeEmpty(box);
    let [isTaken, isEmpty] = [false, true];
    for (let at = 0, size = sizeOf(box); at < size; at++) {
      if (cells[at] === 0) continue;
      isEmpty = false;
      if (picks[at] !== pick) continue;
      part.cells[at] = cells[at];
      isTaken = true;
    }
    if (isTaken || (isEmpty && pick === 0)) this.follow(node, move, part);
    this.pool.give(part);
  }

  private follow({ game }: Vertex, move: Edge, part: HealthTable): void {
    const { effect, to } = move;
    const here = this.encounters[game.encounter];
    if (game.phase === "battle" || game.phase === "challenge") {
      const [arrivals, { chance }] = [here[game.phase], sums(part)];
      arrivals.chance = possible(arrivals.chance + chance);
      arrivals.level += chance * game.hero.level;
      arrivals.cash += chance * game.hero.cash;
      addDeaths(game, move, part, arrivals.causes);
    }
    if (!effect) return;
    this.meter.spend(effect.cost(part.box));
    const target = this.tableOf(to);
    const before = to.game.encounter === game.encounter ? undefined : sums(target);
    effect.push(part, target);
    if (!before) return;
    const after = sums(target);
    here.survive = possible(here.survive + after.chance - before.chance);
    here.hp += after.hp - before.hp;
  }

  private tableOf(node: Vertex): HealthTable {
    if (!this.tables.has(node)) this.tables.set(node, this.pool.takeEmpty(node.lead.box as HealthRange));
    return this.tables.get(node) as HealthTable;
  }
}

/**
 * The exact chances, within 1e-9, of how this game ends under a policy, and for each encounter why heroes die there.
 * A game that is already lost throws.
 */
export function exactOdds(
  game: Game,
  policy: Policy | "best" = "steady",
  budget: BestPlayOptions = {},
): Solved<{ odds: Odds; dangers: Record<"battle" | "challenge", Danger>[] }> {
  if (game.phase === "lost") throw new RangeError("the game is already lost");
  return withinBudget(budget, (meter) => {
    const nodes = stateGraph(
      game,
      policy === "best" ? choicesWorthTrying(budget) : (state) => [policyChoice(state, policy)],
      meter,
    );
    const picksOf = policy === "best" ? decide(nodes, meter).picksOf : undefined;
    const flow = new Sums(game, nodes[0], meter);
    for (const node of nodes) flow.pass(node, picksOf?.get(node.lead));
    return flow.result();
  });
}
