import type { Expression, Locals, Story, StoryRules } from "@pelikone/story-model";
import type { AttackTable } from "../../rules/attack-table.ts";
import type { StoryAttackResult } from "../settings.ts";
import { constantFormula, type Formula, formulaOf } from "./formula.ts";
import { concernsTheReader, rollInSight } from "./shown-rolls.ts";
import type { Slots } from "./slots.ts";
import type { Decision, Exit, Maker, Move, Teller, Transition } from "./transition.ts";

/** All that the transitions of a story depend on. */
export interface Setting {
  readonly story: Story;
  readonly rules: StoryRules;
  readonly slots: Slots;
  readonly locals: Locals;
  readonly table: AttackTable<StoryAttackResult>;
  /** Starting values that replace those of the story. */
  readonly fixed: Readonly<Record<string, number>>;
  /** The scene whose entering ends the game as a win. */
  readonly goal: number | undefined;
}

/** One step that is being compiled. A transition keeps numbers, not the step, which its author may go on editing. */
export interface Context extends Setting {
  readonly make: Maker;
  /** A scene is compiled twice if it is played both in a call and outside one. */
  readonly isCalled: boolean;
  /** Notes a transition at which a stored game can stand: a decision, or where a call comes back. */
  keep(what: Decision["phase"] | "back" | "opening", transition: Transition): void;
}

export const inner = (context: Context): Context => ({ ...context, make: context.make.inner });

export function formulaIn({ slots, make }: Context, expression: Expression | number): Formula {
  return typeof expression === "number"
    ? constantFormula(expression)
    : formulaOf(expression, slots, make.scene);
}

/** The way out of a scene, at which a hero's hit points are noted. */
export function leaving({ story, make }: Context, exit: Exit): Exit {
  return story.heroes.length > 0 ? make.move({ role: "leave" }, exit) : exit;
}

export const toScene = (context: Context, to: number): Exit => leaving(context, { kind: "scene", to });

/** How a roll is shown: with its total, as its dice alone, or only if it is the reader's business. */
type Showing = "total" | "dice" | "secret";

/** The fields of a move that acts on the value of a formula, rolled or not. */
export function using(
  formula: Formula,
  showing: Showing,
  reads: readonly number[],
  take: (state: Float64Array, value: number, tell?: Teller) => number,
): Pick<Move, "reads" | "roll" | "take" | "formula"> {
  const { value } = formula;
  const all = [...new Set([...formula.reads, ...reads])];
  if (!formula.hasDice)
    return {
      formula,
      reads: all,
      roll: undefined,
      take: (state, _, tell) => take(state, value(state), tell),
    };
  const isShown = showing !== "secret" || concernsTheReader(formula);
  const roll: Move["roll"] = {
    roll: (state, dice, tell) =>
      tell && isShown ? rollInSight(formula, state, dice, tell, showing === "total") : value(state, dice),
    chances: (state, meter) => formula.chances(state, meter),
  };
  return { formula, reads: all, roll, take };
}
