// Every state that a game can reach, with health left out: health never decides where the game goes next,
// only whether it ends.

import type { Meter } from "@pelikone/game-solver";
import { weaponDamage } from "../../rules/weapons.ts";
import { applyChoice, type Choice } from "../choices.ts";
import { cloneGame, type Game, type Running } from "../game.ts";
import { levelUp, passChallenge, winBattle } from "../progress.ts";
import type { HealthEffect } from "./effects.ts";
import { boxAround, type HealthRange, sizeOf, union } from "./health-table.ts";
import { effectOf } from "./step-effects.ts";

export interface Edge {
  /** Absent where the dice decide. */
  readonly choice: Choice | undefined;
  readonly to: Vertex;
  /** Absent where nobody survives. */
  effect: HealthEffect | undefined;
}

export interface Vertex {
  readonly key: string;
  readonly game: Running;
  readonly moves: Edge[];
  /** The first of its twins, the states whose futures are the same as its own. Only that one is solved. */
  lead: Vertex;
  /** The healths with which it can be reached; in a lead, any of its twins. Absent if there are none. */
  box: HealthRange | undefined;
  /** Counts the leads. */
  number: number;
}

const NODE_BYTES = 900;
const NODE_STEPS = 3000;
const STAGE_ORDER = ["camp", "battle", "challenge"];
const PHASE_ORDER = ["camp", "battle", "challenge", "loot", "attribute", "levelUp", "won", "lost"];

export function stateKey({ encounter, phase, stage, restsLeft, hero }: Running): string {
  const { beef, brains, hammer, coruba, level, xp, cash, weapon } = hero;
  return [
    encounter,
    phase,
    stage,
    restsLeft,
    beef,
    brains,
    hammer,
    coruba,
    level,
    xp,
    cash,
    weapon.type,
  ].join();
}

function after(game: Running, choice: Choice | undefined): Running {
  const next = cloneGame(game);
  if (choice) applyChoice(next, choice);
  else if (game.phase === "battle") winBattle(next);
  else if (game.phase === "challenge") passChallenge(next);
  else levelUp(next, 0);
  return next;
}

function explore(start: Game, options: (game: Game) => Choice[], meter: Meter): Vertex[] {
  const nodes = new Map<string, Vertex>();
  const nodeOf = (game: Running): Vertex => {
    const key = stateKey(game);
    const known = nodes.get(key);
    if (known) return known;
    meter.hold(NODE_BYTES);
    meter.spend(NODE_STEPS);
    const node = { key, game, moves: [], lead: undefined, box: undefined, number: 0 } as unknown as Vertex;
    node.lead = node;
    nodes.set(key, node);
    return node;
  };
  nodeOf(start);
  for (const { game, moves } of nodes.values()) {
    if (game.phase === "won" || game.phase === "lost") continue;
    const isChance = game.phase === "battle" || game.phase === "challenge" || game.phase === "levelUp";
    for (const choice of isChance ? [undefined] : options(game as Game))
      moves.push({ choice, to: nodeOf(after(game, choice)), effect: undefined });
  }
  return [...nodes.values()];
}

/** Negative if `a` is earlier in the story, and 0 if only the hero's build and belongings differ. */
function compareProgress({ game: a }: Vertex, { game: b }: Vertex): number {
  return (
    a.encounter - b.encounter ||
    STAGE_ORDER.indexOf(a.stage) - STAGE_ORDER.indexOf(b.stage) ||
    a.hero.level - b.hero.level ||
    PHASE_ORDER.indexOf(a.phase) - PHASE_ORDER.indexOf(b.phase) ||
    b.restsLeft - a.restsLeft
  );
}

/** Groups of states at one point of the story. Every move leads onwards; a purchase stays in its layer. */
function layersOf(nodes: Vertex[]): Vertex[][] {
  const armament = ({ game }: Vertex): number => weaponDamage(game.hero.weapon.type);
  const layers: Vertex[][] = [];
  for (const node of nodes.sort((a, b) => compareProgress(a, b) || armament(a) - armament(b))) {
    const layer = layers.at(-1);
    if (layer && compareProgress(layer[0], node) === 0) layer.push(node);
    else layers.push([node]);
  }
  return layers;
}

/** A layer's effects are made for the box of the whole layer, so that its states can be compared by them. */
function findEffects(layers: Vertex[][], meter: Meter): void {
  for (const layer of layers) {
    const box = layer.reduce<HealthRange | undefined>(
      (all, node) => (node.box ? union(node.box, all) : all),
      undefined,
    );
    if (!box) continue;
    const images = new Map<HealthEffect, HealthRange>();
    for (const node of layer) {
      for (const move of node.box ? node.moves : []) {
        const effect = effectOf(node.game, move.choice, box, meter);
        move.effect = effect;
        if (!effect) continue;
        if (!images.has(effect)) images.set(effect, effect.image(box));
        move.to.box = union(images.get(effect) as HealthRange, move.to.box);
      }
    }
  }
}

/** Finds the states whose futures are alike: most raises change no bonus, and most cash buys nothing. */
function findTwins(layers: Vertex[][]): void {
  const numbers = new Map<HealthEffect | undefined, number>();
  const numberOf = (effect: HealthEffect | undefined): number =>
    numbers.get(effect) ?? numbers.set(effect, numbers.size).size - 1;
  let leads = 0;
  for (const layer of layers.toReversed()) {
    const byFuture = new Map<string, Vertex>();
    for (const node of layer.toReversed()) {
      let future = "";
      for (const { effect, to } of node.moves) future += `${numberOf(effect)} ${to.lead.number},`;
      node.lead = byFuture.get(future) ?? node;
      if (node.lead !== node) continue;
      node.number = leads++;
      byFuture.set(future, node);
    }
  }
}

/**
 * The states that follow from `start` when each decision tries `options`, each before all that it leads to.
 * The work of one pass over the leads is charged here, so that a hopeless task fails before it begins.
 */
export function stateGraph(start: Game, options: (game: Game) => Choice[], meter: Meter): Vertex[] {
  const nodes = explore(start, options, meter);
  const [root, rootBox] = [nodes[0], start.phase === "lost" ? undefined : boxAround(start.hero)];
  root.box = rootBox;
  const layers = layersOf(nodes);
  findEffects(layers, meter);
  findTwins(layers);
  for (const node of nodes) node.box = undefined;
  root.lead.box = rootBox;
  for (const { box, moves } of nodes) {
    for (const { effect, to } of moves) {
      if (!box || !effect) continue;
      meter.spend(sizeOf(box) + effect.cost(box));
      to.lead.box = union(effect.image(box), to.lead.box);
    }
  }
  return nodes;
}
