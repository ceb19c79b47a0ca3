// The decisions that best play meets, with what it knows at each.
import type { Budget, Listener } from "@pelikone/game-solver";
import { firstOfTheBest } from "@pelikone/game-solver";
import type { StoryChoice, StoryGame } from "../game.ts";
import type { Position } from "../machine/machine.ts";
import { type Slot, XP } from "../machine/slots.ts";
import type { Decision } from "../machine/transition.ts";
import { follow } from "./count-games.ts";
import { asChance, type StoryPlan } from "./plan.ts";
import type { Multiplier, StorySolved } from "./solving.ts";
import { withPlan } from "./story-odds.ts";

/** One decision of a story, over all the times that best play comes to it. The turns of OPIGS's battles are left out. */
export interface Crossroads {
  scene: number;
  step: number;
  phase: "choice" | "camp" | "attribute";
  isInCall: boolean;
  /** How often a game comes here, and its mean chance of winning then. */
  visits: number;
  winProbability: number;
  choices: StoryChoice[];
  /** What can still matter here. */
  facts: Omit<Multiplier, "values">[];
  /** The likelier states: the value of each fact, which choices are open, and which is taken. */
  cases: { chance: number; values: number[]; open: boolean[]; taken: number }[];
}

/** A state is left out of the cases if it is rarer than this, and the bar rises while a decision has too many. */
const RAREST = 1e-7;
const MOST_CASES = 4000;

interface Notes extends Omit<Crossroads, "cases"> {
  order: number;
  slots: readonly number[];
  cases: Map<string, Crossroads["cases"][number]>;
  bar: number;
}

function thin(notes: Notes): void {
  const chances = Array.from(notes.cases.values(), ({ chance }) => chance).sort((a, b) => b - a);
  notes.bar = chances[MOST_CASES / 2] as number;
  for (const [key, { chance }] of notes.cases) if (chance < notes.bar) notes.cases.delete(key);
  // Equal chances cannot be thinned so.
  if (notes.cases.size > MOST_CASES) notes.bar = Number.POSITIVE_INFINITY;
}

/** Follows best play from a new game. The decisions come in the order of play. */
export function bestRoute(
  start: StoryGame,
  plan: StoryPlan,
  budget: Partial<Budget> = {},
): StorySolved<{ hero: number; winProbability: number; route: Crossroads[] }> {
  return withPlan(start, plan, budget, ({ chart, values, chances, winProbability }) => {
    const found = new Map<Decision, Notes>();
    const decisionAt = (place: number): Decision =>
      (chart.positions[place] as Position).transition as Decision;
    const { all } = chart.machine.setting.slots;

    /** After a drink, a purchase or an `anytime` choice, the player is still at the same decision. */
    function leaves(choice: StoryChoice, scene: number): boolean {
      const list = start.story.scenes[scene]?.steps.at(-1);
      if (choice.type === "choose") return list?.type === "choices" && choice.index < list.options.length;
      return choice.type === "go" || choice.type === "raise";
    }

    function notesAt(place: number): Notes {
      const { scene, step, phase, offers } = decisionAt(place);
      // Spare xp is forgotten, so its value here may not be the hero's own.
      const slots = (values.nodes.layout.live[place] ?? []).filter((slot) => slot !== XP);
      return {
        scene,
        step,
        phase: phase as Crossroads["phase"],
        isInCall: (chart.positions[place] as Position).frame.back !== undefined,
        visits: 0,
        winProbability: 0,
        choices: offers.map(({ choice }) => ({ ...choice })),
        facts: slots.map((slot) => ({ name: (all[slot] as Slot).name, kind: (all[slot] as Slot).kind })),
        order: (chart.stages.rank[place] as number) * chart.positions.length + place,
        slots,
        cases: new Map(),
        bar: RAREST,
      };
    }

    const listener: Listener = {
      wants: (place) => !["battle", "hero"].includes(decisionAt(place).phase),
      hear(place, chance, worth, taken, stateOf) {
        const notes = found.get(decisionAt(place)) ?? notesAt(place);
        found.set(decisionAt(place), notes);
        if (taken >= notes.choices.length || !Number.isFinite(chance)) return;
        if (leaves(notes.choices[taken] as StoryChoice, notes.scene)) {
          notes.visits += chance;
          notes.winProbability += chance * (worth[taken] as number);
        }
        if (chance < notes.bar) return;
        const state = stateOf();
        const facts = notes.slots.map((slot) => state[slot] as number);
        const open = notes.choices.map((_, exit) => !Number.isNaN(worth[exit]));
        const key = `${facts} ${taken}`;
        notes.cases.set(key, {
          chance: chance + (notes.cases.get(key)?.chance ?? 0),
          values: facts,
          open,
          taken,
        });
        if (notes.cases.size > MOST_CASES) thin(notes);
      },
    };
    const hero = firstOfTheBest(chances);
    follow(chart, values.nodes, chart.heroPlaces[hero] as number, { values, listener });
    const route = [...found.values()]
      .filter(({ visits }) => visits > 0)
      .sort((a, b) => a.order - b.order)
      .map(({ order: _, slots: __, bar: ___, cases, ...rest }) => ({
        ...rest,
        winProbability: asChance(rest.winProbability / rest.visits),
        cases: [...cases.values()],
      }));
    return { hero, winProbability, route };
  });
}
