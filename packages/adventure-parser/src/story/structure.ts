// What must hold of a story as a whole, so that every game ends.
import { quoted } from "../diagnostic.ts";
import type { Cell } from "../lines.ts";
import type { Reading } from "./reading.ts";
import type { Option, Scene, Step } from "./story.ts";

const LOOP_NAMES_SHOWN = 12;

export function isEnd({ type }: Step): boolean {
  return type === "goto" || type === "choices" || type === "win" || type === "lose";
}

function exitsOf({ steps }: Scene): { to: number; from: Step | Option }[] {
  return steps.flatMap((step): { to: number; from: Step | Option }[] => {
    if (step.type === "choices") return step.options.map((option) => ({ to: option.to, from: option }));
    if (step.type === "fight") return step.flee === null ? [] : [{ to: step.flee, from: step }];
    return "to" in step ? [{ to: step.to, from: step }] : [];
  });
}

export function checkEnd(scene: Scene, reading: Reading): void {
  const last = scene.steps.at(-1);
  if (!last || !isEnd(last)) {
    const hint = "end it with -> Scene, @win, @lose, or choices like - Go on -> Scene";
    reading.report(
      "no-end",
      reading.cellOf(scene) as Cell,
      `the scene ${quoted(scene.name)} has no end`,
      hint,
    );
  } else if (
    last.type === "choices" &&
    last.options.every((each) => each.needs.length + each.without.length + each.costs > 0)
  ) {
    const message = "every choice here has a condition, so a hero could be stuck";
    reading.report(
      "no-open-choice",
      reading.cellOf(last) as Cell,
      message,
      "add a choice without conditions",
    );
  }
}

/** A depth-first walk with its own stack, since a story can be deeper than the call stack. */
export function checkLoops(scenes: Scene[], reading: Reading): void {
  const [NEW, DONE] = [-1, -2];
  const depths = scenes.map(() => NEW);
  const path: { name: string; index: number; exits: ReturnType<typeof exitsOf> }[] = [];
  const enter = (index: number): void => {
    const scene = scenes[index] as Scene;
    depths[index] = path.push({ name: scene.name, index, exits: exitsOf(scene).reverse() }) - 1;
  };
  for (const root of scenes.keys()) {
    if (depths[root] === NEW) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const exit = top.exits.pop();
      const depth = exit ? (depths[exit.to] ?? DONE) : DONE;
      if (!exit) depths[path.pop()?.index as number] = DONE;
      else if (depth === NEW) enter(exit.to);
      else if (depth >= 0) {
        const names = path.slice(depth, depth + LOOP_NAMES_SHOWN).map(({ name }) => quoted(name));
        const chain = [...names, ...(path.length - depth > names.length ? ["..."] : []), names[0]].join(
          " -> ",
        );
        const hint = "no scene may lead back to itself; send this to a later scene, or to a copy";
        reading.report("loop", reading.cellOf(exit.from) as Cell, `the scenes form a loop: ${chain}`, hint);
      }
    }
  }
}
