// Every state that a game can reach, with health left out: health never decides where the game goes next,
// only whether it ends.
import { applyChoice, type Choice } from "../choices.ts";
import { cloneGame, type Game, type Running } from "../game.ts";
import { levelUp, passChallenge, winBattle } from "../progress.ts";
import { weaponDamage } from "../weapons.ts";
import type { Meter } from "./budget.ts";
import type { Effect } from "./effects.ts";
import { type Box, boxAround, sizeOf, union } from "./health-table.ts";
import { StepEffects } from "./step-effects.ts";

export interface Move {
  /** Absent where the dice decide. */
  readonly choice: Choice | undefined;
  to: Node;
  /** Absent where nobody survives. */
  effect?: Effect | undefined;
}

export interface Node {
  readonly key: string;
  readonly game: Running;
  readonly moves: Move[];
  /** The healths with which its layer can be reached. */
  box?: Box | undefined;
  /** The states that it stands for, since all that can follow them is the same. */
  readonly twins: Node[];
  incoming: number;
}

const NODE_BYTES = 700;
const NODE_STEPS = 3000;
const STAGE_ORDER = ["camp", "battle", "challenge"];
const PHASE_ORDER = ["camp", "battle", "challenge", "loot", "attribute", "levelUp", "won", "lost"];

export function stateKey({ encounter, phase, stage, restsLeft, hero }: Running): string {
  const { beef, brains, hammer, coruba, level, xp, cash, weapon } = hero;
  return `${encounter} ${phase} ${stage} ${restsLeft} ${beef} ${brains} ${hammer} ${coruba} ${level} ${xp} ${cash} ${weapon.type}`;
}

function after(game: Running, choice: Choice | undefined): Running {
  const next = cloneGame(game);
  if (choice) applyChoice(next, choice);
  else if (game.phase === "battle") winBattle(next);
  else if (game.phase === "challenge") passChallenge(next);
  else levelUp(next, 0);
  return next;
}

function explore(start: Game, options: (game: Game) => Choice[], meter: Meter): Node[] {
  const nodes = new Map<string, Node>();
  const nodeOf = (game: Running): Node => {
    const key = stateKey(game);
    if (!nodes.has(key)) {
      meter.hold(NODE_BYTES);
      meter.spend(NODE_STEPS);
      nodes.set(key, { key, game, moves: [], box: undefined, twins: [], incoming: 0 });
    }
    return nodes.get(key) as Node;
  };
  nodeOf(start);
  for (const { game, moves } of nodes.values()) {
    if (game.phase === "won" || game.phase === "lost") continue;
    const isChance = game.phase === "battle" || game.phase === "challenge" || game.phase === "levelUp";
    for (const choice of isChance ? [undefined] : options(game as Game)) {
      moves.push({ choice, to: nodeOf(after(game, choice)), effect: undefined });
    }
  }
  return [...nodes.values()];
}

/** Negative if `a` is earlier in the story, and 0 if only the hero's build and belongings differ. */
function compareProgress({ game: a }: Node, { game: b }: Node): number {
  return (
    a.encounter - b.encounter ||
    STAGE_ORDER.indexOf(a.stage) - STAGE_ORDER.indexOf(b.stage) ||
    a.hero.level - b.hero.level ||
    PHASE_ORDER.indexOf(a.phase) - PHASE_ORDER.indexOf(b.phase) ||
    b.restsLeft - a.restsLeft
  );
}

/** Groups of states at one point of the story. Every move leads onwards; a purchase stays in its layer. */
function layersOf(nodes: Node[]): Node[][] {
  const armament = ({ game }: Node): number => weaponDamage(game.hero.weapon.type);
  const layers: Node[][] = [];
  for (const node of nodes.sort((a, b) => compareProgress(a, b) || armament(a) - armament(b))) {
    const layer = layers.at(-1);
    if (layer && compareProgress(layer[0] as Node, node) === 0) layer.push(node);
    else layers.push([node]);
  }
  return layers;
}

/** A layer shares one box, so that its states can be compared. */
function findEffects(layers: Node[][], meter: Meter): void {
  const effects = new StepEffects(meter);
  for (const layer of layers) {
    const box = layer.reduce<Box | undefined>(
      (all, node) => (node.box ? union(node.box, all) : all),
      undefined,
    );
    if (!box) continue;
    for (const node of layer) {
      node.box = box;
      for (const move of node.moves) {
        move.effect = effects.of(node.game, move.choice, box);
        if (move.effect) move.to.box = union(move.effect.image(box), move.to.box);
      }
    }
  }
}

/** Keeps one of the states whose futures are alike: most raises change no bonus, and most cash buys nothing. */
function mergeTwins(layers: Node[][]): Node[] {
  const numbers = new Map<Node | Effect | undefined, number>();
  const numberOf = (thing: Node | Effect | undefined): number =>
    numbers.get(thing) ?? numbers.set(thing, numbers.size).size - 1;
  const standIns = new Map<Node, Node>();
  const kept: Node[] = [];
  for (const layer of layers.toReversed()) {
    const byFuture = new Map<string, Node>();
    for (const node of layer.toReversed()) {
      for (const move of node.moves) move.to = standIns.get(move.to) as Node;
      const future = node.moves.map(({ effect, to }) => `${numberOf(effect)} ${numberOf(to)}`).join();
      const standIn = byFuture.get(future) ?? node;
      standIns.set(node, standIn);
      standIn.twins.push(node);
      if (standIn !== node) continue;
      byFuture.set(future, node);
      kept.push(node);
    }
  }
  return kept.reverse();
}

/**
 * The states that follow from `start` when each decision tries `options`, each before all that it leads to.
 * The work of one pass over them is charged here, so that a hopeless task fails before it begins.
 */
export function stateGraph(start: Game, options: (game: Game) => Choice[], meter: Meter): Node[] {
  const nodes = explore(start, options, meter);
  if (start.phase !== "lost") (nodes[0] as Node).box = boxAround(start.hero);
  const layers = layersOf(nodes);
  findEffects(layers, meter);
  const order = mergeTwins(layers);
  for (const { box, moves } of order) {
    if (box) meter.spend(sizeOf(box));
    for (const { effect, to } of moves) {
      to.incoming++;
      if (box && effect) meter.spend(effect.cost(box));
    }
  }
  return order;
}
