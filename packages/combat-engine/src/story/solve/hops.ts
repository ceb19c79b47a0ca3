// A story as places for single games. They are made as games come to them, so a story that is too large to chart can be played.

import type { PlayedPlace } from "@pelikone/game-solver";
import type { Machine, Position } from "../machine/machine.ts";

const LONGEST_HOP = 200;
const CHOICE = { kind: "choice" } as const;

/** From one position to the next where something happens. The moves between change nothing, and are counted afterwards. */
export class Hop implements PlayedPlace {
  readonly position: Position;
  readonly rule: PlayedPlace["rule"];
  next: readonly number[] = [];
  readonly entered: number[] = [];
  readonly left: number[] = [];
  readonly enters: boolean;
  readonly leaves: boolean;
  fatalScene: number | undefined;
  steps = 0;
  words = 0;
  choices = 0;
  taken = 0;
  hpSum = 0;
  /** The last game that took it. */
  game = -1;

  constructor(machine: Machine, first: Position) {
    let position = first;
    for (let passed = 0; position.transition.kind === "move"; position = machine.after(position, 0)) {
      const { role, words, scene, writes, roll, exits } = position.transition;
      this.fatalScene ??= machine.fatalScene(position);
      if (role === "enter") this.entered.push(scene);
      if (role === "leave") this.left.push(scene);
      this.steps += Number(role === "step");
      this.choices += Number(role === "chose");
      this.words += words;
      if (writes.length > 0 || roll || exits.length > 1 || ++passed > LONGEST_HOP) break;
    }
    const { transition } = position;
    const win = machine.setting.goal === undefined ? "win" : "goal";
    this.fatalScene ??= machine.fatalScene(position);
    this.position = position;
    this.enters = this.entered.length > 0;
    this.leaves = this.left.length > 0;
    // Transitions have many shapes, and reading them would slow every move.
    if (transition.kind === "move")
      this.rule = { kind: "move", roll: transition.roll, take: transition.take };
    else
      this.rule =
        transition.kind === "ending" ? { kind: "end", value: Number(transition.fate === win) } : CHOICE;
  }
}

export class Hops {
  readonly places: Hop[];
  private readonly machine: Machine;
  /** The hops to one position share those from it. */
  private readonly onward = new Map<Position, number[]>();

  constructor(machine: Machine, first: Position) {
    this.machine = machine;
    this.places = [new Hop(machine, first)];
  }

  /** Makes the hops that lead on from one. */
  extend(hop: Hop): void {
    const { machine, places, onward } = this;
    const { position } = hop;
    const next =
      onward.get(position) ??
      position.transition.exits.map(
        (_, exit) => places.push(new Hop(machine, machine.after(position, exit))) - 1,
      );
    onward.set(position, next);
    hop.next = next;
  }
}
