import type { Challenge, Character } from "../adventure.ts";

/** The most scenes in a story. */
export const MAX_SCENES = 100_000;
export const MAX_HEROES = 100;

/** A hero as the story gives it. `hp` is also the maximum. */
export interface StoryHero {
  name: string;
  hp: number;
  beef: number;
  brains: number;
  hammer: number;
  coruba: number;
  cash: number;
  potions: number;
  weapon: Character["weapon"]["type"];
  items: string[];
}

/** The settings of `@rules`. */
export interface StoryRules {
  deadly: boolean;
  challengeDie: number;
  xpPerLevel: number;
  hpPerLevel: number;
  potionHeal: number;
  potionPrice: number;
  maxPotions: number;
}

/** One of a scene's choices. */
export interface Option {
  label: string;
  to: number;
  needs: string[];
  without: string[];
  costs: number;
}

/** A paragraph or a step. `to` and `flee` are indexes of scenes, and an item is always spelled as it first was. */
export type Step =
  | { type: "prose"; text: string }
  | {
      type: "fight";
      name: string;
      hp: number;
      beef: number;
      hammer: number;
      weapon: StoryHero["weapon"];
      xp: number;
      cash: number;
      flee: number | null;
    }
  | ({ type: "challenge" } & Omit<Challenge, "description">)
  | { type: "test"; attribute: Challenge["attribute"]; level: number; to: number }
  | { type: "if"; item: string; to: number }
  | {
      type: "gain";
      hp: number;
      xp: number;
      cash: number;
      potions: number;
      weapon: StoryHero["weapon"];
      items: string[];
    }
  | { type: "damage"; amount: number }
  | { type: "camp" }
  | { type: "goto"; to: number }
  | { type: "choices"; options: Option[] }
  | { type: "win" }
  | { type: "lose" };

/** A scene. Its last step, and no other, is a `goto`, `choices`, `win` or `lose`. */
export interface Scene {
  name: string;
  steps: Step[];
}

/** What a story file holds. No scene leads back to itself. `rules` has only the settings that are written. */
export interface Story {
  title: string;
  introduction: string[];
  heroes: StoryHero[];
  rules: Partial<StoryRules>;
  scenes: Scene[];
}
