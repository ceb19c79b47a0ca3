// Everything that a printed book says in its own words. A clause has no capital and no full stop.

import type { AttackEffect } from "@pelikone/combat-engine";
import type { Operator, StoryAttackResult, StoryRules } from "@pelikone/combat-engine/story";
import type { Comparison, Head } from "@pelikone/story-model";
import type { Phrase } from "./document.ts";

export type Arithmetic = Exclude<Operator, Comparison | "not" | "and" | "or" | "pick">;

export interface AmountWording {
  dice(count: number, sides: number): string;
  /** A step's only roll is made first, and then referred to. Of several, each is named where it is used. */
  roll(dice: string): Phrase;
  rolled(count: number): string;
  aRoll(count: number, sides: number, isAgain: boolean): string;
  count(item: Phrase): Phrase;
  perItem(amount: number, item: Phrase): Phrase;
  hasAtLeast(count: number, item: Phrase, isTrue: boolean): Phrase;
  load(pack: Phrase): Phrase;
  cell(table: Phrase, row: Phrase, column: Phrase | undefined): Phrase;
  hasWay(exit: Phrase, isTrue: boolean): Phrase;
  stat(name: Phrase, isTheReaders: boolean): Phrase;
  initial(name: Phrase): Phrase;
  arithmetic: Record<Arithmetic, (a: Phrase, b: Phrase) => Phrase>;
  pick(index: Phrase, values: Phrase[]): Phrase;
  ifTrue(amount: Phrase, condition: Phrase): Phrase;
  compare(a: Phrase, comparison: Comparison, b: Phrase): Phrase;
  has(item: Phrase, isTrue: boolean): Phrase;
  noted(word: Phrase, isTrue: boolean): Phrase;
  ticked(box: number, isTrue: boolean, isAgain: boolean): Phrase;
  besidesThisVisit(ticked: Phrase, section: Phrase): Phrase;
  and: string;
  or: string;
}

export interface StepWording {
  turnTo(section: Phrase): Phrase;
  goOnAt(rule: Phrase): Phrase;
  call(rule: Phrase): Phrase;
  /** `given` are the rule's numbers, each with its name. */
  callWith(call: Phrase, given: Phrase): Phrase;
  wayOut(exit: Phrase, then: Phrase): Phrase;
  /** `mayLack` if some call gives no such exit. */
  leaveBy(exit: Phrase, mayLack: boolean): Phrase;
  use(given: Phrase): Phrase;
  skip(rule: Phrase): Phrase;
  let(name: Phrase, amount: Phrase): Phrase;
  offer: Phrase;
  upTo(count: number, item: Phrase): Phrase;
  price(amount: number, name: Phrase, isEach: boolean): Phrase;
  /** It stands between two lists. */
  afterwards: Phrase;
  choose(count: number, items: Phrase, mayBeHeld: boolean): Phrase;
  pay(count: number, item: Phrase): Phrase;
  dropSome(count: number | "all", item: Phrase): Phrase;
  empty(pack: Phrase): Phrase;
  dropAny(pack: Phrase): Phrase;
  return: Phrase;
  if(condition: Phrase, then: Phrase): Phrase;
  otherwise(then: Phrase): Phrase;
  block(condition: Phrase | undefined, isElse: boolean): Phrase;
  lookUp(amount: Phrase): Phrase;
  range(lowest: number, highest: number): string;
  anyOther(then: Phrase): Phrase;
  readOn: Phrase;
  set(stat: Phrase, amount: Phrase): Phrase;
  add(stat: Phrase, amount: Phrase): Phrase;
  subtract(stat: Phrase, amount: Phrase): Phrase;
  gain(item: Phrase, pack: Phrase | undefined): Phrase;
  note(word: Phrase): Phrase;
  drop(thing: Phrase, isCodeword: boolean, isHeld: boolean): Phrase;
  tick(box: number): Phrase;
  onlyIf(conditions: Phrase): Phrase;
  won: Phrase;
  lost: Phrase;
}

export interface HeroWording {
  fight(foe: Phrase): Phrase;
  flee(then: Phrase): Phrase;
  ifWon(then: Phrase): Phrase;
  challenge(name: Phrase, attribute: string, level: number, damage: number): Phrase;
  ifOvercome(reward: Phrase): Phrase;
  test(attribute: string, level: number, then: Phrase): Phrase;
  takeWeapon(weapon: string): Phrase;
  camp: Phrase;
  pick(count: number): string;
  /** By their headings. The tables follow the first three. */
  rules(
    rules: StoryRules,
  ): Record<"bonuses" | "battles" | "weapons" | "challenges" | "health" | "levels", [string, string]>;
  columns: Record<
    "score" | "bonus" | "total" | "result" | "effect" | "weapon" | "damage" | "price" | "fullHp",
    string
  >;
  result(result: StoryAttackResult): string;
  effect(effect: AttackEffect): string;
}

export interface FrontWording {
  headings: Record<"howToPlay" | "rules" | "sheet" | "anytime" | "tables", string>;
  rule(letters: string): string;
  needs(sides: number[]): string;
  smallDice: string;
  begin(first: Phrase): Phrase;
  stuck: string;
  brackets(example: string): string;
  always(rule: Phrase): Phrase;
  pack(name: Phrase, items: Phrase, limit: Phrase | undefined): Phrase;
  falls: string;
  tables: string;
  axes(table: Phrase, rows: Phrase, columns: Phrase | undefined): Phrase;
  head(head: Head): string;
  locals: string;
  starts(stat: Phrase, amount: Phrase): Phrase;
  limits(min: number, max: Phrase | "initial" | undefined): Phrase;
  at(value: number, isMin: boolean, then: Phrase): Phrase;
  anytime: string;
  calls: string;
  sheet: Record<"stat" | "start" | "now" | "things" | "words" | "boxes", string>;
}

export interface BookWording {
  amount: AmountWording;
  step: StepWording;
  hero: HeroWording;
  front: FrontWording;
}
