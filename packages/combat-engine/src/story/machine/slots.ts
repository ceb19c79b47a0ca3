// Where each number of a game stands in the machine's state.

import type { State } from "@pelikone/game-solver";
import type { Locals, Option, Pack, Stat, Story, Table, Ware } from "@pelikone/story-model";
import {
  allIn,
  allParts,
  allSteps,
  idleItems,
  MOST_OF_HERO,
  MOST_OF_LOCAL,
  mostHeld,
  optionsOf,
} from "@pelikone/story-model";
import { ATTRIBUTES, type Attribute } from "../../rules/attributes.ts";
import { WEAPON_TYPES } from "../../rules/weapons.ts";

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
  readonly kind:
    | "hero"
    | "stat"
    | "initial"
    | "item"
    | "visited"
    | "once"
    | "pack"
    | "local"
    | "kept"
    | "bought";
  readonly min: number;
  readonly max: number;
  readonly hidden: boolean;
  /** The slot that it cannot rise above. */
  top?: number;
  at?: Stat["at"];
  /** A maximum that moves. */
  limit?: Stat["top"];
}

const MOST_HP = 2e9;

/** How a `once` choice is known in a stored game. */
export const onceKey = (scene: number | "anytime", option: number): string => `${scene}.${option}`;

/** Where a name is put aside during a call of a rule, and where it is counted how many of a ware a scene's nth offer has given. */
export const keptKey = (name: string, rule: number): string => `${name}:${rule}`;
export const boughtKey = (scene: number, nth: number, item: string): string => `${scene}.${nth}:${item}`;

const SHOWN: Slot["kind"][] = ["stat", "pack", "local"];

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

  /** By pack, how many places are filled; and by item, its pack. */
  readonly loads = new Map<string, Slot>();
  readonly packOf = new Map<string, Pack>();
  readonly tables: ReadonlyMap<string, Table>;
  /** What lasts for one call or one step, by the key that a stored game has for it. */
  readonly working = new Map<string, Slot>();
  /** The numbers that a rule takes and shows in its line for calls, such as a foe's. Their changes are told. */
  readonly announced: ReadonlySet<string>;

  /** With `mergesIdle`, the items of a pack that nothing reads share one count, since best play has no reason to tell them apart. */
  constructor(story: Story, locals: Locals, mergesIdle: boolean) {
    const { scenes, own } = story;
    this.announced = new Set(
      scenes.flatMap(({ takes = [], printedCall = "" }) =>
        takes.flatMap(({ name }) => (printedCall.includes(`{${name}}`) ? name : [])),
      ),
    );
    this.addHero();
    for (const { name, min, max, hidden, at, maxIsInitial, top } of own.stats) {
      const initial = this.add(`initial ${name}`, "initial", min, max, hidden);
      this.initial.set(name, initial);
      this.stats.set(
        name,
        Object.assign(
          this.add(name, "stat", min, max, hidden),
          { at, limit: top },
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
    for (const pack of own.packs) this.addPack(story, pack, mergesIdle);
    for (const item of new Set(items))
      if (!this.items.has(item)) this.items.set(item, this.add(item, "item", 0, 1, codewords.has(item)));
    for (const scene of new Set(parts.flatMap((part) => (part.type === "visited" ? part.scene : [])))) {
      const flag = (): Slot => this.add(`visited ${scenes[scene]?.name}`, "visited", 0, 1, true);
      this.visited.set(scene, [flag(), flag()]);
    }
    this.addOnce("anytime", own.anytime);
    for (const scene of scenes.keys()) this.addOnce(scene, optionsOf(story, scene));
    this.tables = new Map(own.tables.map((table) => [table.name, JSON.parse(JSON.stringify(table))]));
    this.addLocals(story, locals);
    for (const [scene, { steps }] of scenes.entries())
      for (const [nth, offer] of steps.filter((step) => step.type === "offer").entries())
        this.addWares(scene, nth, offer.wares);
  }

  stat(name: string): Slot {
    const slot = this.stats.get(name) ?? this.working.get(name);
    if (!slot) throw new RangeError(`the story has no stat ${JSON.stringify(name)}`);
    return slot;
  }

  item(name: string): Slot {
    return this.items.get(name) as Slot;
  }

  /** The slot that a name in braces shows, if it is one. */
  shown(name: string): Slot | undefined {
    const slot = this.stats.get(name) ?? this.loads.get(name) ?? this.working.get(name);
    return this.packOf.has(name) ? this.item(name) : slot && SHOWN.includes(slot.kind) ? slot : undefined;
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

  private addPack(story: Story, pack: Pack, mergesIdle: boolean): void {
    const most = mostHeld(story, pack);
    const idle = mergesIdle ? idleItems(story, pack) : [];
    this.loads.set(pack.name, this.add(pack.name, "pack", 0, most));
    for (const item of pack.items) {
      this.packOf.set(item, pack);
      this.items.set(
        item,
        (idle.includes(item) && this.items.get(idle[0])) || this.add(item, "item", 0, most),
      );
    }
  }

  private addLocals({ scenes, own }: Story, locals: Locals): void {
    const add = (key: string, name: string, kind: Slot["kind"]): unknown =>
      this.working.has(key) ||
      this.working.set(key, this.add(name, kind, -MOST_OF_LOCAL, MOST_OF_LOCAL, true));
    for (const name of locals.names) add(name, name, "local");
    for (const [scene, { steps }] of locals.names.length > 0 ? scenes.entries() : [])
      for (const [index, step] of steps.entries())
        for (const rule of [
          ...allIn([step], "calls"),
          ...(step.type === "choices" || step.type === "offer" ? own.anytime.map(({ to }) => to) : []),
        ])
          for (const name of locals.keptAround(scene, index, rule)) add(keptKey(name, rule), name, "kept");
  }

  /** Wares that share a count and a price are one ware. */
  private addWares(scene: number, nth: number, wares: Ware[]): void {
    const kindOf = ({ item, price }: Ware): string =>
      `${this.item(item).index} ${price?.stat} ${price?.amount}`;
    const added = new Map<string, Slot>();
    for (const ware of wares) {
      const most = wares.reduce(
        (sum, other) => sum + (kindOf(other) === kindOf(ware) ? other.quantity : 0),
        0,
      );
      added.set(
        kindOf(ware),
        added.get(kindOf(ware)) ?? this.add(`the offer of ${ware.item}`, "bought", 0, most, true),
      );
      this.working.set(boughtKey(scene, nth, ware.item), added.get(kindOf(ware)) as Slot);
    }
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
