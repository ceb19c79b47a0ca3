import type { Failure } from "./json.ts";
import type { AnyChoice, Menu } from "./menu.ts";
import type { AnyGame, HeroSheet, Sheet } from "./rulebook.ts";
import type { Language } from "./story/wording/wording.ts";
import type { Line, Passage } from "./words.ts";

/** How a game starts. */
export interface Start {
  /** Any text that no other game has, such as a UUID. */
  id: string;
  /** A whole number of up to 100 digits. */
  seed: bigint | number;
  /** For a story: the index of the scene to start from. */
  scene?: number | undefined;
}

/** What an answer came to. Saving and quitting are for the front end to carry out; `name` is what followed "save". */
export interface Reply {
  action: "played" | "asked-again" | "save" | "quit";
  lines: Line[];
  name?: string;
}

/** One game in progress. Read until nothing is left, show the menu, answer it, and again. It can be saved at any moment. */
export interface Session {
  /** Tells this game's saves from those of every other. */
  readonly id: string;
  readonly seed: bigint;
  readonly kind: "adventure" | "story";
  /** The language in which the game itself speaks. */
  readonly language: Language;
  /** Whether the player wants hints. It is kept in a save. */
  hints: boolean;
  /** The engine's state. Do not change it. */
  readonly game: AnyGame;
  /** How many events there have been. */
  readonly moment: number;
  /** A story's title and introduction, or an adventure's hero. */
  opening(): Line[];
  /** For a resumed story: what has been read of the scene in progress, to read again. */
  recap(): Line[];
  /** The next passage that has not been read; the last of a game is its summary. */
  read(): Passage | undefined;
  /** undefined once the game is over. */
  menu(): Menu | undefined;
  /** Takes an entry's number, word or first letters, or "help", "show", "undo", "save [NAME]" or "quit". It throws once the game is over. */
  answer(text: string): Reply;
  /**
   * Makes a decision without the menu, as a policy does, and gives what to show of that. An illegal one throws.
   * After 100,000 of them, a story is stopped as endless.
   */
  play(choice: AnyChoice): Line[];
  /** In a story with no hero it holds only the items. */
  hero(): HeroSheet;
  sheet(): Sheet;
  /** How the game ended, as a sentence, or in a few words where it stands. */
  standing(): string;
  /** A new game of the same file, under the same rules and from the same start. A bad id or seed throws. */
  again(start: Pick<Start, "id" | "seed">): Session;
  /** All that has happened, from the stored events, and a summary. */
  replay(): Iterable<Passage>;
  /** Whether the player has made any choice. */
  hasBegun(): boolean;
  /** Whether the story lets a choice be taken back, and one has been made. An adventure never does. */
  canUndo(): boolean;
  /** Takes back the last choice, if that can be done. The dice are as they were, so the same choice goes the same way. */
  undo(): boolean;
  /** Whether the game is still small enough to be saved. */
  fitsSave(): boolean;
  /** The text of a save that the command `opigs` reads too. */
  save(): { ok: true; text: string } | Failure;
  /** Whether this is the same game as `earlier`, at the same point or further along the same way. */
  continues(earlier: Session): boolean;
}
