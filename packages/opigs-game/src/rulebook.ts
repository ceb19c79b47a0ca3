// What a session needs to know of one kind of game.
import type { Attribute, Dice, Game, WeaponType } from "@pelikone/combat-engine";
import type { StoryGame } from "@pelikone/combat-engine/story";
import type * as z from "zod/mini";
import type { Failure } from "./json.ts";
import type { AnyChoice, OwnMenu } from "./menu.ts";
import type { Wording } from "./story/wording/wording.ts";
import type { Line, Passage } from "./words.ts";

/** A game of either kind, as the engine has it. */
export type AnyGame = Game | StoryGame;

export const isStoryGame = (game: AnyGame): game is StoryGame => "story" in game;

/** The hero as a front end shows it. */
export interface HeroSheet extends Record<Attribute, number> {
  name: string;
  hp: number;
  maxHp: number;
  level: number;
  xp: number;
  cash: number;
  weapon: WeaponType;
  /** An adventure's hero has none. */
  potions: number;
  items: string[];
}

/** One of the author's stats that a reader may see. */
export interface StatSheet {
  name: string;
  value: number;
  /** Its starting value if it can never rise above that, its present maximum if that moves, or a pack's limit. */
  max?: number;
  /** Whether it also sends play elsewhere at 0, as hit points do. */
  isVital?: boolean;
}

/** All that a player may see of the game's state. Hidden stats and codewords are not in it. */
export interface Sheet {
  /** Absent in a story with no hero, and until one is picked. */
  hero?: HeroSheet;
  /** The opponent, during a story's battle. */
  foe?: { name: string; hp: number; maxHp: number };
  stats: StatSheet[];
  items: string[];
}

export interface Narrator<Event> {
  tell(event: Event): Passage;
  /** What is left to say when the events run out. */
  rest(): Line[];
}

export interface Rulebook<State extends AnyGame, Event> {
  readonly format: string;
  /** The newest version of its saves. */
  readonly version: number;
  copy(game: State): State;
  advance(game: State, choice: AnyChoice, dice: Dice, emit: (event: Event) => void): void;
  choices(game: State): AnyChoice[];
  menu(game: State, inShop: boolean): OwnMenu;
  narrator(game: State): Narrator<Event>;
  /** Above the first event. */
  opening(game: State): Line[];
  wording(game: State): Wording;
  sheetLines(game: State): Line[];
  sheet(game: State): Sheet;
  standing(game: State): string;
  /** The game as it was before its first event. */
  restart(game: State, first: Event | undefined): State;
  /** The first decision of a new game, if nobody need be asked. */
  foregone(game: State): AnyChoice | undefined;
  /** The decision whose first event this is, in a game whose choices may be taken back. */
  choiceBehind?(event: Event): AnyChoice | undefined;
  /** Whether the event tells that nothing happened. */
  isRemark?(event: Event): boolean;
  /** Ends a game that a policy has played for too long, if it is of a kind that can be endless. */
  stopEndless(game: State): void;
  hero(game: State): HeroSheet;
  summary(game: State, seed: bigint): Line[];
  /** What is shown of a decision that a policy makes. `isNew` unless the last decision was at the same place. */
  automatic(game: State, choice: AnyChoice, isNew: boolean): Line[];
  eventSchema(): z.ZodMiniType<Event>;
  /** The game of a save, with its file under the key that the save has for it. */
  restore(save: Record<string, unknown>): { ok: true; game: State; content: object } | Failure;
  /** Whether the event could be told of this game. */
  fits(game: State, event: Event): boolean;
}
