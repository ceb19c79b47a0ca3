// Between a game as plain data and the machine's state.

import type { State } from "@pelikone/game-solver";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import type { OwnState, StoryGame } from "../game.ts";
import { heroNumbers } from "./beginning.ts";
import type { Position } from "./machine.ts";
import { weaponIn } from "./rewards.ts";
import {
  CASH,
  FOE_HP,
  FOE_JAMMED,
  HERO_JAMMED,
  HP,
  LEVEL,
  MAX_HP,
  MODIFIER,
  POTIONS,
  SCORE,
  type Slot,
  type Slots,
  XP,
} from "./slots.ts";

function raise(state: State, flag: Slot | undefined): void {
  if (flag) state[flag.index] = 1;
}

function add(state: State, slot: Slot | undefined, amount: number): void {
  if (slot) state[slot.index] = state[slot.index] + amount;
}

/** A story can have thousands of items, so the last state is kept for as long as the list of items is the same one. */
const lastStates = new WeakMap<Slots, { state: State; items: string[]; count: number }>();

export function keepState({ hero: { items } }: StoryGame, slots: Slots, state: State): void {
  lastStates.set(slots, { state, items, count: items.length });
}

function withItems(items: string[], slots: Slots): State {
  const last = lastStates.get(slots);
  lastStates.delete(slots);
  if (last?.items === items && last.count === items.length) return last.state;
  const state = slots.blank();
  for (const item of items) raise(state, slots.items.get(item));
  return state;
}

/** Until a hero is picked, every game is the same blank one. */
export function stateOf({ phase, hero, battle, own, story }: StoryGame, slots: Slots): State {
  if (phase === "hero") return slots.blank();
  const state = withItems(hero.items, slots);
  if (story.heroes.length > 0) for (const [slot, value] of heroNumbers(hero)) state[slot] = value;
  if (battle)
    state.set(
      [battle.opponentHp, battle.modifier, Number(battle.heroJammed), Number(battle.opponentJammed)],
      FOE_HP,
    );
  for (const [index, { name }] of story.own.stats.entries()) {
    state[slots.stat(name).index] = own.stats[index];
    state[slots.initial.get(name)?.index as number] = own.initial[index];
  }
  for (const { index } of slots.secrets) state[index] = 0;
  for (const codeword of own.codewords) raise(state, slots.items.get(codeword));
  for (const scene of own.visited) raise(state, slots.visited.get(scene)?.[0]);
  for (const scene of own.revisited) raise(state, slots.visited.get(scene)?.[1]);
  for (const key of own.taken) raise(state, slots.once.get(key));
  for (const slot of [
    ...slots.loads.values(),
    ...Array.from(slots.packOf.keys(), (item) => slots.item(item)),
  ])
    state[slot.index] = 0;
  for (const [item, count] of Object.entries(own.counts)) {
    add(state, slots.items.get(item), count);
    add(state, slots.loads.get(slots.packOf.get(item)?.name ?? ""), count);
  }
  for (const [key, value] of Object.entries(own.working)) add(state, slots.working.get(key), value);
  return state;
}

function callsOf(position: Position): OwnState["calls"] {
  const { back } = position.frame;
  if (!back) return [];
  const { scene, step, nth } = back.transition;
  return [...callsOf(back), { scene, step, ...(nth > 0 && { nth }) }];
}

function ownStateOf(game: StoryGame, position: Position, state: State, slots: Slots): OwnState {
  const stats = game.story.own.stats;
  const isRaised = (flag: Slot | undefined): boolean => state[flag?.index ?? -1] === 1;
  const visits = (which: 0 | 1): number[] =>
    [...slots.visited].flatMap(([scene, flags]) => (isRaised(flags[which]) ? scene : []));
  const { transition } = position;
  const amounts = (named: Iterable<[string, Slot]>): Record<string, number> =>
    Object.fromEntries(
      [...named].flatMap(([name, { index }]) => (state[index] ? [[name, state[index]]] : [])),
    );
  return {
    counts: amounts(Array.from(slots.packOf.keys(), (item) => [item, slots.item(item)])),
    working: amounts(slots.working),
    ...(transition.nth > 0 && { nth: transition.nth }),
    fixed: game.own.fixed,
    stats: stats.map(({ name }) => state[slots.stat(name).index]),
    initial: stats.map(({ name }) => state[slots.initial.get(name)?.index as number]),
    codewords: game.story.own.codewords.filter((codeword) => isRaised(slots.items.get(codeword))),
    visited: visits(0),
    revisited: visits(1),
    taken: [...slots.once].flatMap(([key, flag]) => (isRaised(flag) ? key : [])),
    calls: callsOf(position),
    ...(transition.kind === "ending" && transition.fate === "stuck" && { fate: "stuck" }),
  };
}

/** `moved` are the items that may have come or gone, in that order. The list of items is replaced, never changed. */
export function store(
  game: StoryGame,
  position: Position,
  state: State,
  slots: Slots,
  moved: string[],
): void {
  const { transition } = position;
  const { hero, story } = game;
  const at = (slot: number): number => state[slot];
  game.scene = transition.scene;
  game.step = transition.step;
  game.phase =
    transition.kind === "decision"
      ? transition.phase
      : transition.kind === "ending" && transition.fate === "win"
        ? "won"
        : "lost";
  if (story.heroes.length > 0) {
    Object.assign(hero, {
      hp: at(HP),
      maxHp: at(MAX_HP),
      level: at(LEVEL),
      xp: at(XP),
      cash: at(CASH),
      potions: at(POTIONS),
      weapon: weaponIn(state),
    });
    for (const attribute of ATTRIBUTES) hero[attribute] = at(SCORE[attribute]);
  }
  for (const item of moved) {
    const { index, hidden } = slots.item(item);
    if (at(index) === 0) hero.items = hero.items.filter((held) => held !== item);
    else if (!hidden && !hero.items.includes(item)) hero.items = [...hero.items, item];
  }
  const isFight =
    game.phase === "battle" ||
    (game.phase === "lost" && story.scenes[game.scene]?.steps[game.step]?.type === "fight");
  game.battle = isFight
    ? {
        opponentHp: at(FOE_HP),
        modifier: at(MODIFIER),
        heroJammed: at(HERO_JAMMED) === 1,
        opponentJammed: at(FOE_JAMMED) === 1,
      }
    : null;
  game.own = ownStateOf(game, position, state, slots);
  keepState(game, slots, state);
}
