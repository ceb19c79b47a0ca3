import type { SeedRandom } from "@pelikone/seeded-rng";
import { type Failure, failure } from "./json.ts";
import { type AnyChoice, entriesMeant, type Menu, type OwnEntry, type OwnMenu } from "./menu.ts";
import { type AnyGame, type HeroSheet, isStoryGame, type Narrator, type Rulebook } from "./rulebook.ts";
import { byteLength, formatSave, jsonOf, MAX_SAVE_BYTES, type Snapshot } from "./save.ts";
import type { Reply, Session } from "./session-types.ts";
import { type Line, linesOf, type Passage } from "./words.ts";

const MAX_QUOTED = 60;
/** More than a save needs for all but its file and its events. */
const STATE_BYTES = 2 ** 16;
const HELP = linesOf(
  "Type an entry's number, its word, or the word's first letter. At any prompt you can also type:",
  "  show          the hero's sheet",
  "  save [FILE]   to save the game, and go on",
  "  quit          to leave",
);

const again = (...lines: (string | Line)[]): Reply => ({ action: "asked-again", lines: linesOf(...lines) });

/** An event's fields in a fixed order, since one that was read from a save has them in another. */
const fingerprint = (event: unknown): string =>
  JSON.stringify(Object.entries(event as object).sort(([a], [b]) => (a < b ? -1 : 1)));

/**
 * A long game has millions of events, so they are not kept. The session keeps where it began and the choices since, and
 * plays those again when a save needs the events.
 */
export class GameSession<State extends AnyGame, Event extends { type: string }> implements Session {
  readonly id: string;
  readonly seed: bigint;
  readonly kind: Session["kind"];
  readonly game: State;
  hints: boolean;
  moment: number;
  private readonly book: Rulebook<State, Event>;
  private readonly start: Snapshot<State, Event>;
  private readonly dice: SeedRandom;
  private readonly choices: AnyChoice[] = [];
  private readonly narrator: Narrator<Event>;
  /** The next comes last. */
  private unread: Event[];
  private saveBytes: number;
  private isSummed = false;
  private inShop = false;
  private isRepeated = false;
  private lastPlace = "";

  constructor(book: Rulebook<State, Event>, start: Snapshot<State, Event>) {
    this.book = book;
    this.start = start;
    this.id = start.id;
    this.seed = start.seed;
    this.kind = isStoryGame(start.game) ? "story" : "adventure";
    this.hints = start.hints;
    this.game = book.copy(start.game);
    this.dice = start.dice.clone();
    this.moment = start.log.length;
    this.narrator = book.narrator(this.game);
    this.unread = start.log.slice(start.shown).reverse();
    this.saveBytes = STATE_BYTES + byteLength(jsonOf([start.content, start.log]));
  }

  opening(): Line[] {
    return this.book.opening(this.game);
  }

  recap(): Line[] {
    const { log, shown } = this.start;
    const from = log.findLastIndex((event, index) => index < shown && event.type === "entered");
    return from < 0 ? [] : log.slice(from, shown).flatMap((event) => this.narrator.tell(event).lines);
  }

  read(): Passage | undefined {
    const event = this.unread.pop();
    if (event) return this.narrator.tell(event);
    const lines = this.narrator.rest();
    if (this.isOver() && !this.isSummed) lines.push(...this.book.summary(this.game, this.seed));
    this.isSummed = this.isOver();
    return lines.length > 0 ? { lines, pause: 0 } : undefined;
  }

  menu(): Menu | undefined {
    if (this.isOver()) return undefined;
    const { lead, leadAgain, title, entries, prompt } = this.book.menu(this.game, this.inShop);
    const offered = entries.map(({ action: _, acting: __, ...entry }) => entry);
    return { lead: this.isRepeated ? leadAgain : lead, title, entries: offered, prompt };
  }

  answer(text: string): Reply {
    if (this.isOver()) throw new RangeError("the game is over");
    const menu = this.book.menu(this.game, this.inShop);
    const answer = text.trim();
    const [word, meant] = [answer.toLowerCase(), entriesMeant(menu, answer.toLowerCase())];
    const isOwn = (name: string): boolean => (meant.length === 0 && word === name[0]) || word === name;
    const isEntry = (action: OwnEntry["action"]): boolean =>
      meant.length === 1 && meant[0]?.action === action;
    this.isRepeated = true;
    if (isEntry("save") || word === "save") return { action: "save", lines: linesOf("Saving") };
    if (/^save\s/.test(word) && meant.length === 0)
      return { action: "save", lines: linesOf("Saving"), name: answer.slice("save".length).trim() };
    if (isEntry("quit") || isOwn("quit")) return { action: "quit", lines: linesOf("Quitting") };
    if (word === "?" || isOwn("help")) return again(...HELP);
    if (!isEntry("show") && isOwn("show")) return again(...this.book.sheet(this.game));
    return this.choose(menu, meant, answer);
  }

  play(choice: AnyChoice): Line[] {
    const place = "encounter" in this.game ? `${this.game.phase} ${this.game.encounter}` : "";
    const lines = this.book.automatic(this.game, choice, place !== this.lastPlace);
    this.lastPlace = place;
    this.advance(choice);
    return lines;
  }

  hero(): HeroSheet {
    return this.book.hero(this.game);
  }

  *replay(): Iterable<Passage> {
    const narrator = this.book.narrator(this.game);
    for (const event of this.events()) yield narrator.tell(event);
    yield { lines: [...narrator.rest(), ...this.book.summary(this.game, this.seed)], pause: 0 };
  }

  fitsSave(): boolean {
    return this.saveBytes + byteLength(jsonOf([this.id, this.game.hero])) <= MAX_SAVE_BYTES;
  }

  save(): { ok: true; text: string } | Failure {
    if (!this.fitsSave()) return failure("too-large", "the game has outgrown the limit of a save, 256 MiB");
    const { id, seed, game, dice, hints } = this;
    const head = {
      id,
      seed,
      content: this.start.content,
      game,
      dice,
      hints,
      shown: this.moment - this.unread.length,
    };
    return { ok: true, text: formatSave(this.book.format, head, Array.from(this.events(), jsonOf)) };
  }

  continues(earlier: Session): boolean {
    if (!(earlier instanceof GameSession) || earlier.id !== this.id || earlier.moment > this.moment)
      return false;
    const ours = this.events();
    for (const event of earlier.events())
      if (fingerprint(event) !== fingerprint(ours.next().value)) return false;
    return true;
  }

  private isOver(): boolean {
    return this.game.phase === "won" || this.game.phase === "lost";
  }

  private choose({ entries }: OwnMenu, meant: OwnEntry[], answer: string): Reply {
    const [entry, another] = meant;
    const quoted = jsonOf(answer.length > MAX_QUOTED ? `${answer.slice(0, MAX_QUOTED)}...` : answer);
    if (!entry)
      return again(
        `${quoted} is not a choice. Type a number from 0 to ${entries.length - 1}, "save" or "quit".`,
      );
    if (another)
      return again(`${quoted} could be ${meant.map(({ label }) => label).join(" or ")}. Type its number.`);
    if (entry.refusal) return again(`You cannot choose that now: ${entry.refusal}.`);
    const acting = entry.acting ? [entry.acting] : [];
    this.isRepeated = false;
    this.inShop = entry.action === "shop";
    if (entry.action !== "play")
      return again(...acting, ...(entry.action === "show" ? this.book.sheet(this.game) : []));
    this.advance(entry.choices[0] as AnyChoice);
    return { action: "played", lines: linesOf(...acting) };
  }

  private advance(choice: AnyChoice): void {
    const events: Event[] = [];
    this.book.advance(this.game, choice, this.dice, (event) => events.push(event));
    this.choices.push({ ...choice });
    this.moment += events.length;
    this.saveBytes += byteLength(jsonOf(events));
    this.unread = events.reverse().concat(this.unread);
    this.inShop = false;
    this.isRepeated = false;
  }

  private *events(): Generator<Event> {
    yield* this.start.log;
    const [game, dice] = [this.book.copy(this.start.game), this.start.dice.clone()];
    for (const choice of this.choices) {
      const events: Event[] = [];
      this.book.advance(game, choice, dice, (event) => events.push(event));
      yield* events;
    }
  }
}
