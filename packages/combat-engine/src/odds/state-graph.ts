// Every state that a game can reach, with health left out: health never decides where the game goes next,
// only whether it ends.
import { applyChoice, type Choice } from "../choices.ts";
import { cloneGame, type Game, type Running } from "../game.ts";
import { levelUp, passChallenge, winBattle } from "../progress.ts";
import type { Meter } from "./budget.ts";
import type { Effect } from "./effects.ts";
import { type Box, boxAround, sizeOf, union } from "./health-table.ts";
import { StepEffects } from "./step-effects.ts";

export interface Move {
  /** Absent where the dice decide. */
  readonly choice: Choice | undefined;
  readonly to: Node;
  /** Absent where nobody survives. */
  effect?: Effect | undefined;
}

export interface Node {
  readonly key: string;
  readonly game: Running;
  readonly moves: Move[];
  /** The healths with which it can be reached. */
  box?: Box;
  incoming: number;
}

const NODE_BYTES = 700;
const NODE_STEPS = 3000;

export function stateKey({ encounter, phase, stage, restsLeft, hero }: Running): string {
  const { beef, brains, hammer, coruba, level, cash, weapon } = hero;
  return [encounter, phase, stage, restsLeft, beef, brains, hammer, coruba, level, cash, weapon.type].join();
}

function after(game: Running, choice: Choice | undefined): Running {
  const next = cloneGame(game);
  if (choice) applyChoice(next, choice);
  else if (game.phase === "battle") winBattle(next);
  else if (game.phase === "challenge") passChallenge(next);
  else levelUp(next, 0);
  return next;
}

function explore(start: Game, options: (game: Game) => Choice[], meter: Meter): Node {
  const nodes = new Map<string, Node>();
  const nodeOf = (game: Running): Node => {
    const key = stateKey(game);
    if (!nodes.has(key)) {
      meter.hold(NODE_BYTES);
      meter.spend(NODE_STEPS);
      nodes.set(key, { key, game, moves: [], incoming: 0 });
    }
    return nodes.get(key) as Node;
  };
  const root = nodeOf(start);
  for (const { game, moves } of nodes.values()) {
    if (game.phase === "won" || game.phase === "lost") continue;
    const isChance = game.phase === "battle" || game.phase === "challenge" || game.phase === "levelUp";
    for (const choice of isChance ? [undefined] : options(game as Game)) {
      const to = nodeOf(after(game, choice));
      to.incoming++;
      moves.push({ choice, to });
    }
  }
  return root;
}

/**
 * The states that follow from `start` when each decision tries `options`, each before all that it leads to.
 * The work of one pass over them is charged here, so that a hopeless task fails before it begins.
 */
export function stateGraph(start: Game, options: (game: Game) => Choice[], meter: Meter): Node[] {
  const root = explore(start, options, meter);
  const effects = new StepEffects(meter);
  const waiting = new Map<Node, number>();
  const order = [root];
  if (start.phase !== "lost") root.box = boxAround(start.hero);
  for (const { game, box, moves } of order) {
    if (box) meter.spend(sizeOf(box));
    for (const move of moves) {
      move.effect = box && effects.of(game, move.choice, box);
      if (box && move.effect) {
        meter.spend(move.effect.cost(box));
        move.to.box = union(move.effect.image(box), move.to.box);
      }
      const left = (waiting.get(move.to) ?? move.to.incoming) - 1;
      waiting.set(move.to, left);
      if (left === 0) order.push(move.to);
    }
  }
  return order;
}
