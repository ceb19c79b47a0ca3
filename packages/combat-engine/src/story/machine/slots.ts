// Where each number of a game stands in the machine's state.

import type { State } from "@pelikone/game-solver";
import type { Option, Stat, Story } from "@pelikone/story-model";
import { allIn, allParts, allSteps, MOST_OF_HERO, optionsOf } from "@pelikone/story-model";
import { ATTRIBUTES, type Attribute, WEAPON_TYPES } from "../../adventure.ts";

export const HP = 0;
export const POTIONS = 1;
export const MAX_HP = 2;
export const CASH = 3;
export const XP = 4;
export const LEVEL = 5;
/** The weapon's rank. */
export const WEAPON = 6;
export const SCORE: Record<Attribute, number> = { beef: 7, brains: 8, hammer: 9, coruba: 10 };
export const FOE_HP = 11;
/** Pending for whoever attacks next. */
export const MODIFIER = 12;
export const HERO_JAMMED = 13;
export const FOE_JAMMED = 14;

export interface Slot {
  readonly index: number;
  /** What an author calls it. */
  readonly name: string;
  readonly kind: "hero" | "stat" | "initial" | "item" | "visited" | "once";
  readonly min: number;
  readonly max: number;
  readonly hidden: boolean;
  /** The slot that it cannot rise above. */
  top?: number;
  at?: Stat["at"];
}

const MOST_HP = 2e9;

/** How a `once` choice is known in a stored game. */
export const onceKey = (scene: number | "anytime", option: number): string => `${scene}.${option}`;

export class Slots {
  readonly all: Slot[] = [];
  /** The author's stats, and those of the hero's numbers that expressions can read. */
  readonly stats = new Map<string, Slot>();
  readonly initial = new Map<string, Slot>();
  readonly items = new Map<string, Slot>();
  /** Of each scene that something asks about: whether it has been entered, and whether before the present visit. */
  readonly visited = new Map<number, [ever: Slot, before: Slot]>();
  readonly once = new Map<string, Slot>();
  /** The flags that are no items of the hero's. */
  readonly secrets: Slot[] = [];

  constructor(story: Story) {
    const { scenes, own } = story;
    this.addHero();
    for (const { name, min, max, hidden, at, maxIsInitial } of own.stats) {
      const initial = this.add(`initial ${name}`, "initial", min, max, hidden);
      this.initial.set(name, initial);
      this.stats.set(
        name,
        Object.assign(
          this.add(name, "stat", min, max, hidden),
          { at },
          maxIsInitial && { top: initial.index },
        ),
      );
    }
    const codewords = new Set(own.codewords);
    const parts = allParts(story);
    const items = [
      ...story.heroes.flatMap((hero) => hero.items),
      ...allIn(allSteps(story), "effects").flatMap((effect) => ("item" in effect ? effect.item : [])),
      ...parts.flatMap((part) => (part.type === "item" ? part.name : [])),
    ];
    for (const item of new Set(items))
      this.items.set(item, this.add(item, "item", 0, 1, codewords.has(item)));
    for (const scene of new Set(parts.flatMap((part) => (part.type === "visited" ? part.scene : [])))) {
      const flag = (): Slot => this.add(`visited ${scenes[scene]?.name}`, "visited", 0, 1, true);
      this.visited.set(scene, [flag(), flag()]);
    }
    this.addOnce("anytime", own.anytime);
    for (const scene of scenes.keys()) this.addOnce(scene, optionsOf(story, scene));
  }

  stat(name: string): Slot {
    const slot = this.stats.get(name);
    if (!slot) throw new RangeError(`the story has no stat ${JSON.stringify(name)}`);
    return slot;
  }

  item(name: string): Slot {
    return this.items.get(name) as Slot;
  }

  /** A state in which every number is as near to 0 as it can be. */
  blank(): State {
    const state = new Float64Array(this.all.length);
    for (const { index, min, max } of [...this.stats.values(), ...this.initial.values()])
      state[index] = Math.max(min, Math.min(max, 0));
    return state;
  }

  private addHero(): void {
    const add = (name: string, max: number, min = 0): Slot => this.add(name, "hero", min, max);
    const readable = [Object.assign(add("hp", MOST_HP), { top: MAX_HP }), add("potions", 1e6)];
    add("maximum hp", MOST_HP);
    readable.push(add("cash", MOST_OF_HERO));
    add("xp", MOST_OF_HERO);
    readable.push(add("level", 1e9));
    add("weapon", WEAPON_TYPES.length - 1);
    readable.push(...ATTRIBUTES.map((attribute) => add(attribute, 1e6)));
    add("the opponent's hp", 1e6);
    add("the attack's modifier", 100, -100);
    add("the hero's jam", 1);
    add("the opponent's jam", 1);
    for (const slot of readable) this.stats.set(slot.name, slot);
  }

  private addOnce(list: number | "anytime", options: Option[]): void {
    for (const [index, { once, label }] of options.entries())
      if (once) this.once.set(onceKey(list, index), this.add(`the choice "${label}"`, "once", 0, 1, true));
  }

  private add(name: string, kind: Slot["kind"], min: number, max: number, hidden = false): Slot {
    const slot = { index: this.all.length, name, kind, min, max, hidden };
    this.all.push(slot);
    if (hidden && kind !== "stat" && kind !== "initial") this.secrets.push(slot);
    return slot;
  }
}
