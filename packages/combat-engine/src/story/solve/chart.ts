// A story as a game for the solver: every place that can be reached from where play stands, for one way of playing.

import {
  type ChoiceRule,
  CLOSED,
  type DecisionProcess,
  type EndRule,
  type Kernel,
  type Meter,
  type Place,
  Stages,
  type State,
} from "@pelikone/game-solver";
import type { Story } from "@pelikone/story-model";
import type { StoryChoice, StoryGame } from "../game.ts";
import { Machine, type Position } from "../machine/machine.ts";
import { weighOffers } from "../machine/policy.ts";
import { CASH, HP, LEVEL, POTIONS } from "../machine/slots.ts";
import { stateOf } from "../machine/stored-state.ts";
import type { Decision, Fight, Transition } from "../machine/transition.ts";
import { type BattleSetting, battleKernel, fitsKernel } from "./battle-kernel.ts";
import { type Aim, anytimeOf, type ChartView } from "./chart-view.ts";
import { simplifierOf, variablesOf } from "./outlook.ts";

/** To best play a game that never ends is a little worse than a lost one, by far less than the figures can show. */
const ENDLESS = -(2 ** -34);
const PLACE_BYTES = 700;
const PLACE_STEPS = 3000;
const NONE: readonly number[] = [];
const NEVER = { reads: NONE, isOpen: (): boolean => false };

/** The same for the offers that do the same thing, wherever they are met. */
function familyOf(
  story: Story,
  decision: Decision,
  choice: StoryChoice,
): { family?: string; isAside?: boolean } {
  if (choice.type !== "choose")
    return { family: `${decision.phase} ${Object.values(choice)}`, isAside: choice.type === "drink" };
  const anytime = anytimeOf(story, decision, choice);
  return anytime < 0 ? {} : { family: `anytime ${anytime}`, isAside: true };
}

function choiceOf(story: Story, decision: Decision, { policy }: Aim, isOffered: boolean[]): ChoiceRule {
  const { offers } = decision;
  return {
    kind: "choice",
    reads: [
      ...new Set(
        offers.flatMap(({ reads, weightReads = [] }, exit) =>
          isOffered[exit] ? [...reads, ...weightReads] : [],
        ),
      ),
    ],
    writes: NONE,
    options: offers.map(({ reads, isOpen, choice }, exit) =>
      isOffered[exit] ? { reads, isOpen, ...familyOf(story, decision, choice) } : NEVER,
    ),
    weightReads: offers.flatMap(({ weightReads = [] }, exit) => (isOffered[exit] ? weightReads : [])),
    shares(state) {
      const shares: number[] = [];
      const sum = weighOffers(decision, state, policy === "best" ? "steady" : policy, shares);
      for (let exit = 0; exit < offers.length; exit++)
        shares[exit] = shares[exit]
          ? shares[exit] / sum
          : policy === "best" && offers[exit]?.isOpen(state)
            ? 0
            : CLOSED;
      shares.push(sum === 0 ? 1 : CLOSED);
      return shares;
    },
  };
}

export class Chart implements ChartView {
  readonly start: StoryGame;
  readonly aim: Aim;
  readonly machine: Machine;
  /** Numbered as in the game. */
  readonly positions: Position[] = [];
  readonly stages: Stages;
  readonly game: DecisionProcess;
  readonly state: State;
  private readonly indexes = new Map<Position, number>();

  constructor(
    start: StoryGame,
    aim: Aim,
    meter: Meter,
    machine: Machine = new Machine(start, { ...aim, mergesIdle: aim.policy === "best" && !aim.tellsApart }),
  ) {
    this.start = start;
    this.aim = aim;
    this.machine = machine;
    const { positions } = this;
    const { slots, story, table } = machine.setting;
    const mayUseKernels = !aim.avoidsKernel && fitsKernel(table);
    // The kernel knows every turn of a battle, but only of one that it has from the opening.
    const first = (mayUseKernels && machine.openingOf(start)) || machine.positionOf(start);
    if (!first) throw new RangeError("the game is over");
    this.state = stateOf(start, slots).slice();
    this.add(first);
    const next: number[][] = [];
    for (const place of positions) {
      meter.hold(PLACE_BYTES);
      meter.spend(PLACE_STEPS);
      next.push(
        place.transition.exits.map((_, exit) =>
          this.isOffered(place.transition, exit) ? this.add(machine.after(place, exit)) : -1,
        ),
      );
    }
    this.stages = new Stages(next);
    const hasKernels =
      mayUseKernels && positions.some(({ transition }) => "fight" in transition && transition.fight);
    const rules = new Map<Transition, Place["rule"]>();
    const battles = new Map<number | undefined, number>();
    const points = positions.map((place, index): Place => {
      const { transition, frame } = place;
      const move = transition.kind === "move" ? transition : undefined;
      const fight = hasKernels ? move?.fight : undefined;
      if (!rules.has(transition)) rules.set(transition, this.ruleOf(transition));
      if (fight) battles.set(next[index]?.[0], index);
      const isInner = move?.isInner || (transition.kind === "decision" && transition.phase === "battle");
      return {
        rule: rules.get(transition) as Place["rule"],
        next: next[index],
        // A call is solved as a whole, unless it may hold a battle, which is a region of its own.
        isBoundary: !isInner && (!frame.back || hasKernels),
        isWatched: story.heroes.length > 0 && (move?.role === "enter" || move?.role === "leave"),
        kernel: fight && this.kernelOf(fight, this.exitsOf(place, fight)),
        within: battles.get(index),
      };
    });
    this.game = {
      variables: variablesOf(this),
      places: points,
      isBest: aim.policy === "best",
      endless: aim.policy === "best" ? ENDLESS : 0,
      observed: story.heroes.length > 0 ? [HP, LEVEL, CASH] : [],
      axes: hasKernels ? [HP, POTIONS] : [],
      capped: CASH,
      simplify: simplifierOf(this),
    };
  }

  indexOf(place: Position): number | undefined {
    return this.indexes.get(place);
  }

  get heroPlaces(): number[] {
    return this.game.places[0].next.slice(0, -1);
  }

  private add(place: Position): number {
    const known = this.indexes.get(place);
    if (known === undefined) this.indexes.set(place, this.positions.push(place) - 1);
    return known ?? this.positions.length - 1;
  }

  private isOffered(transition: Transition, exit: number): boolean {
    const { policy } = this.aim;
    const offer = transition.kind === "decision" ? transition.offers[exit] : undefined;
    return !offer || policy === "best" || offer.weights[policy] !== undefined;
  }

  ruleOf(transition: Transition): Place["rule"] {
    if (transition.kind === "move") return transition;
    if (transition.kind === "decision")
      return choiceOf(
        this.start.story,
        transition,
        this.aim,
        transition.offers.map((_, exit) => this.isOffered(transition, exit)),
      );
    const { goal, ending = { scene: transition.scene, fate: goal === undefined ? "win" : "goal" } } =
      this.aim;
    const value = Number(transition.fate === ending.fate && transition.scene === ending.scene);
    return { kind: "end", reads: NONE, writes: NONE, value } satisfies EndRule;
  }

  kernelOf({ step, fled }: Fight, exits: readonly number[], advice?: BattleSetting["advice"]): Kernel {
    const { policy } = this.aim;
    const { table, rules } = this.machine.setting;
    const isBest = policy === "best";
    const setting: BattleSetting = {
      fight: step,
      table,
      potionHeal: rules.potionHeal,
      policy: isBest ? "steady" : policy,
      isBest,
      canFlee: isBest && !!fled,
      advice,
    };
    return battleKernel(setting, [...exits]);
  }

  private exitsOf(place: Position, { won, fled, deaths }: Fight): number[] {
    const flight = fled && this.aim.policy === "best" ? [fled] : [];
    return [won, ...flight, deaths.wounds, deaths.backfire, deaths.instantKill].map(
      (exit) => this.indexOf(this.machine.beside(place, exit)) as number,
    );
  }
}
