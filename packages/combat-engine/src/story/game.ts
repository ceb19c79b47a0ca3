import type { Attribute, WeaponType } from "../adventure.ts";
import type { Side } from "../events.ts";
import { checkStoryRules, type StoryAttackResult, type StoryRules } from "./rules.ts";
import type { Scene, Step, Story, StoryHero } from "./story.ts";

/** A hero on the way. */
export interface Hero extends StoryHero {
  maxHp: number;
  level: number;
  xp: number;
}

/** A battle at the hero's turn. `modifier` is pending for the hero's next attack. */
export interface Battle {
  opponentHp: number;
  modifier: number;
  heroJammed: boolean;
  opponentJammed: boolean;
}

/** A story's game between decisions, as plain data. */
export interface StoryGame {
  readonly story: Story;
  readonly rules: StoryRules;
  /** The decision that is pending, or how the game ended. */
  phase: "hero" | "choice" | "camp" | "battle" | "attribute" | "won" | "lost";
  /** The step in progress, as indexes. */
  scene: number;
  step: number;
  /** Until one is picked, the story's first. */
  hero: Hero;
  battle: Battle | null;
}

/** A game on its way to the next decision. In phase "step", its step is about to be taken. */
export interface Running extends Omit<StoryGame, "phase"> {
  phase: StoryGame["phase"] | "step";
}

/** A decision. `index` counts from 0: among the story's heroes, or the options of the scene. */
export type StoryChoice =
  | { readonly type: "hero" | "choose"; readonly index: number }
  | { readonly type: "attack" | "drink" | "flee" | "go" | "buyPotion" }
  | { readonly type: "buy"; readonly weapon: WeaponType }
  | { readonly type: "raise"; readonly attribute: Attribute };

/** What happened, without its place. */
export type Happening =
  | { type: "began"; hero: number }
  | { type: "entered" | "prose" | "fightBegan" | "fleeing" | "challengeBegan" | "brokeCamp" }
  | { type: "chose"; option: number }
  | {
      type: "attacked";
      attacker: Side;
      roll: number;
      bonus: number;
      result: StoryAttackResult;
      damage: number;
      opponentHp: number;
    }
  | { type: "fightEnded"; outcome: "won" | "lost" | "fled" }
  | { type: "rolled"; roll: number; bonus: number; overcome: boolean }
  | { type: "impassable"; bestTotal: number }
  | {
      type: "gained";
      healed: number;
      xp: number;
      cash: number;
      potions: number;
      weapon: WeaponType | null;
      items: string[];
    }
  | { type: "hurt"; amount: number }
  | { type: "drank" | "camped"; healed: number }
  | { type: "bought"; weapon: WeaponType | null; price: number }
  | { type: "advanced"; level: number; gain: number }
  | { type: "raised"; attribute: Attribute; score: number };

/** What happened, at which step, and the hero's hit points afterwards. A purchase with no `weapon` is a potion. */
export type StoryEvent = Happening & { scene: number; step: number; hp: number; maxHp: number };

export type Tell = ((happening: Happening) => void) | undefined;

export function currentStep({ story, scene, step }: Running): Step {
  return (story.scenes[scene] as Scene).steps[step] as Step;
}

/** Field by field, so that every copy has one shape. The list of items is shared: it is replaced, never changed. */
function copyHero(hero: StoryHero, maxHp: number, level: number, xp: number): Hero {
  const { name, beef, brains, hammer, coruba, hp, cash, potions, weapon, items } = hero;
  return { name, beef, brains, hammer, coruba, hp, maxHp, level, xp, cash, potions, weapon, items };
}

export function newHero(hero: StoryHero): Hero {
  return copyHero(hero, hero.hp, 1, 0);
}

export function copyGame<State extends Running>({
  story,
  rules,
  phase,
  scene,
  step,
  hero,
  battle,
}: State): State {
  const copy = copyHero(hero, hero.maxHp, hero.level, hero.xp);
  return { story, rules, phase, scene, step, hero: copy, battle: battle && { ...battle } } as State;
}

/**
 * A new game, at the choice of a hero even if the story has only one. `settings` go over the story's own, and `scene`
 * is where play starts. Bad ones throw a RangeError.
 */
export function startStory(story: Story, settings: Partial<StoryRules> = {}, scene = 0): StoryGame {
  const checked = checkStoryRules(settings, story.rules);
  if (!checked.ok) throw new RangeError(checked.errors[0]?.message);
  if (!story.scenes[scene] || !story.heroes[0])
    throw new RangeError(`the story has no hero, or no scene ${scene}`);
  return {
    story,
    rules: checked.rules,
    phase: "hero",
    scene,
    step: 0,
    hero: newHero(story.heroes[0]),
    battle: null,
  };
}
