// What must hold of a story as a whole: of its loops, and of its calls.
import { quoted } from "../diagnostic.ts";
import type { Cell } from "../lines.ts";
import type { Reading } from "./reading.ts";
import { MAX_DEPTH, type OwnRules, type Scene, type Step } from "./story.ts";

type Call = Extract<Step, { type: "call" }>;

/** The scenes that a step can go to, apart from calling them. */
function jumpsOf(step: Step): number[] {
  if (step.type === "choices") return step.options.map(({ to }) => to);
  if (step.type === "roll") return step.rows.map(({ to }) => to);
  if (step.type === "fight") return step.flee === null ? [] : [step.flee];
  return "to" in step && step.type !== "call" ? [step.to] : [];
}

const jumpsFrom = ({ steps }: Scene): number[] => steps.flatMap(jumpsOf).filter((to) => to >= 0);
const callsFrom = ({ steps }: Scene): Call[] =>
  steps.filter((step): step is Call => step.type === "call" && step.to >= 0);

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

/** Whether every game must end, as those of format 1 do: there is no loop, and nobody can be stuck. */
export function alwaysEnds(scenes: Scene[], isFree: (step: Step) => boolean): boolean {
  const ways = scenes.map(jumpsFrom);
  return (
    scenes.every(({ steps }) => steps.every(isFree)) &&
    ways.every((targets, from) => !targets.includes(from)) &&
    circuitsOf(ways).length === scenes.length
  );
}

function checkNesting(scenes: Scene[], reading: Reading): void {
  const circuits = circuitsOf(
    scenes.map((scene) => [...jumpsFrom(scene), ...callsFrom(scene).map(({ to }) => to)]),
  );
  const depths: number[] = [];
  for (const circuit of circuits.reverse()) {
    const members = circuit.map((index) => scenes[index] as Scene);
    let depth = members.flatMap(jumpsFrom).reduce((most, to) => Math.max(most, depths[to] ?? 0), 0);
    for (const call of members.flatMap(callsFrom)) {
      const [at, inner] = [reading.cellOf(call) as Cell, depths[call.to]];
      if (inner === undefined) {
        const message = `this call can reach itself: ${quoted(scenes[call.to]?.name ?? "")} can lead here before it returns`;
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
      depth = Math.max(depth, (inner ?? 0) + 1);
    }
    for (const index of circuit) depths[index] = depth;
  }
}

export function checkCalls(scenes: Scene[], { stats }: OwnRules, reading: Reading): void {
  checkNesting(scenes, reading);
  const ways = scenes.map(jumpsFrom);
  const seen = new Set<number>();
  const starts = [0, ...stats.flatMap(({ at }) => at.map(({ to }) => to))].filter((scene) => scenes[scene]);
  for (const scene of starts.flatMap((start) => spread(start, ways, seen))) {
    const { name, steps } = scenes[scene] as Scene;
    const stray = steps.find(({ type }) => type === "return");
    if (stray)
      reading.report(
        "bad-call",
        reading.cellOf(stray) as Cell,
        `play can come to this @return in ${quoted(name)} with no call`,
        "go there with @call, not with an arrow",
      );
  }
}
