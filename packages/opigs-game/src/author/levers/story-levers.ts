// Every number that is written in a story: OPIGS's settings, and those of the author's own rules.

import type { Place } from "@pelikone/adventure-parser";
import type { Effect, Expression, Option, Pack, Stat, Step, Story } from "@pelikone/adventure-parser/story";
import { allIn, calledScenes, expressionText, hasDice, partsOf } from "@pelikone/story-model";
import type { StoryFile } from "../../game-file.ts";
import { isWeapon, type Lever, leverOn } from "./lever.ts";

type Located = Parameters<StoryFile["locate"]>[0];
type About = Pick<Lever, "of" | "owner" | "index" | "isWeight">;

const MOST = 1e9;
const MOST_DICE = 100;
const MOST_SIDES = 1000;

const restOf = ({ lineText, column }: Place): string => [...lineText].slice(column - 1).join("");

/** The place of the nth number from this place on, if it is written with no sign. */
function numberAt(place: Place, nth = 0): Place | undefined {
  const match = [...restOf(place).matchAll(/[-−–]?\d+/g)][nth];
  if (!match || !/^\d/.test(match[0])) return undefined;
  return { ...place, column: place.column + [...restOf(place).slice(0, match.index)].length };
}

class LeverFinder {
  readonly levers: Lever[] = [];
  private readonly file: StoryFile;
  /** Each record's twin in the copy. */
  private readonly twins = new Map<object, object>();

  constructor(file: StoryFile, copy: Story) {
    this.file = file;
    const pending: [unknown, unknown][] = [[file.story, copy]];
    for (const [record, twin] of pending) {
      if (typeof record !== "object" || record === null) continue;
      this.twins.set(record, twin as object);
      for (const [key, value] of Object.entries(record))
        pending.push([value, (twin as Record<string, unknown>)[key]]);
    }
  }

  /** OPIGS's settings. */
  settings(record: Located, about: About): void {
    for (const [field, value] of Object.entries(record)) {
      const isNumber = (typeof value === "number" || isWeapon(field)) && field !== "flee";
      const place = isNumber ? this.file.locate(record, field) : undefined;
      if (place)
        this.levers.push(leverOn(this.twins.get(record) as object, { ...about, field, place, isRead: true }));
    }
  }

  stat(stat: Stat): void {
    const about: About = { of: stat.name, owner: "rule", index: -1 };
    if (!Object.hasOwn(this.file.fixed ?? {}, stat.name)) this.expression(stat.start, about, "start");
    if (stat.top) {
      this.expression(stat.top, about, "max");
      return;
    }
    // A limit with an `at` is written twice, so it cannot be changed alone.
    const place =
      !stat.at.some(({ value }) => value === stat.max) && !stat.maxIsInitial
        ? this.file.locate(stat, "max")
        : undefined;
    const least = Math.max(stat.min, this.file.fixed?.[stat.name] ?? stat.min);
    this.own(stat, "max", place && numberAt(place), about, "max", [least, MOST]);
  }

  option(option: Option, index: number): void {
    const about: About = { of: option.label, owner: "other", index };
    for (const condition of option.conditions) this.expression(condition, about, "needs");
    if (option.weight) this.expression(option.weight, { ...about, isWeight: true }, "weight");
    for (const effect of option.effects) this.effect(effect, about);
  }

  step(step: Step, scene: string, index: number): void {
    if (step.type === "prose") return;
    if (step.type === "choices") {
      for (const option of step.options) this.option(option, index);
      return;
    }
    const given = step.type === "call" ? (step.given ?? []) : [];
    const text = given.find((each) => each.kind === "text");
    const word = step.type === "block" ? "if" : step.type;
    const about: About =
      step.type === "fight" || step.type === "challenge"
        ? { of: step.name, owner: step.type === "fight" ? "opponent" : "challenge", index }
        : {
            of: `${text?.text ?? `@${word}`} in ${scene}`,
            owner: step.type === "test" || step.type === "call" ? step.type : "other",
            index,
          };
    this.settings(step, about);
    const effects = allIn([step], "effects");
    const amounts =
      step.type === "gain" ? step.amounts : step.type === "damage" ? { amount: step.amount } : {};
    const numbers = given.filter((each) => each.kind === "number");
    for (const { name, value } of numbers) this.expression(value, about, name);
    for (const [field, amount] of Object.entries(amounts)) this.amount(amount, about, field);
    if (step.type === "offer")
      for (const { item, price } of step.wares) this.effect(price, { ...about, of: `${item} in ${scene}` });
    else for (const effect of effects) this.effect(effect, about);
    const named = [
      ...numbers.map(({ value }) => value),
      ...Object.values(amounts),
      ...effects.map((effect) => "value" in effect && effect.value),
    ];
    for (const expression of allIn([step], "expressions"))
      if (!named.includes(expression)) this.expression(expression, about, "");
  }

  /** A plain amount of a hero's moves as OPIGS's settings do. */
  private amount(amount: Expression, about: About, field: string): void {
    if (amount.type === "number")
      this.own(amount, "value", this.file.locate(amount), about, field, undefined);
    else this.expression(amount, about, field);
  }

  pack({ name, limit }: Pack): void {
    if (limit) this.expression(limit, { of: name, owner: "rule", index: -1 }, "limit");
  }

  private effect(effect: Effect | undefined, about: About): void {
    if (effect?.type === "set") this.expression(effect.value, about, effect.stat);
    if (effect?.type !== "pay") return;
    const place = this.file.locate(effect, "amount");
    // A choice that uses up an item is another choice without it, and not a cheaper one.
    const least = Number(this.file.story.own.packs.some(({ items }) => items.includes(effect.stat)));
    if (effect.stat === "cash") this.own(effect, "amount", place, about, "costs", undefined);
    else this.own(effect, "amount", place && numberAt(place), about, `costs ${effect.stat}`, [least, MOST]);
  }

  /** A number that stands alone is named by what it is for, and one in a longer expression by that. */
  private expression(whole: Expression, about: About, name: string): void {
    const text = expressionText(whole, this.file.story);
    const field = whole.type === "number" ? name || text : `${name} (${text})`.trim();
    for (const part of partsOf(whole)) {
      const place = part.type === "number" || part.type === "dice" ? this.file.locate(part) : undefined;
      if (!place || !/^[+$\s]*d?\d/i.test(restOf(place))) continue;
      if (part.type === "number") this.own(part, "value", numberAt(place), about, field, [0, MOST]);
      else {
        const hasCount = /^\d/.test(restOf(place));
        const dice: About = { ...about, owner: "rule" };
        if (hasCount) this.own(part, "count", place, dice, `${field} dice`, [1, MOST_DICE]);
        this.own(part, "sides", numberAt(place, Number(hasCount)), dice, `${field} sides`, [1, MOST_SIDES]);
      }
    }
  }

  private own(
    record: object,
    path: string,
    place: Place | undefined,
    about: About,
    field: string,
    range: Lever["range"],
  ): void {
    if (place)
      this.levers.push(
        leverOn(this.twins.get(record) as object, { ...about, field, place, range, isRead: true }, path),
      );
  }
}

export function storyLevers(file: StoryFile, copy: Story): Lever[] {
  const { heroes, rules, scenes, own } = file.story;
  const finder = new LeverFinder(file, copy);
  for (const hero of heroes) finder.settings(hero, { of: hero.name, owner: "hero", index: -1 });
  finder.settings(rules, { of: "the rules", owner: "other", index: -1 });
  for (const stat of own.stats) finder.stat(stat);
  for (const pack of own.packs) finder.pack(pack);
  for (const option of own.anytime) finder.option(option, -1);
  for (const [index, { name, steps }] of scenes.entries())
    for (const step of steps) finder.step(step, name, index);
  const called = calledScenes(file.story);
  const scratch = new Set(
    own.stats.flatMap((stat) => (stat.hidden && !hasDice(stat.start) ? file.locate(stat)?.line : [])),
  );
  for (const lever of finder.levers)
    if (called.has(lever.index) || scratch.has(lever.place.line)) Object.assign(lever, { isInRule: true });
  return finder.levers;
}
