// Everything that a story's game says to a reader. A language does not compile until it has every line.
import type { Attribute, WeaponType } from "@pelikone/combat-engine";
import type { Comparison, Operator, StoryAttackResult } from "@pelikone/combat-engine/story";

/** The languages that the game itself speaks. */
export type Language = "en" | "fi";

export interface SessionWording {
  /** What may be typed at any prompt. The English words are always understood too. */
  commands: Record<"save" | "quit" | "help" | "show" | "undo", string>;
  help: string[];
  undoHelp: string;
  undone: string;
  noUndo: string;
  saving: string;
  quitting: string;
  notAChoice(answer: string, last: number): string;
  ambiguous(answer: string, labels: string[]): string;
  refused(refusal: string): string;
  about(chance: string): string;
  toWin(chance: string): string;
  best: string;
}

export interface SheetWording {
  attributes: Record<Attribute, string>;
  /** A hero's other numbers, as an expression reads them. */
  numbers: Record<"hp" | "cash" | "potions" | "level" | "xp", string>;
  hp(amount: number | string): string;
  xp(amount: number | string): string;
  potions(count: number): string;
  weapon(type: WeaponType): string;
  hero(name: string, level: number, xp: string, hp: string): string;
  noHero: string;
  nothing: string;
}

export interface MenuWording {
  titles: Record<"hero" | "attribute" | "choice" | "camp" | "offer", string>;
  choose(left: number): string;
  /** `pack` is absent if it is not over its limit. */
  leave(pack: string | undefined): string;
  inStock(count: number): string;
  carried(count: number): string;
  noRoom(pack: string): string;
  amount(count: number, name: string): string;
  isFull(stat: string): string;
  labels: Record<"attack" | "flee" | "go" | "drink" | "drinkPotion", string>;
  /** What may be typed for a potion, and for each weapon. */
  goods: Record<"potion" | WeaponType, string>;
  buyPotion(price: number): string;
  buyWeapon(type: WeaponType, price: number): string;
  held(heals: string, count: number): string;
  heals(amount: number): string;
  addsDamage(amount: number): string;
  raises(from: number, to: number, bonus: string): string;
  costs(price: string): string;
  needs(what: string): string;
  barredBy(item: string): string;
  cannotPay(price: string): string;
  refusals: Record<
    | "noWayOut"
    | "unhurt"
    | "noPotion"
    | "full"
    | "dear"
    | "noBetter"
    | "highest"
    | "taken"
    | "secret"
    | "soldOut"
    | "held",
    string
  >;
  operators: Partial<Record<Operator, string>>;
  initial(stat: string): string;
}

export interface NarrationWording {
  began(hero: string): string;
  chose(label: string): string;
  fightBegan(foe: string, facts: string): string;
  attacked(byHero: boolean, roll: string, result: StoryAttackResult): string;
  /** `damage` is absent for a kill. */
  wounded(toHero: boolean, damage: number | undefined, left: number): string;
  modified(byHero: boolean, amount: string): string;
  jammed: string;
  fleeing: string;
  fightEnded: Record<"won" | "lost" | "fled", (foe: string) => string>;
  challengeBegan(name: string, attribute: string, level: number, damage: number): string;
  test(attribute: string, level: number): string;
  rolled(roll: string, isOvercome: boolean): string;
  impassable(bestTotal: number): string;
  gained(things: string): string;
  dropped(item: string): string;
  hurt(amount: number, left: string): string;
  drank(healed: number, left: string): string;
  camped(healed: number, left: string): string;
  bought(weapon: WeaponType | null, price: number): string;
  advanced(level: number, gain: number, left: string): string;
  raised(attribute: string, score: number, bonus: string): string;
  threw(roll: string, against: string | undefined): string;
  /** `bound` is a number, with its `sum` if it has one. */
  needed(comparison: "<=" | ">=", bound: number, sum: string, isMet: boolean): string;
  compared(comparison: Comparison, bound: string): string;
  capped: string;
  atMost(stat: string, amount: string): string;
  left(item: string): string;
  determined(stat: string, value: number): string;
}

/** `hero` is absent in a story with none, and `scene` in one that shows no headings. */
export interface OutcomeWording {
  summary: string;
  seed(seed: string): string;
  victory: string;
  defeat: string;
  underWay(hero: string | undefined): string;
  won(hero: string | undefined, scene: string | undefined): string;
  lost(hero: string | undefined, scene: string | undefined): string;
  died(hero: string, scene: string | undefined): string;
  fell(hero: string, foe: string): string;
  stopped(hero: string, challenge: string, isAlive: boolean): string;
  stuck: string;
  endless: string;
}

export interface Wording {
  language: Language;
  session: SessionWording;
  sheet: SheetWording;
  menu: MenuWording;
  narration: NarrationWording;
  outcome: OutcomeWording;
}
