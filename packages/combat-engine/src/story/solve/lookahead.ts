// What the rest of a story can still read or give, from each step. A state's key leaves out everything else, so that
// heroes who differ only in what no longer matters are solved once.
import { ATTRIBUTES, WEAPON_TYPES } from "../../adventure.ts";
import { attributeBonus, MAX_ATTRIBUTE } from "../../attributes.ts";
import { MAX_LEVEL } from "../../progress.ts";
import { weaponDamage, weaponPrice } from "../../weapons.ts";
import type { Running } from "../game.ts";
import type { StoryRules } from "../rules.ts";
import { exitsOf, type Scene, type Step, type Story, sceneOrder } from "../story.ts";

interface Ahead {
  /** A bit for each item that a condition reads. */
  items: bigint;
  /** A bit for each attribute that is rolled on, and CAMP. */
  reads: number;
  /** The most xp that can be gained, the most cash that choices can cost, and the most camps, on any one way. */
  xp: number;
  costs: number;
  camps: number;
}

const NOTHING: Ahead = { items: 0n, reads: 0, xp: 0, costs: 0, camps: 0 };
const [BEEF, BRAINS, HAMMER, CORUBA, CAMP] = [1, 2, 4, 8, 16];
const ALL_WEAPONS = WEAPON_TYPES.reduce((sum, weapon) => sum + weaponPrice(weapon), 0);

export class Lookahead {
  readonly order: number[];
  /** The most potions that a hero can ever hold. */
  readonly potions: number;
  private readonly rules: StoryRules;
  private readonly itemBits = new Map<string, bigint>();
  private readonly heldBits = new WeakMap<string[], bigint>();
  private readonly steps: Ahead[][] = [];

  /** `potions` is the most that any hero starts with. */
  constructor(story: Story, rules: StoryRules, potions: number) {
    this.rules = rules;
    this.order = sceneOrder(story);
    let found = 0;
    for (const scene of this.order.toReversed()) {
      const ahead: Ahead[] = [];
      for (const step of (story.scenes[scene] as Scene).steps.toReversed()) {
        ahead.push(this.from(step, ahead.at(-1) ?? NOTHING));
        found += step.type === "camp" ? rules.maxPotions : step.type === "gain" ? step.potions : 0;
      }
      this.steps[scene] = ahead.reverse();
    }
    this.potions = Math.max(potions, Math.min(rules.maxPotions, potions + found));
  }

  /** The most potions that can be bought in one camp: enough to heal fully, and then to fill the pack. */
  purchases(maxHp: number): number {
    return this.rules.maxPotions > 0
      ? this.rules.maxPotions + Math.ceil((maxHp - 1) / this.rules.potionHeal)
      : 0;
  }

  /** The items that something from this step on still reads. */
  stillRead(scene: number, step: number, items: string[]): string[] {
    const read = this.at(scene, step).items;
    const kept = items.filter((item) => ((this.itemBits.get(item) ?? 0n) & read) !== 0n);
    return kept.length === items.length ? items : kept;
  }

  /** The items that are still to be read, as one number. */
  itemsKey(scene: number, step: number, items: string[]): bigint {
    let held = this.heldBits.get(items);
    if (held === undefined) {
      held = items.reduce((bits, item) => bits | (this.itemBits.get(item) ?? 0n), 0n);
      this.heldBits.set(items, held);
    }
    return held & this.at(scene, step).items;
  }

  /** All that decides the rest of the game, but for hit points and potions. */
  key({ scene, step, phase, hero }: Running): string {
    const { reads, xp, costs, camps } = this.at(scene, step);
    const { xpPerLevel, hpPerLevel, potionPrice } = this.rules;
    const levels = Math.max(0, Math.min(MAX_LEVEL, Math.floor((hero.xp + xp) / xpPerLevel) + 1) - hero.level);
    // While there are raises to come, every bonus decides which of them can be picked.
    const read = levels > 0 || phase === "attribute" ? reads | (CAMP - 1) : reads;
    const bonus = (bit: number, score: number): number => (read & bit ? attributeBonus(score) + 4 : 0);
    const bonuses =
      ((bonus(BEEF, hero.beef) * 9 + bonus(BRAINS, hero.brains)) * 9 + bonus(HAMMER, hero.hammer)) * 9 +
      bonus(CORUBA, hero.coruba);
    const highestHp = hero.maxHp + levels * (hpPerLevel + attributeBonus(MAX_ATTRIBUTE));
    const spendable = costs + (camps > 0 ? ALL_WEAPONS + camps * this.purchases(highestHp) * potionPrice : 0);
    const growth = levels > 0 ? hero.xp * (MAX_LEVEL + 1) + hero.level : 0;
    const items = this.itemsKey(scene, step, hero.items);
    const [cash, rest] = [Math.min(hero.cash, spendable), read & CAMP ? hero.coruba : 0];
    return [
      scene,
      step,
      phase,
      hero.maxHp,
      bonuses,
      rest,
      growth,
      cash,
      weaponDamage(hero.weapon),
      items,
    ].join();
  }

  private at(scene: number, step: number): Ahead {
    return (this.steps[scene] as Ahead[])[step] as Ahead;
  }

  private bitsOf(items: string[]): bigint {
    for (const item of items)
      if (!this.itemBits.has(item)) this.itemBits.set(item, 1n << BigInt(this.itemBits.size));
    return items.reduce((bits, item) => bits | (this.itemBits.get(item) as bigint), 0n);
  }

  private from(step: Step, next: Ahead): Ahead {
    const ahead = { ...next };
    for (const [index, to] of exitsOf(step).entries()) {
      const there = this.at(to, 0);
      const option = step.type === "choices" ? step.options[index] : undefined;
      ahead.items |= there.items | (option ? this.bitsOf([...option.needs, ...option.without]) : 0n);
      ahead.reads |= there.reads;
      ahead.xp = Math.max(ahead.xp, there.xp);
      ahead.costs = Math.max(ahead.costs, there.costs + (option?.costs ?? 0));
      ahead.camps = Math.max(ahead.camps, there.camps);
    }
    if ("xp" in step) ahead.xp += step.xp;
    if ("attribute" in step) ahead.reads |= 1 << ATTRIBUTES.indexOf(step.attribute);
    if (step.type === "if") ahead.items |= this.bitsOf([step.item]);
    if (step.type === "fight") ahead.reads |= BEEF | HAMMER;
    if (step.type === "camp") ahead.reads |= CAMP;
    if (step.type === "camp") ahead.camps++;
    return ahead;
  }
}

export function lookaheadOf({ story, rules, hero }: Running): Lookahead {
  return new Lookahead(story, rules, Math.max(hero.potions, ...story.heroes.map(({ potions }) => potions)));
}
