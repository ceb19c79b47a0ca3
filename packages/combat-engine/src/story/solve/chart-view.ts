import type { Problem } from "@pelikone/game-solver";
import type { AttackTable } from "../../attack-table.ts";
import type { Policy } from "../../policy.ts";
import type { StoryGame } from "../game.ts";
import type { Machine, Position } from "../machine/machine.ts";
import type { Transition } from "../machine/transition.ts";
import type { StoryAttackResult } from "../rules.ts";

/** How a story is played, and what for. */
export interface Aim {
  readonly policy: Policy | "best";
  /** The scene whose reaching counts as the win, in place of every `@win`. */
  readonly goal?: number | undefined;
  /** The one ending that counts as the win. */
  readonly ending?: { scene: number; fate: "win" | "lose" } | undefined;
  /** For best play: whether it raises attributes as steady does. */
  readonly raisesSteadily?: boolean | undefined;
  /** For best play: whether the items that only fill a place are counted one by one, as advice in words needs. */
  readonly tellsApart?: boolean | undefined;
  /** Whether what is solved must also serve a story whose numbers are a quarter off. */
  readonly hasSlack?: boolean | undefined;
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
  (positions[place] as Position).transition;
