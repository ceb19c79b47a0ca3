import type { Game } from "../game.ts";
import { type Policy, policyChoice } from "../policy.ts";
import { choicesWorthTrying, type Decision, decide } from "./best-play.ts";
import { type Budget, type Meter, type Solved, withinBudget } from "./budget.ts";
import { type Box, emptyTable, sizeOf, sums, type Table } from "./health-table.ts";
import { challengeChance } from "../challenge.ts";
import { currentEncounter, type Running } from "../game.ts";
import { type EncounterOdds, type Odds, possible, uncertain } from "./odds.ts";
import { type Move, type Node, stateGraph } from "./state-graph.ts";

/** The part of a node's chances that takes its move number `pick`. */
function share(table: Table, decision: Decision | undefined, pick: number): Table | undefined {
  if (!decision) return pick === 0 ? table : undefined;
  const cells = table.cells.map((chance, index) => (decision.picks[index] === pick ? chance : 0));
  return cells.some((chance) => chance > 0) ? { box: table.box, cells } : undefined;
}

/** Any battle can be lost; a challenge only if it can be failed, and failing costs something. */
function canKill(game: Running): boolean {
  if (game.phase !== "challenge") return game.phase === "battle";
  const { challenge } = currentEncounter(game);
  const chance = challengeChance(game.hero, challenge, game.rules);
  return chance === 0 || (chance < 1 && challenge.damage > 0);
}

/** Carries the chances forwards through the graph, noting who arrives and who dies. */
class Flow {
  private readonly tables = new Map<Node, Table>();
  private readonly hpOfSurvivors: number[];
  private readonly survivors: number[];
  private readonly encounters: EncounterOdds[];
  private readonly meter: Meter;
  private won = 0;

  constructor(start: Game, root: Node, meter: Meter) {
    this.meter = meter;
    this.encounters = start.adventure.encounters.map(() => ({
      reach: 0,
      dieInBattle: 0,
      dieInChallenge: 0,
      meanHp: null,
    }));
    this.survivors = this.encounters.map(() => 0);
    this.hpOfSurvivors = this.encounters.map(() => 0);
    this.tableOf(root).cells[0] = 1;
    const first = this.encounters[start.encounter];
    if (first) first.reach = 1;
  }

  pass(node: Node, decision: Decision | undefined): void {
    const table = this.tables.get(node);
    if (!table) return;
    if (node.game.phase === "won") this.won = possible(this.won + sums(table).chance);
    for (const [pick, move] of node.moves.entries()) {
      const part = share(table, decision, pick);
      if (part) this.follow(node, move, part);
    }
    this.tables.delete(node);
    this.meter.release(table.cells.byteLength);
  }

  odds(): Odds {
    for (const [index, encounter] of this.encounters.entries()) {
      const [alive, next] = [this.survivors[index] as number, this.encounters[index + 1]];
      if (alive > Number.MIN_VALUE) encounter.meanHp = (this.hpOfSurvivors[index] as number) / alive;
      if (alive > 0 && next) next.reach = uncertain(alive);
    }
    const risky = this.encounters.some(({ dieInBattle, dieInChallenge }) => dieInBattle + dieInChallenge > 0);
    return { method: "exact", winProbability: risky ? uncertain(this.won) : this.won, encounters: this.encounters };
  }

  private follow({ game }: Node, { effect, to }: Move, part: Table): void {
    const { encounter, phase } = game;
    let arrived = { chance: 0, hp: 0 };
    if (effect) {
      this.meter.spend(effect.cost(part.box));
      const target = this.tableOf(to);
      const before = sums(target);
      effect.push(part, target);
      const after = sums(target);
      arrived = { chance: after.chance - before.chance, hp: after.hp - before.hp };
    }
    if (canKill(game)) {
      const odds = this.encounters[encounter] as EncounterOdds;
      const field = phase === "battle" ? "dieInBattle" : "dieInChallenge";
      odds[field] = possible(odds[field] + sums(part).chance - arrived.chance);
    }
    if (to.game.encounter === encounter || !effect) return;
    this.survivors[encounter] = possible((this.survivors[encounter] as number) + arrived.chance);
    this.hpOfSurvivors[encounter] = (this.hpOfSurvivors[encounter] as number) + arrived.hp;
  }

  private tableOf(node: Node): Table {
    if (!this.tables.has(node)) {
      this.meter.hold(8 * sizeOf(node.box as Box));
      this.tables.set(node, emptyTable(node.box as Box));
    }
    return this.tables.get(node) as Table;
  }
}

/** The exact chances, within 1e-9, of how this game ends under a policy. A game that is already lost throws. */
export function exactOdds(
  game: Game,
  policy: Policy | "best" = "steady",
  budget: Partial<Budget> = {},
): Solved<{ odds: Odds }> {
  if (game.phase === "lost") throw new RangeError("the game is already lost");
  return withinBudget(budget, (meter) => {
    const order = stateGraph(
      game,
      policy === "best" ? choicesWorthTrying : (state) => [policyChoice(state, policy)],
      meter,
    );
    const decisions = policy === "best" ? decide(order, meter).decisions : undefined;
    const flow = new Flow(game, order[0] as Node, meter);
    for (const node of order) flow.pass(node, decisions?.get(node.key));
    return { odds: flow.odds() };
  });
}
