// Where a printed book would send its reader wrong, or nowhere.
import type { Place } from "@pelikone/adventure-parser";
import type { Scene, Step, Story } from "@pelikone/story-model";
import {
  allIn,
  allSteps,
  bracedIn,
  calledScenes,
  itemsGiven,
  partsOf,
  reachedFrom,
  sceneReferredTo,
  stepsPrintedBy,
} from "@pelikone/story-model";
import type { Problem, StoryFile } from "../../game-file.ts";
import { mentions, sentenceWith } from "./mentions.ts";

const BARE_WAY = /(?<![\p{L}\p{N}])(?:turn(?:ing)? to|(?:siirry|mene|jatka) kohtaan) +\**(\d+)/giu;

const numbersIn = (text: string): string[] =>
  Array.from(text.matchAll(BARE_WAY), ([, number]) => number as string);

function unmentioned(text: string, targets: number[], story: Story): string[] {
  const referred = bracedIn(text).map((braced) => sceneReferredTo(braced, story));
  const names = [...new Set(targets)]
    .filter((to) => !referred.includes(to))
    .map((to) => story.scenes[to]?.name as string);
  return names.filter((name) => !numbersIn(text).includes(name));
}

/** The stats and items that a reader of the book must know of to do these steps. A weight is not for readers. */
function namesUsedBy(steps: Step[], story: Story): string[] {
  const { own } = story;
  const weights = allIn(steps, "options").map(({ weight }) => weight);
  const read = allIn(steps, "expressions")
    .filter((expression) => !weights.includes(expression))
    .flatMap(partsOf)
    .flatMap((part) =>
      part.type === "stat" || part.type === "initial" || part.type === "item" ? part.name : [],
    );
  const changed = allIn(steps, "effects").flatMap((effect) =>
    "item" in effect ? effect.item : "stat" in effect ? effect.stat : [],
  );
  const things = [...own.stats.filter(({ hidden }) => !hidden).map(({ name }) => name), ...itemsGiven(story)];
  return things.filter(
    (name) => !own.codewords.includes(name) && (read.includes(name) || changed.includes(name)),
  );
}

/** The sentence of the prose beside a step that says what the step does. */
function echoOf(steps: Step[], at: number): string | undefined {
  const step = steps[at];
  const beside = [steps[at - 1], steps[at + 1]].flatMap((each) => (each?.type === "prose" ? each.text : []));
  const changes = step?.type === "set" && step.print === undefined ? step.changes : [];
  return changes
    .flatMap(({ stat, operator, value }) =>
      operator !== "=" && value.type === "number"
        ? (sentenceWith(beside.join(" "), value.value, stat) ?? [])
        : [],
    )
    .at(0);
}

export function printWarnings({ story, locate }: StoryFile): Problem[] {
  const warnings: Problem[] = [];
  const warn = (code: string, at: Scene | Step, message: string, hint: string): unknown =>
    warnings.push({ severity: "warning", code, message, hint, ...(locate(at) as Place) });
  const called = calledScenes(story);
  const stepsOf = (scene: number): Step[] => story.scenes[scene]?.steps ?? [];
  const waysOf = (scene: number): number[] => allIn(stepsOf(scene), "targets");
  const hasWords = (scene: number): boolean => story.scenes[scene]?.printedRule !== undefined;
  /** The scenes for which a rule's words stand. */
  const insideOf = (rule: number): number[] => [
    ...reachedFrom([rule], (each) =>
      [...waysOf(each), ...allIn(stepsOf(each), "calls").filter((to) => !hasWords(to))].filter((to) =>
        called.has(to),
      ),
    ),
  ];
  const unprinted = new Set([...called].filter(hasWords).flatMap(insideOf));
  function checkPrinted(
    at: Scene | Step,
    text: string,
    hidden: Step[],
    targets: number[],
    around = "",
  ): void {
    const unsaid = namesUsedBy(hidden, story).filter((name) => !mentions(`${text} ${around}`, name));
    if (unsaid.length > 0)
      warn(
        "hidden-name",
        at,
        `the steps that this @print hides use ${unsaid.join(", ")}, which its words never mention`,
        "say there what that does, or a reader of the book will play without it",
      );
    for (const name of unmentioned(text, targets, story))
      warn(
        "hidden-way",
        at,
        `the book would not tell of the way to "${name}", which a @print hides`,
        `mention it there with {-> ${name}}`,
      );
  }
  for (const [index, scene] of story.scenes.entries()) {
    const { steps, printedRule } = scene;
    const printed = steps.map((step) => (step.type === "prose" ? step.text : (step.print ?? "")));
    const hidden = new Set<Step>(unprinted.has(index) ? steps : []);
    for (const [at, step] of steps.entries()) {
      if (step.print !== undefined) {
        const covered = stepsPrintedBy(steps, at);
        checkPrinted(step, printed.join(" "), covered, allIn(covered, "targets"));
        for (const each of covered) hidden.add(each);
      }
      const echo = hidden.has(step) ? undefined : echoOf(steps, at);
      if (echo)
        warn(
          "said-twice",
          step,
          `the book would have both "${echo}" and its own sentence for this step, so a reader would do it twice`,
          'put the line "@print step:" above the step, or take the number out of the prose',
        );
      for (const number of numbersIn(printed[at] as string))
        if (!waysOf(index).some((to) => story.scenes[to]?.name === number))
          warn(
            "bare-number",
            step,
            `the text sends a reader to ${number}, but this scene leads to none of that name`,
            "add the way, or write {-> Scene} for a scene's number in the book",
          );
    }
    if (printedRule) {
      const inside = insideOf(index);
      checkPrinted(
        scene,
        printedRule.join(" "),
        inside.flatMap(stepsOf),
        inside.flatMap(waysOf).filter((to) => !called.has(to)),
        // A rule with no words is explained somewhere in the book's own prose.
        [
          scene.printedCall,
          ...story.introduction,
          ...(printedRule.length > 0 ? [] : allIn(allSteps(story), "prose")),
        ].join(" "),
      );
    }
  }
  return warnings;
}
