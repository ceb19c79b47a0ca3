import { type Choice, choicesOf } from "../choices.ts";
import type { Game } from "../game.ts";
import { policyChoice } from "../policy.ts";
import { type Budget, type Meter, type Solved, TIE, withinBudget } from "./budget.ts";
import { type Box, emptyTable, lastLiving, rowStart, sizeOf, type Table } from "./health-table.ts";
import { type Node, stateGraph, stateKey } from "./state-graph.ts";



/** For each health in the box, which of the choices is best. */
export interface Decision {
  readonly box: Box;
  readonly choices: Choice[];
  readonly picks: Uint8Array;
}

/** Best play from one game onwards. Its contents are private; it can be posted to a worker thread. */
export interface Plan {
  readonly departuresFromSteady: ReadonlyMap<string, unknown>;
}

/** Steady's choice comes first. A rest or a better weapon for nothing can never hurt, so it has no rivals. */
export function choicesWorthTrying(game: Game): Choice[] {
  const steady = policyChoice(game, "steady");
  if (steady.type === "rest" || steady.type === "take") return [steady];
  return [steady, ...choicesOf(game).filter((choice) => JSON.stringify(choice) !== JSON.stringify(steady))];
}

function bestOf(box: Box, [steady, ...rivals]: [Table, ...Table[]]): { values: Table; picks: Uint8Array } {
  const values = emptyTable(box);
  const picks = new Uint8Array(sizeOf(box));
  for (let maxHp = box.lowMax; maxHp <= box.highMax; maxHp++) {
    const [start, steadyStart, last] = [
      rowStart(box, maxHp),
      rowStart(steady.box, maxHp),
      lastLiving(box, maxHp),
    ];
    for (let wound = box.lowWound; wound <= last; wound++)
      values.cells[start + wound] = steady.cells[steadyStart + wound] as number;
    for (const [index, rival] of rivals.entries()) {
      const rivalStart = rowStart(rival.box, maxHp);
      for (let wound = box.lowWound; wound <= last; wound++) {
        const value = rival.cells[rivalStart + wound] as number;
        if (value <= (values.cells[start + wound] as number) + (picks[start + wound] === 0 ? TIE : 0))
          continue;
        values.cells[start + wound] = value;
        picks[start + wound] = index + 1;
      }
    }
  }
  return { values, picks };
}

/** Works back from the win. It gives the decisions, and the chance of winning after each move of the first node. */
export function decide(
  order: Node[],
  meter: Meter,
): { decisions: Map<string, Decision>; firstMoves: number[] } {
  const decisions = new Map<string, Decision>();
  const values = new Map<Node, { table: Table; readers: number; bytes: number }>();
  let outcomes: Table[] = [];
  for (const node of order.toReversed()) {
    const { box, moves } = node;
    const bytes = box ? 8 * sizeOf(box) : 0;
    meter.hold(bytes);
    if (box) {
      outcomes = moves.map(({ effect, to }) =>
        effect ? effect.pull(values.get(to)?.table as Table, box) : emptyTable(box),
      );
      let table = outcomes[0] ?? { box, cells: emptyTable(box).cells.fill(1) };
      if (outcomes.length > 1) {
        const best = bestOf(box, outcomes as [Table, ...Table[]]);
        table = best.values;
        if (best.picks.some((pick) => pick > 0)) {
          meter.hold(best.picks.length);
          for (const twin of node.twins) {
            decisions.set(twin.key, {
              box,
              picks: best.picks,
              choices: twin.moves.map(({ choice }) => choice as Choice),
            });
          }
        }
      }
      values.set(node, { table, readers: node.incoming, bytes });
    }
    for (const { to } of moves) {
      const read = values.get(to);
      if (!read || --read.readers > 0) continue;
      values.delete(to);
      meter.release(read.bytes);
    }
  }
  const start = order[0]?.box;
  const firstMoves = start
    ? outcomes.map(({ box, cells }) => cells[rowStart(box, start.lowMax) + start.lowWound] as number)
    : [];
  return { decisions, firstMoves };
}

/** Solves every decision that best play can meet from this game on. */
export function planBestPlay(game: Game, budget: Partial<Budget> = {}): Solved<{ plan: Plan }> {
  return withinBudget(budget, (meter) => ({
    plan: { departuresFromSteady: decide(stateGraph(game, choicesWorthTrying, meter), meter).decisions },
  }));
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
  budget: Partial<Budget> = {},
): Solved<{ choices: { choice: Choice; winProbability: number }[] }> {
  return withinBudget(budget, (meter) => {
    const choices = choicesOf(game);
    const { firstMoves } = decide(
      stateGraph(game, (state) => (state === game ? choices : choicesWorthTrying(state)), meter),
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
