// Adds steps to one scene, and sees that its blocks close and that every way through it ends.

import type { Scene, Step } from "@pelikone/story-model";
import { quoted } from "../diagnostic.ts";
import type { Cell } from "../lines.ts";
import { MAX_DEPTH } from "./limits.ts";
import type { Reading } from "./reading.ts";

interface Block {
  at: Cell;
  hasElse: boolean;
  /** Whether play can come out of one of its earlier branches. */
  goesOn: boolean;
}

const ENDS: Step["type"][] = ["goto", "choices", "win", "lose", "return"];

export class SceneBuilder {
  readonly scene: Scene;
  /** After an unknown word, which may have been its end, or a misplaced line, no more is said of its shape. */
  isInDoubt = false;
  private readonly reading: Reading;
  private readonly blocks: Block[] = [];
  private hasEnded = false;

  constructor(scene: Scene, reading: Reading) {
    this.scene = scene;
    this.reading = reading;
  }

  add(step: Step, cell: Cell): void {
    const block = this.blocks.at(-1);
    if (step.type === "else" || step.type === "end") this.endBranch(step, cell, block);
    else if (this.hasEnded) {
      const what = block ? "this branch" : `the scene ${quoted(this.scene.name)}`;
      const hint = `move it above the end, or ${block ? "below @end" : 'start a new scene with "## Its name"'}`;
      this.complain("after-end", cell, `${what} has already ended`, hint);
    } else if (step.type === "choices" && block)
      this.complain(
        "bad-block",
        cell,
        "a block cannot hold choices",
        "put them below @end, each with (needs ...)",
      );
    else if (
      step.type === "block" &&
      this.blocks.push({ at: cell, hasElse: false, goesOn: false }) > MAX_DEPTH
    )
      this.complain(
        "too-large",
        cell,
        `blocks nest deeper than the limit of ${MAX_DEPTH}`,
        "move some to a scene of their own",
      );
    this.hasEnded ||= ENDS.includes(step.type);
    this.scene.steps.push(step);
  }

  finish(): void {
    const { scene, blocks, reading } = this;
    if (blocks[0])
      this.complain(
        "bad-block",
        (blocks.at(-1) as Block).at,
        "this @if has no @end",
        "close the block with @end, or add -> Scene to the @if",
      );
    else if (!this.hasEnded) {
      const hint = "end it with -> Scene, @win, @lose, @return, or choices like - Go on -> Scene";
      this.complain(
        "no-end",
        reading.cellOf(scene) as Cell,
        `the scene ${quoted(scene.name)} has no end`,
        hint,
      );
    }
  }

  private endBranch(
    step: Extract<Step, { type: "else" | "end" }>,
    cell: Cell,
    block: Block | undefined,
  ): void {
    if (!block) {
      this.complain(
        "bad-block",
        cell,
        `this @${step.type} has no @if`,
        "a block starts with an @if that has no arrow",
      );
      return;
    }
    if (step.type === "else" && block.hasElse)
      this.complain("bad-block", cell, "this block has had its @else", "put the plain @else last");
    block.goesOn ||= !this.hasEnded;
    if (step.type === "else") block.hasElse ||= step.condition === null;
    else this.blocks.pop();
    this.hasEnded = step.type === "end" && block.hasElse && !block.goesOn;
  }

  private complain(...error: Parameters<Reading["report"]>): void {
    if (!this.isInDoubt) this.reading.report(...error);
    this.isInDoubt = true;
  }
}
