// Which of the names that are taken or let surely have a value at each step. A name lasts until its call ends, or outside a
// call until the scene is left, and an inner call sees it. An inner call that takes or lets the same name has one of its own.
import { allIn } from "./contents.ts";
import { calledScenes, reachedFrom } from "./scenes.ts";
import type { Scene, Step, Story } from "./story.ts";

type Names = ReadonlySet<string>;

const NONE: Names = new Set();
const both = (a: Names | undefined, b: Names | undefined): Names | undefined =>
  a && b && a !== b ? new Set([...a].filter((name) => b.has(name))) : (a ?? b);
const adding = (names: Names, more: string[]): Names =>
  more.length > 0 ? new Set([...names, ...more]) : names;

const takenBy = (scene: Scene | undefined): string[] => scene?.takes?.map(({ name }) => name) ?? [];
export const letBy = (step: Step): string[] =>
  step.type === "let" ? step.changes.map(({ stat }) => stat) : [];

export const localNames = ({ scenes }: Pick<Story, "scenes">): string[] => [
  ...new Set(scenes.flatMap((scene) => [...takenBy(scene), ...scene.steps.flatMap(letBy)])),
];

/** By step, what has a value before it. A step that nothing leads to has nothing. */
function through({ steps }: Scene, first: Names): (Names | undefined)[] {
  const blocks: { before: Names | undefined; after: Names | undefined; hasElse: boolean }[] = [];
  let now: Names | undefined = first;
  return steps.map((step) => {
    const block = blocks.at(-1);
    if (block && (step.type === "else" || step.type === "end")) {
      block.after = both(block.after, now);
      block.hasElse ||= step.type === "else" && step.condition === null;
      now =
        step.type === "else"
          ? block.before
          : both(block.after, blocks.pop()?.hasElse ? undefined : block.before);
    }
    const before = now;
    if (step.type === "block") blocks.push({ before, after: undefined, hasElse: false });
    now = ["goto", "win", "lose", "return"].includes(step.type) ? undefined : now && adding(now, letBy(step));
    return before;
  });
}

export class Locals {
  readonly names: string[];
  private readonly scenes: Scene[];
  private readonly called: Set<number>;
  private readonly known: (Names | undefined)[][] = [];
  private readonly exposed = new Map<number, string[]>();

  /** With `seesOuter` false, a call starts with only what it takes. */
  constructor({ scenes, own }: Pick<Story, "scenes" | "own">, seesOuter = true) {
    this.scenes = scenes;
    this.names = localNames({ scenes });
    this.called = this.names.length > 0 ? calledScenes({ scenes }) : new Set();
    if (this.names.length === 0) return;
    const firsts = new Map<number, Names>();
    const pending = new Set<number>();
    const arrive = (scene: number, names: Names): void => {
      const before = firsts.get(scene);
      firsts.set(scene, both(before, this.called.has(scene) ? names : NONE) as Names);
      if (firsts.get(scene)?.size !== before?.size && scenes[scene]) pending.add(scene);
    };
    for (const scene of scenes.keys()) if (!this.called.has(scene)) arrive(scene, NONE);
    for (const scene of [...own.always, ...own.anytime.map(({ to }) => to)])
      arrive(scene, new Set(takenBy(scenes[scene])));
    for (const scene of pending) {
      pending.delete(scene);
      const known = through(scenes[scene] as Scene, firsts.get(scene) as Names);
      this.known[scene] = known;
      for (const [index, step] of (scenes[scene] as Scene).steps.entries()) {
        const names = known[index];
        if (!names) continue;
        for (const to of allIn([step], "targets")) arrive(to, names);
        for (const to of allIn([step], "calls"))
          arrive(to, adding(seesOuter ? names : NONE, takenBy(scenes[to])));
      }
    }
  }

  /** undefined at a step that nothing leads to. */
  before(scene: number, step: number): Names | undefined {
    return this.known[scene]?.[step];
  }

  /** The names that a call from this step must put aside, since it has its own by those names. */
  keptAround(scene: number, step: number, rule: number): string[] {
    const names = this.before(scene, step);
    return names?.size ? this.exposedBy(rule).filter((name) => names.has(name)) : [];
  }

  /** The scenes that one call of a rule can play, without those of its inner calls. */
  scenesOf(rule: number): number[] {
    const onward = (scene: number): number[] =>
      allIn(this.scenes[scene]?.steps ?? [], "targets").filter((to) => this.called.has(to));
    return this.called.has(rule) ? [...reachedFrom([rule], onward)] : [];
  }

  /** The names that a call gives new values, and that nothing inside it puts aside. */
  private exposedBy(rule: number): string[] {
    const ofStep = (scene: number, step: Step, index: number): string[] => [
      ...letBy(step),
      ...allIn([step], "calls").flatMap((inner) =>
        this.exposedBy(inner).filter((name) => !this.before(scene, index)?.has(name)),
      ),
    ];
    const names = this.exposed.get(rule) ?? [
      ...new Set([
        ...takenBy(this.scenes[rule]),
        ...this.scenesOf(rule).flatMap((scene) =>
          (this.scenes[scene] as Scene).steps.flatMap((step, index) => ofStep(scene, step, index)),
        ),
      ]),
    ];
    this.exposed.set(rule, names);
    return names;
  }
}
