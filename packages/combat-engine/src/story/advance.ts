// Play: the machine, sampled with real dice from one decision to the next.

import type { State } from "@pelikone/game-solver";
import type { Expression, Option } from "@pelikone/story-model";
import { isSameChoice, type Policy } from "../rules/choosing.ts";
import type { Dice } from "../rules/dice.ts";
import type { Happening, Shown, StoryEvent } from "./events.ts";
import { newHero, type StoryChoice, type StoryGame } from "./game.ts";
import { formulaOf } from "./machine/formula.ts";
import { closingTerms } from "./machine/lists.ts";
import { callsAround, type Machine, machineOf, type Position } from "./machine/machine.ts";
import { checkPolicy, policyExit } from "./machine/policy.ts";
import { boughtKey, HP, MAX_HP, type Slots } from "./machine/slots.ts";
import { keepState, stateOf, store } from "./machine/stored-state.ts";
import { type Decision, type Gains, Maker, type Teller } from "./machine/transition.ts";

/** A game is stopped as endless after this many automatic decisions, or steps with no decision beyond those of the whole story. */
export const ENDLESS_AFTER = 100_000;

const noGains = (): Gains => ({ healed: 0, xp: 0, cash: 0, potions: 0, weapon: null, items: [] });

export function openExits({ offers }: Decision, state: State): number[] {
  const exits: number[] = [];
  for (let exit = 0; exit < offers.length; exit++) if (offers[exit].isOpen(state)) exits.push(exit);
  return exits;
}

/** Where a game stands in its machine; undefined once it is over. */
export function standing(
  game: StoryGame,
  machine: Machine = machineOf(game),
): { position: Position; decision: Decision; state: State } | undefined {
  const position = machine.positionOf(game);
  return (
    position && {
      position,
      decision: position.transition as Decision,
      state: stateOf(game, machine.setting.slots),
    }
  );
}

function looking<Seen>(game: StoryGame, look: (decision: Decision, state: State) => Seen): Seen | undefined {
  const now = standing(game);
  if (now && game.phase !== "hero") keepState(game, machineOf(game).setting.slots, now.state);
  return now && look(now.decision, now.state);
}

/** Everything that the player may do now; nothing once the game is over. */
export function storyChoices(game: StoryGame): StoryChoice[] {
  return (
    looking(game, ({ offers }, state) =>
      offers.flatMap(({ isOpen, choice }) => (isOpen(state) ? { ...choice } : [])),
    ) ?? []
  );
}

/** An option of the list at which a game stands, with only the terms that close it now: none if it is open, or used up. */
export function unmetTerms(game: StoryGame, option: Option): Option {
  const { setting } = machineOf(game);
  const context = { ...setting, make: new Maker(game.scene, game.step), isCalled: false, keep: () => {} };
  const unmet =
    (game.phase === "choice" || game.phase === "offer") &&
    looking(game, (_, state) => closingTerms(context, option, state));
  if (!unmet) throw new RangeError("the game is not at a list of choices");
  return unmet;
}

/** What these names in braces stand for at the pending decision; nothing once the game is over. */
export function valuesShown(game: StoryGame, names: readonly string[]): Shown[] {
  const now = standing(game);
  return now ? new Run(now.position, now.state, machineOf(game).setting.slots, undefined).show(names) : [];
}

/** How many of an item are left in the offer at which a game stands. */
export function waresLeft({ story, scene, step, own }: StoryGame, item: string): number {
  const offers = story.scenes[scene]?.steps.slice(0, step + 1).filter((each) => each.type === "offer") ?? [];
  const ware = offers.at(-1)?.wares.find((each) => each.item === item);
  return (ware?.quantity ?? 0) - (own.working[boughtKey(scene, offers.length - 1, item)] ?? 0);
}

/** The value of an expression that has no dice, such as a limit, in a game that has begun. */
export function valueIn(game: StoryGame, expression: Expression): number {
  const { slots } = machineOf(game).setting;
  return formulaOf(expression, slots, game.scene).value(stateOf(game, slots));
}

/** What a policy does now. The dice pick among heroes and a scene's open choices. It throws once the game is over. */
export function storyPolicyChoice(game: StoryGame, policy: Policy, dice: Dice): StoryChoice {
  checkPolicy(policy);
  const offer = looking(
    game,
    (decision, state) => decision.offers[policyExit(decision, state, policy, dice)],
  );
  if (!offer) throw new RangeError("the game is over");
  return { ...offer.choice };
}

/** Ends a game as one that would never end. */
export function stopAsEndless(game: StoryGame): void {
  game.phase = "lost";
  game.own = { ...game.own, fate: "endless" };
}

class Run implements Teller {
  gains = noGains();
  readonly movedItems: string[] = [];
  position: Position;
  private readonly state: State;
  private readonly emit: ((event: StoryEvent) => void) | undefined;

  private readonly slots: Slots;

  constructor(
    position: Position,
    state: State,
    slots: Slots,
    emit: ((event: StoryEvent) => void) | undefined,
  ) {
    this.position = position;
    this.state = state;
    this.emit = emit;
    this.slots = slots;
  }

  say(happening: Happening, step: number = this.position.transition.step): void {
    const { scene } = this.position.transition;
    // With no hero, the state has no hit points.
    const maxHp = this.state[MAX_HP];
    this.emit?.({ ...happening, scene, step, hp: maxHp ? this.state[HP] : 1, maxHp: maxHp || 1 });
  }

  sayGains(): void {
    this.say({ type: "gained", ...this.gains });
    this.gains = noGains();
  }

  moved(item: string): void {
    this.movedItems.push(item);
  }

  show(names: readonly string[]): Shown[] {
    const calls = callsAround(this.position);
    return names.map(
      (name) =>
        calls.find(({ texts }) => texts.has(name))?.texts.get(name) ??
        this.state[this.slots.shown(name)?.index ?? -1],
    );
  }

  isInRoutine(): boolean {
    return callsAround(this.position).some(({ isRoutine }) => isRoutine);
  }

  /** The exit to take next; undefined where the player is asked, or the game is over. */
  nextExit(dice: Dice): number | undefined {
    const { transition } = this.position;
    const { state } = this;
    if (transition.kind === "move")
      return transition.take(state, transition.roll?.roll(state, dice, this) ?? 0, this);
    if (transition.kind === "ending") return undefined;
    const [only = transition.offers.length, another] = openExits(transition, state);
    const isAsked =
      another !== undefined ||
      ((transition.phase === "choice" || transition.phase === "offer") && only < transition.offers.length);
    return isAsked ? undefined : only;
  }
}

/**
 * Does a choice and plays on to the next decision, changing `game` in place. A decision with one option is not
 * stopped at, unless it is a scene's list of choices or an offer. An illegal choice throws.
 */
export function advanceStory(
  game: StoryGame,
  choice: StoryChoice,
  dice: Dice,
  emit?: (event: StoryEvent) => void,
): void {
  const machine = machineOf(game);
  const now = standing(game, machine);
  let exit = now?.decision.offers.findIndex(
    (offer) => isSameChoice(offer.choice, choice) && offer.isOpen(now.state),
  );
  if (!now || exit === -1)
    throw new RangeError(`${JSON.stringify(choice)} is not a choice in phase "${game.phase}"`);
  if (choice.type === "hero") game.hero = newHero(game.story.heroes[choice.index]);
  const run = new Run(now.position, now.state, machine.setting.slots, emit);
  let stepsLeft = ENDLESS_AFTER + machine.steps;
  for (; exit !== undefined && stepsLeft >= 0; exit = stepsLeft < 0 ? exit : run.nextExit(dice)) {
    run.position = machine.after(run.position, exit);
    const { transition } = run.position;
    if (transition.kind === "move" && transition.role === "step") stepsLeft--;
  }
  store(game, run.position, now.state, machine.setting.slots, run.movedItems);
  if (stepsLeft < 0) stopAsEndless(game);
}
