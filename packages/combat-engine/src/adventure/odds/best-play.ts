import { type Budget, type Meter, type Solved, TIE, withinBudget } from "@pelikone/game-solver";
import { isSameChoice } from "../../rules/choosing.ts";
import { type Choice, choicesOf } from "../choices.ts";
import type { Game } from "../game.ts";
import { policyChoice } from "../policy.ts";
import { UNHARMED } from "./effects.ts";
import { type HealthRange, type HealthTable, lastLiving, rowStart, sizeOf } from "./health-table.ts";
import { stateGraph, stateKey, type Vertex } from "./state-graph.ts";
import { TablePool } from "./table-pool.ts";

/** For each health in the box, which of the choices is best. */
export interface Decision {
  readonly box: HealthRange;
  readonly choices: Choice[];
  readonly picks: Uint8Array;
}

/** Best play from one game onwards. Its contents are private; it can be posted to a worker thread. */
export interface Plan {
  readonly departuresFromSteady: ReadonlyMap<string, unknown>;
}

/** A budget, and a way to need far less of it. */
export interface BestPlayOptions extends Partial<Budget> {
  /** Raises attributes as steady does, and weighs only the rest. The chances are then a lower bound for the best. */
  readonly raisesSteadily?: boolean | undefined;
}

/** Steady's choice comes first. A rest or a better weapon for nothing can never hurt, so it has no rivals. */
export function choicesWorthTrying({ raisesSteadily }: BestPlayOptions): (game: Game) => Choice[] {
  return (game) => {
    const steady = policyChoice(game, "steady");
    if (steady.type === "rest" || steady.type === "take" || (steady.type === "raise" && raisesSteadily))
      return [steady];
    // Steady goes on only when there is nothing else to do.
    if (steady.type === "go") return [steady];
    return [steady, ...choicesOf(game).filter((choice) => !isSameChoice(choice, steady))];
  };
}

/** Writes the best of the outcomes into `values`, and gives the picks if any departs from the first. */
function bestOf(
  [steady, ...rivals]: [HealthTable, ...HealthTable[]],
  values: HealthTable,
): Uint8Array | undefined {
  const { box, cells } = values;
  let picks: Uint8Array | undefined;
  UNHARMED.pull(steady, values);
  for (const [index, rival] of rivals.entries()) {
    if (rival === steady || rivals.indexOf(rival) < index) continue;
    for (let maxHp = box.lowMax; maxHp <= box.highMax; maxHp++) {
      const start = rowStart(box, maxHp);
      const rivalStart = rowStart(rival.box, maxHp);
      for (let wound = box.lowWound, last = lastLiving(box, maxHp); wound <= last; wound++) {
        const value = rival.cells[rivalStart + wound];
        const best = cells[start + wound];
        if (value <= best || (value <= best + TIE && !picks?.[start + wound])) continue;
        picks ??= new Uint8Array(sizeOf(box));
        cells[start + wound] = value;
        picks[start + wound] = index + 1;
      }
    }
  }
  return picks;
}

/** The tables of values that are still to be read. One table can serve several nodes. */
class WinChances {
  private readonly tables = new Map<Vertex, HealthTable>();
  private readonly readers = new Map<HealthTable, number>();
  readonly pool: TablePool;

  constructor(meter: Meter) {
    this.pool = new TablePool(meter);
  }

  /** The values before each move. Each must be released. */
  outcomes({ moves }: Vertex, box: HealthRange): HealthTable[] {
    return moves.map(({ effect, to }) => {
      const after = this.tables.get(to.lead) as HealthTable;
      if (effect === UNHARMED) return after;
      const table = effect ? this.pool.take(box) : this.pool.takeEmpty(box);
      this.readers.set(table, 1);
      effect?.pull(after, table);
      if (effect) this.release(after);
      return table;
    });
  }

  keep(node: Vertex, table: HealthTable, readers: number): void {
    this.tables.set(node, table);
    this.readers.set(table, (this.readers.get(table) ?? 0) + readers);
  }

  release(table: HealthTable): void {
    const left = (this.readers.get(table) as number) - 1;
    this.readers.set(table, left);
    if (left === 0) this.pool.give(table);
  }
}

/** Works back from the win. It gives the leads' picks, and the chance of winning after each move of the first node. */
export function decide(
  nodes: Vertex[],
  meter: Meter,
): { picksOf: Map<Vertex, Uint8Array>; firstMoves: number[] } {
  const leads = nodes.filter(({ box }) => box);
  const readers = new Map<Vertex, number>();
  for (const { effect, to } of leads.flatMap(({ moves }) => moves))
    if (effect) readers.set(to.lead, (readers.get(to.lead) ?? 0) + 1);
  const picksOf = new Map<Vertex, Uint8Array>();
  const values = new WinChances(meter);
  let outcomes: HealthTable[] = [];
  for (const node of leads.toReversed()) {
    const box = node.box as HealthRange;
    outcomes = values.outcomes(node, box);
    const [first] = outcomes;
    const table = first && outcomes.every((outcome) => outcome === first) ? first : values.pool.take(box);
    if (!first) table.cells.fill(1);
    const picks = first && table !== first && bestOf(outcomes as [HealthTable, ...HealthTable[]], table);
    if (picks) {
      meter.hold(picks.length);
      picksOf.set(node, picks);
    }
    values.keep(node, table, readers.get(node) ?? 0);
    for (const outcome of outcomes) values.release(outcome);
  }
  const start = leads[0]?.box;
  const firstMoves = start
    ? outcomes.map(({ box, cells }) => cells[rowStart(box, start.lowMax) + start.lowWound])
    : [];
  return { picksOf, firstMoves };
}

/** Solves every decision that best play can meet from this game on. */
export function planBestPlay(game: Game, budget: BestPlayOptions = {}): Solved<{ plan: Plan }> {
  return withinBudget(budget, (meter) => {
    const nodes = stateGraph(game, choicesWorthTrying(budget), meter);
    const { picksOf } = decide(nodes, meter);
    const decisions = new Map<string, Decision>();
    for (const { key, lead, moves } of nodes) {
      const picks = picksOf.get(lead);
      if (picks)
        decisions.set(key, {
          box: lead.box as HealthRange,
          picks,
          choices: moves.map(({ choice }) => choice as Choice),
        });
    }
    return { plan: { departuresFromSteady: decisions } };
  });
}

/** The best choice in a game that has followed the plan; in any other, steady's. */
export function plannedChoice(game: Game, plan: Plan): Choice {
  const decision = plan.departuresFromSteady.get(stateKey(game)) as Decision | undefined;
  const { hp, maxHp } = game.hero;
  const covered = decision && maxHp - hp >= decision.box.lowWound && maxHp - hp <= decision.box.highWound;
  const pick = covered ? decision.picks[rowStart(decision.box, maxHp) + maxHp - hp] : undefined;
  return decision?.choices[pick ?? 0] ?? policyChoice(game, "steady");
}

/** The chance of winning after each of `choicesOf(game)`, with best play from there. */
export function choiceOdds(
  game: Game,
  budget: BestPlayOptions = {},
): Solved<{ choices: { choice: Choice; winProbability: number }[] }> {
  return withinBudget(budget, (meter) => {
    const [choices, later] = [choicesOf(game), choicesWorthTrying(budget)];
    const { firstMoves } = decide(
      stateGraph(game, (state) => (state === game ? choices : later(state)), meter),
      meter,
    );
    return {
      choices: choices.map((choice, index) => ({
        choice,
        winProbability: Math.min(1, firstMoves[index] ?? 0),
      })),
    };
  });
}
