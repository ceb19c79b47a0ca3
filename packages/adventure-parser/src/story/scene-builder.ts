// Adds steps to one scene, and sees that its blocks close and that every way through it ends.

import type { Scene, Step } from "@pelikone/story-model";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { splitAtColon } from "./cells.ts";
import { MAX_DEPTH } from "./limits.ts";
import { paragraphsOf } from "./paragraphs.ts";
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
  /** Where its `@print call` and `@print rule` stand. */
  readonly prints: Map<string, Cell> = new Map();
  private readonly reading: Reading;
  private readonly blocks: Block[] = [];
  private hasEnded = false;
  /** A `@print step` that waits for its step. */
  private printed: { text: string; at: Cell } | undefined;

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
    if (step.type === "skip" && block)
      this.reading.refuse(
        "bad-block",
        cell,
        "@skip cannot depend on an @if, since the rule is followed before any step of the scene",
        "move it out of the block, or put the condition into the rule",
      );
    this.hasEnded ||= ENDS.includes(step.type);
    this.scene.steps.push(step);
    const { printed } = this;
    if (!printed || step.type === "prose") return;
    if (step.type === "else" || step.type === "end") this.refusePrint();
    this.reading.later.push((scope) => Object.assign(step, { print: scope.prose(printed.text, printed.at) }));
    this.printed = undefined;
  }

  /** `body` are the lines below a `@print rule`. */
  print(whole: Cell, rest: Cell, body: Cell[]): void {
    const { scene, reading } = this;
    const [kind, text] = splitAtColon(rest) ?? [];
    const what = kind?.text.toLowerCase();
    if (!text || (what !== "step" && what !== "call" && what !== "rule")) {
      reading.report(
        "unknown-setting",
        rest,
        "@print needs step, call or rule, and then a colon",
        "write it like @print step: Lose 2 LIFE.",
      );
    } else if (what === "step") {
      this.refusePrint();
      this.printed = { text: text.text, at: whole };
    } else if (this.prints.has(what))
      reading.report(
        "repeated-setting",
        whole,
        `this scene has a @print ${what} already`,
        "delete one of them",
      );
    else {
      const paragraphs = paragraphsOf(text.text === "" ? body : [text, ...body]);
      this.prints.set(what, whole);
      reading.later.push((scope) => {
        const filled = paragraphs.map((each) => scope.prose(each, whole));
        Object.assign(scene, what === "call" ? { printedCall: filled[0] ?? "" } : { printedRule: filled });
      });
    }
  }

  private refusePrint(): void {
    if (this.printed)
      this.complain(
        "misplaced-line",
        this.printed.at,
        "this @print step has no step after it",
        "put it right above the step; above an @if, it stands for the whole block",
      );
  }

  finish(): void {
    const { scene, blocks, reading } = this;
    this.refusePrint();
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
