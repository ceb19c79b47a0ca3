// What must hold of a story's calls.
import type { OwnRules, Scene, Step } from "@pelikone/story-model";
import { allIn, calledScenes, reachedFrom } from "@pelikone/story-model";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { MAX_DEPTH, MAX_STEPS_IN_CALLS } from "./limits.ts";
import type { Reading } from "./reading.ts";

const targetsOf = ({ steps }: Scene): number[] => allIn(steps, "targets").filter((to) => to >= 0);

/** All that can be reached from a scene and is not yet `seen`. */
function spread(start: number, ways: number[][], seen: Set<number>): number[] {
  const found = seen.has(start) ? [] : [start];
  seen.add(start);
  for (const scene of found)
    for (const to of ways[scene] ?? [])
      if (!seen.has(to)) {
        seen.add(to);
        found.push(to);
      }
  return found;
}

/** The groups of scenes that all lead to each other, each before those that it leads to. */
function circuitsOf(ways: number[][]): number[][] {
  const back = ways.map((): number[] => []);
  for (const [from, targets] of ways.entries()) for (const to of targets) back[to]?.push(from);
  const unwalked = ways.map((targets) => [...targets]);
  const seen = new Set<number>();
  const finished: number[] = [];
  for (const root of ways.keys()) {
    const path = seen.has(root) ? [] : [root];
    seen.add(root);
    for (let top = path.at(-1); top !== undefined; top = path.at(-1)) {
      const to = unwalked[top]?.pop();
      if (to === undefined) finished.push(path.pop() as number);
      else if (!seen.has(to)) {
        seen.add(to);
        path.push(to);
      }
    }
  }
  seen.clear();
  return finished
    .reverse()
    .map((scene) => spread(scene, back, seen))
    .filter((circuit) => circuit.length > 0);
}

/** Only a scene that can return is inside a call. */
function checkNesting(scenes: Scene[], always: number[], reading: Reading): boolean {
  let isSound = true;
  const called = calledScenes({ scenes });
  const callsFrom = ({ steps }: Scene): [call: Step, to: number][] =>
    steps.flatMap((step) =>
      allIn([step], "calls").flatMap((to): [Step, number][] => (called.has(to) ? [[step, to]] : [])),
    );
  const jumps = scenes.map((scene) => targetsOf(scene).filter((to) => called.has(to)));
  const calls = scenes.map(callsFrom);
  const depths: number[] = [];
  // The steps of a scene with the copies that its calls make, and of all that one call of it plays.
  const ownSizes: number[] = [];
  const sizes = new Map<number, number>();
  function sizeOf(first: number): number {
    const played = sizes.has(first) ? [] : [...reachedFrom([first], (scene) => jumps[scene] ?? [])];
    sizes.set(first, sizes.get(first) ?? played.reduce((sum, scene) => sum + (ownSizes[scene] ?? 0), 0));
    return sizes.get(first) as number;
  }
  let copied = 0;
  for (const circuit of circuitsOf(
    jumps.map((own, index) => [...own, ...(calls[index] ?? []).map(([, to]) => to)]),
  ).reverse()) {
    let depth = circuit
      .flatMap((index) => jumps[index] ?? [])
      .reduce((most, to) => Math.max(most, depths[to] ?? 0), 0);
    for (const index of circuit) {
      ownSizes[index] = scenes[index]?.steps.length ?? 0;
      for (const [call, to] of calls[index] ?? []) {
        const at = reading.cellOf(call) as Cell;
        const inner = depths[to];
        isSound &&= inner !== undefined && inner < MAX_DEPTH;
        const size = inner === undefined || copied > MAX_STEPS_IN_CALLS ? 0 : sizeOf(to);
        ownSizes[index] += size;
        copied += called.has(index) ? 0 : size;
        if (inner === undefined) {
          const message = `this call can reach itself: ${quoted(scenes[to]?.name ?? "")} can lead here before it returns`;
          reading.report(
            "bad-call",
            at,
            message,
            "let it @return, and decide by a stat or a codeword where to go then",
          );
        } else if (inner === MAX_DEPTH)
          reading.report(
            "too-large",
            at,
            `calls nest deeper than the limit of ${MAX_DEPTH}`,
            "use -> Scene for some of them",
          );
        else if (size > 0 && copied > MAX_STEPS_IN_CALLS) {
          const message = `with this call, the story's calls hold more steps than the limit of ${MAX_STEPS_IN_CALLS}`;
          reading.report(
            "too-large",
            at,
            message,
            "each call counts all the steps that it can play; use fewer calls inside calls",
          );
        }
        depth = Math.max(depth, (inner ?? 0) + 1);
      }
    }
    for (const index of circuit) depths[index] = depth;
  }
  const routine =
    always.reduce((sum, rule) => sum + (isSound && called.has(rule) ? sizeOf(rule) : 0), 0) *
    (scenes.length - called.size);
  if (copied <= MAX_STEPS_IN_CALLS && copied + routine > MAX_STEPS_IN_CALLS) {
    const message = `with @always, the story's calls hold more steps than the limit of ${MAX_STEPS_IN_CALLS}`;
    reading.report(
      "too-large",
      reading.cellOf(scenes[always[0] as number] as Scene) as Cell,
      message,
      "it counts once for every scene; shorten it",
    );
  }
  return isSound;
}

/** What only a scene that returns can be or have. `prints` are the places of each scene's own wording. */
export function checkRules(
  scenes: Scene[],
  always: { rule: number; at: Cell }[],
  prints: Map<string, Cell>[],
  reading: Reading,
): void {
  const called = calledScenes({ scenes });
  for (const { rule, at } of always)
    if (rule >= 0 && !called.has(rule))
      reading.report("bad-call", at, "the scene of an @always must return", "end it with @return");
  for (const [scene, { steps }] of scenes.entries()) {
    for (const [kind, at] of called.has(scene) ? [] : (prints[scene] ?? []))
      reading.report(
        "bad-call",
        at,
        `@print ${kind} is for a scene that is called, and this one never returns`,
        "use @print step, or end the scene with @return",
      );
    for (const step of steps)
      if (step.type === "skip" && step.rule >= 0 && !always.some(({ rule }) => rule === step.rule))
        reading.report(
          "bad-call",
          reading.cellOf(step) as Cell,
          "this scene is no @always, so there is nothing to skip",
          "add @always and its name above the first scene",
        );
  }
}

/** Tells whether the calls nest soundly. */
export function checkCalls(scenes: Scene[], { stats, always }: OwnRules, reading: Reading): boolean {
  if (!scenes.some(({ steps }) => steps.some(({ type }) => type === "return" || type === "exit")))
    return true;
  const isSound = checkNesting(scenes, always, reading);
  const starts = [0, ...stats.flatMap(({ at }) => at.map(({ to }) => to))].filter((scene) => scenes[scene]);
  for (const scene of reachedFrom(starts, (each) => targetsOf(scenes[each] as Scene))) {
    const { name, steps } = scenes[scene] as Scene;
    const stray = steps.find(({ type }) => type === "return" || type === "exit");
    if (stray)
      reading.report(
        "bad-call",
        reading.cellOf(stray) as Cell,
        `play can come to ${stray.type === "exit" ? "the exit" : "this @return in"} ${quoted(name)} with no call`,
        "go there with @call, not with an arrow",
      );
  }
  return isSound;
}
