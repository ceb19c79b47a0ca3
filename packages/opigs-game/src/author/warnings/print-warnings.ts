// Where a printed book would send its reader wrong, or nowhere.
import type { Place } from "@pelikone/adventure-parser";
import type { Scene, Step, Story } from "@pelikone/story-model";
import {
  allIn,
  bracedIn,
  calledScenes,
  reachedFrom,
  sceneReferredTo,
  stepsPrintedBy,
} from "@pelikone/story-model";
import type { Problem, StoryFile } from "../../game-file.ts";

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

export function printWarnings({ story, locate }: StoryFile): Problem[] {
  const warnings: Problem[] = [];
  const warn = (code: string, at: Scene | Step, message: string, hint: string): unknown =>
    warnings.push({ severity: "warning", code, message, hint, ...(locate(at) as Place) });
  const called = calledScenes(story);
  const waysOf = (scene: number): number[] => allIn(story.scenes[scene]?.steps ?? [], "targets");
  function checkPrinted(at: Scene | Step, text: string, targets: number[]): void {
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
    for (const [at, step] of steps.entries()) {
      if (step.print !== undefined)
        checkPrinted(step, printed.join(" "), allIn(stepsPrintedBy(steps, at), "targets"));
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
      const inside = reachedFrom([index], (each) => waysOf(each).filter((to) => called.has(to)));
      checkPrinted(
        scene,
        printedRule.join(" "),
        [...inside].flatMap(waysOf).filter((to) => !called.has(to)),
      );
    }
  }
  return warnings;
}
