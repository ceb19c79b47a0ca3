import type { Attribute, Challenge, WeaponType } from "../adventure.ts";
import type { StoryRules } from "./rules.ts";

/** A hero as the story gives it. `hp` is also the maximum. */
export interface StoryHero extends Record<Attribute, number> {
  name: string;
  hp: number;
  cash: number;
  potions: number;
  weapon: WeaponType;
  items: string[];
}

/** One of a scene's choices. */
export interface Option {
  label: string;
  to: number;
  needs: string[];
  without: string[];
  costs: number;
}

/** A paragraph or a step. `to` and `flee` are indexes of scenes. */
export type Step =
  | { type: "prose"; text: string }
  | {
      type: "fight";
      name: string;
      hp: number;
      beef: number;
      hammer: number;
      weapon: WeaponType;
      xp: number;
      cash: number;
      flee: number | null;
    }
  | ({ type: "challenge" } & Omit<Challenge, "description">)
  | { type: "test"; attribute: Attribute; level: number; to: number }
  | { type: "if"; item: string; to: number }
  | {
      type: "gain";
      hp: number;
      xp: number;
      cash: number;
      potions: number;
      weapon: WeaponType;
      items: string[];
    }
  | { type: "damage"; amount: number }
  | { type: "camp" }
  | { type: "goto"; to: number }
  | { type: "choices"; options: Option[] }
  | { type: "win" }
  | { type: "lose" };

export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

/** A scene. Its last step, and no other, is a `goto`, `choices`, `win` or `lose`. */
export interface Scene {
  name: string;
  steps: Step[];
}

/** What a game is played from. No scene may lead back to itself. The engine never changes it. */
export interface Story {
  title: string;
  introduction: string[];
  heroes: StoryHero[];
  rules: Partial<StoryRules>;
  scenes: Scene[];
}

/** The scenes that a step can lead to. */
export function exitsOf(step: Step): number[] {
  if (step.type === "choices") return step.options.map(({ to }) => to);
  if (step.type === "fight") return step.flee === null ? [] : [step.flee];
  return "to" in step ? [step.to] : [];
}

/** The indexes of the scenes, each before all that it leads to. A loop throws. */
export function sceneOrder({ scenes }: Story): number[] {
  const exits = scenes.map(({ steps }) => steps.flatMap(exitsOf));
  const waiting = scenes.map(() => 0);
  for (const to of exits.flat()) waiting[to] = (waiting[to] as number) + 1;
  const order = [...scenes.keys()].filter((index) => waiting[index] === 0);
  for (const index of order) {
    for (const to of exits[index] as number[]) {
      waiting[to] = (waiting[to] as number) - 1;
      if (waiting[to] === 0) order.push(to);
    }
  }
  if (order.length !== scenes.length) throw new RangeError("the story's scenes form a loop");
  return order;
}
