// A scene's steps, from the last to the first, so that each knows what follows it.
import { allIn, bracedIn, isPlainEnding, rulesBefore, type Step, type StepOf } from "@pelikone/story-model";
import { battleMoves } from "./battle.ts";
import { callMoves } from "./calls.ts";
import { campMoves } from "./camp.ts";
import { type Context, formulaIn, leaving, type Setting, toScene, using } from "./context.ts";
import { effectMoves, fittingAfter, packNamed } from "./effects.ts";
import type { Formula } from "./formula.ts";
import { challengeMoves, damageMove, testMove } from "./hazards.ts";
import { listDecision } from "./lists.ts";
import { buildMoves, offerMoves } from "./offers.ts";
import { fittingMoves, leavingDecision } from "./overflow.ts";
import { rewardMoves } from "./rewards.ts";
import { loweringMoves } from "./stat-moves.ts";
import { type Exit, Maker, type Move, type Transition } from "./transition.ts";

export interface CompiledScene {
  readonly start: Transition;
  /** Where a stored game can stand, by the step, the phase or "back", and the transition's `nth`. */
  readonly kept: Map<string, Transition>;
}

/** A block that is being compiled: what follows its `end`, and where a false condition goes. */
interface Block {
  after: Exit;
  otherwise: Exit;
}

export const wordsIn = (text: string): number => text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;

function branchMove({ make }: Context, condition: Formula, ifFalse: Exit, ifTrue: Exit): Move {
  return make.move(
    using(condition, "total", [], (_, value) => (value === 0 ? 0 : 1)),
    ifFalse,
    ifTrue,
  );
}

function rollMove(context: Context, { total, rows }: StepOf<"roll">, next: Exit): Move {
  const ranges = rows.map(({ lowest, highest }) => ({ lowest, highest }));
  const rowOf = (_: unknown, value: number): number =>
    ranges.findIndex(({ lowest, highest }) => value >= lowest && value <= highest) + 1;
  return context.make.move(
    using(formulaIn(context, total), "total", [], rowOf),
    next,
    ...rows.map(({ to }) => toScene(context, to)),
  );
}

function compileStep(
  context: Context,
  step: Exclude<Step, { type: "prose" }>,
  next: Exit,
  blocks: Block[],
): Exit {
  const { make } = context;
  switch (step.type) {
    case "fight":
      return battleMoves(context, step, next);
    case "challenge":
      return challengeMoves(context, step, next);
    case "test":
      return testMove(context, step, next);
    case "gain":
      return rewardMoves(context, step.amounts, step, fittingAfter(context, allIn([step], "effects"), next));
    case "damage":
      return damageMove(context, step, next);
    case "camp":
      return campMoves(context, next);
    case "choices":
      return listDecision(context, step.options);
    case "goto":
      return toScene(context, step.to);
    case "win":
    case "lose":
      return leaving(context, make.ending(step.type));
    case "if":
      return branchMove(context, formulaIn(context, step.condition), next, toScene(context, step.to));
    case "roll":
      return rollMove(context, step, next);
    case "set":
    case "let":
    case "drop":
    case "empty":
      return effectMoves(context, allIn([step], "effects"), next);
    case "dropAny":
      return leavingDecision(
        context,
        packNamed(context, step.pack),
        fittingAfter(context, [{ type: "empty", pack: step.pack }], next),
        next,
      );
    case "offer":
      return offerMoves(context, step, next);
    case "choose":
      return buildMoves(context, step, next);
    case "call":
      return effectMoves(context, step.changes, callMoves(context, step.to, step.given ?? [], next));
    case "skip":
      return next;
    case "exit":
      return context.isCalled ? leaving(context, { kind: "exit", name: step.name }) : make.ending("stuck");
    case "return":
      return context.isCalled ? leaving(context, { kind: "return" }) : make.ending("stuck");
    case "end":
      blocks.push({ after: next, otherwise: next });
      return next;
    case "else": {
      const block = blocks.at(-1) as Block;
      block.otherwise = step.condition
        ? branchMove(context, formulaIn(context, step.condition), block.otherwise, next)
        : next;
      return block.after;
    }
    case "block":
      return branchMove(context, formulaIn(context, step.condition), (blocks.pop() as Block).otherwise, next);
  }
}

/** Tells the paragraphs before a step. Every step has one, so that an edit of prose changes no transition. */
function leadMove({ slots, make }: Context, steps: Step[], next: Exit): Move {
  const paragraphs: { step: number; shown: string[] }[] = [];
  let words = 0;
  for (let at = make.step - 1, step = steps[at]; step?.type === "prose"; step = steps[--at]) {
    paragraphs.unshift({
      step: at,
      shown: bracedIn(step.text).filter((name) => slots.shown(name)),
    });
    words += wordsIn(step.text);
  }
  return make.telling(
    (tell) => {
      for (const { step, shown } of paragraphs)
        tell.say({ type: "prose", ...(shown.length > 0 && { values: tell.show(shown) }) }, step);
    },
    next,
    { role: "step", words },
  );
}

/** What comes before a scene's steps. An `at` cuts a step short, so the scene that it leads to finishes what was due. */
function arrivalMoves(context: Context, first: Exit): Exit {
  const { story, make, isCalled } = context;
  const rules = isCalled ? [] : rulesBefore(story, make.scene);
  const routine = rules.reduceRight((next, rule) => callMoves(context, rule, [], next, true), first);
  const isEscape =
    story.own.stats.some(({ at }) => at.some(({ to }) => to === make.scene)) &&
    !isPlainEnding(story, make.scene);
  return isEscape
    ? loweringMoves(context, undefined, fittingMoves(context, undefined, [], routine))
    : routine;
}

function enterMove(context: Context, first: Exit): Move {
  const { slots, goal, make, isCalled } = context;
  const { scene } = make;
  const [ever, before] = slots.visited.get(scene)?.map(({ index }) => index) ?? [];
  const next = scene === goal ? make.ending("goal") : arrivalMoves(context, first);
  const noted =
    ever === undefined || before === undefined
      ? next
      : make.effect(
          { reads: [ever], writes: [before] },
          (state) => state.fill(state[ever], before, before + 1),
          make.effect({ writes: [ever] }, (state) => state.fill(1, ever, ever + 1), next),
        );
  return make.telling((tell) => tell.say({ type: "entered", ...(isCalled && { inCall: true }) }), noted, {
    role: "enter",
  });
}

export function compileScene(setting: Setting, scene: number, isCalled: boolean): CompiledScene {
  const { steps } = setting.story.scenes[scene];
  const kept = new Map<string, Transition>();
  const blocks: Block[] = [];
  function contextAt(step: number): Context {
    const keep: Context["keep"] = (what, transition) => {
      while (kept.has(`${step} ${what} ${transition.nth}`)) transition.nth++;
      kept.set(`${step} ${what} ${transition.nth}`, transition);
    };
    return { ...setting, make: new Maker(scene, step), isCalled, keep };
  }
  // Only a scene whose blocks all end has anything past its last step, and no play comes there.
  let next: Exit = new Maker(scene, steps.length - 1).ending("stuck");
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    if (step.type === "prose") continue;
    const context = contextAt(index);
    next = leadMove(context, steps, compileStep(context, step, next, blocks));
  }
  return { start: enterMove(contextAt(0), next), kept };
}
