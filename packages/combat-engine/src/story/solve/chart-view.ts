import type { Problem } from "@pelikone/game-solver";
import { optionsOf, type Story } from "@pelikone/story-model";
import type { AttackTable } from "../../rules/attack-table.ts";
import type { Policy } from "../../rules/choosing.ts";
import type { StoryChoice, StoryGame } from "../game.ts";
import type { Machine, Position } from "../machine/machine.ts";
import type { Decision, Transition } from "../machine/transition.ts";
import type { StoryAttackResult } from "../settings.ts";

/** How a story is played, and what for. */
export interface Aim {
  readonly policy: Policy | "best";
  /** The scene whose reaching counts as the win, in place of every `@win`. */
  readonly goal?: number | undefined;
  /** The one ending that counts as the win. */
  readonly ending?: { scene: number; fate: "win" | "lose" } | undefined;
  /** For best play: whether the items that only fill a place are counted one by one, as advice in words needs. */
  readonly tellsApart?: boolean | undefined;
  /** Whether what is solved must also serve a story whose numbers are a quarter off. */
  readonly changesAmounts?: boolean | undefined;
  /** For trying the kernel: another attack table, and doing without it. */
  readonly table?: AttackTable<StoryAttackResult> | undefined;
  readonly avoidsKernel?: boolean | undefined;
}

/** A story as a problem for the solver, with the machine's position for each place. An edited story has one that is patched. */
export interface ChartView extends Problem {
  readonly start: StoryGame;
  readonly aim: Aim;
  readonly machine: Machine;
  readonly positions: readonly Position[];
  /** The places of each hero's start, or of the one start of a story with none. */
  readonly heroPlaces: number[];
  indexOf(position: Position): number | undefined;
}

export const transitionAt = ({ positions }: ChartView, place: number): Transition =>
  positions[place].transition;

/** Which of the story's `anytime` choices it is; negative if it is none. */
export const anytimeOf = (story: Story, { scene }: Decision, choice: StoryChoice): number =>
  choice.type === "choose" ? choice.index - optionsOf(story, scene).length : -1;
