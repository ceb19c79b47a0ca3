import { ENDLESS_AFTER } from "@pelikone/combat-engine/story";
import { SeedRandom } from "@pelikone/seeded-rng";
import { type Failure, failure } from "./json.ts";
import { type AnyChoice, entriesMeant, type Menu, type OwnEntry, type OwnMenu } from "./menu.ts";
import {
  type AnyGame,
  type HeroSheet,
  isStoryGame,
  type Narrator,
  type Rulebook,
  type Sheet,
} from "./rulebook.ts";
import {
  byteLength,
  formatSave,
  jsonOf,
  MAX_ID_LENGTH,
  MAX_SAVE_BYTES,
  SEED,
  type Snapshot,
} from "./save.ts";
import type { Reply, Session, Start } from "./session-types.ts";
import type { Language } from "./story/wording/wording.ts";
import { beforeLastChoice } from "./undo.ts";
import { type Line, linesOf, type Passage } from "./words.ts";

const MAX_QUOTED = 60;
/** More than a save needs for all but its file and its events. */
const STATE_BYTES = 2 ** 16;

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
  readonly language: Language;
  readonly game: State;
  hints: boolean;
  moment: number;
  private readonly book: Rulebook<State, Event>;
  private start: Snapshot<State, Event>;
  private dice: SeedRandom;
  private readonly choices: AnyChoice[] = [];
  private readonly narrator: Narrator<Event>;
  /** The next comes last. */
  private unread: Event[];
  private saveBytes: number;
  private isSummed = false;
  private inShop = false;
  private isRepeated = false;
  private lastPlace = "";
  private automaticDecisions = 0;

  constructor(book: Rulebook<State, Event>, start: Snapshot<State, Event>) {
    this.book = book;
    this.start = start;
    this.id = start.id;
    this.seed = start.seed;
    this.kind = isStoryGame(start.game) ? "story" : "adventure";
    this.language = book.wording(start.game).language;
    this.hints = start.hints;
    this.game = book.copy(start.game);
    this.dice = start.dice.clone();
    this.moment = this.countOf(start.log);
    this.narrator = book.narrator(this.game);
    this.unread = start.log.slice(start.shown).reverse();
    this.saveBytes = STATE_BYTES + byteLength(jsonOf([start.content, start.log]));
  }

  opening(): Line[] {
    return this.book.opening(this.game);
  }

  recap(): Line[] {
    const { log, shown } = this.start;
    const from = log.findLastIndex(
      (event, index) => index < shown && event.type === "entered" && !("inCall" in event),
    );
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
    const { lead, leadAgain, entries, ...rest } = this.book.menu(this.game, this.inShop);
    const offered = entries.map(({ action: _, acting: __, ...entry }) => entry);
    return { lead: this.isRepeated ? leadAgain : lead, ...rest, entries: offered };
  }

  answer(text: string): Reply {
    if (this.isOver()) throw new RangeError("the game is over");
    const menu = this.book.menu(this.game, this.inShop);
    const answer = text.trim();
    const word = answer.toLowerCase();
    const meant = entriesMeant(menu, word);
    const words = this.book.wording(this.game).session;
    const namesOf = (command: keyof typeof words.commands): string[] => [command, words.commands[command]];
    const isOwn = (command: keyof typeof words.commands): boolean =>
      namesOf(command).some((name) => (meant.length === 0 && word === name[0]) || word === name);
    const isEntry = (action: OwnEntry["action"]): boolean =>
      meant.length === 1 && meant[0]?.action === action;
    const [first = ""] = word.split(/\s/);
    this.isRepeated = true;
    if (isEntry("save") || namesOf("save").includes(word))
      return { action: "save", lines: linesOf(words.saving) };
    if (namesOf("save").includes(first) && meant.length === 0)
      return { action: "save", lines: linesOf(words.saving), name: answer.slice(first.length).trim() };
    if (isEntry("quit") || isOwn("quit")) return { action: "quit", lines: linesOf(words.quitting) };
    if (
      this.kind === "story" &&
      namesOf("undo").includes(word) &&
      !meant.some(({ label }) => label.toLowerCase() === word)
    )
      return this.undo()
        ? { action: "played", lines: linesOf(words.undone, ...this.recap()) }
        : again(words.noUndo);
    if (word === "?" || isOwn("help"))
      return again(...words.help, ...(this.mayUndo() ? [words.undoHelp] : []));
    if (!isEntry("show") && isOwn("show")) return again(...this.book.sheetLines(this.game));
    return this.choose(menu, meant, answer);
  }

  play(choice: AnyChoice): Line[] {
    const place = "encounter" in this.game ? `${this.game.phase} ${this.game.encounter}` : "";
    const lines = this.book.automatic(this.game, choice, place !== this.lastPlace);
    this.lastPlace = place;
    this.advance(choice);
    if (++this.automaticDecisions > ENDLESS_AFTER && !this.isOver()) this.book.stopEndless(this.game);
    return lines;
  }

  hero(): HeroSheet {
    return this.book.hero(this.game);
  }

  sheet(): Sheet {
    return this.book.sheet(this.game);
  }

  standing(): string {
    return this.book.standing(this.game);
  }

  again(start: Pick<Start, "id" | "seed">): Session {
    const game = this.book.restart(this.start.game, this.start.log[0]);
    return newSession(this.book, start, this.start.content, game);
  }

  *replay(): Iterable<Passage> {
    const narrator = this.book.narrator(this.game);
    for (const event of this.events()) yield narrator.tell(event);
    yield { lines: [...narrator.rest(), ...this.book.summary(this.game, this.seed)], pause: 0 };
  }

  hasBegun(): boolean {
    const unasked = this.book.foregone(this.game) && this.kind === "story";
    const isChoice = (event: Event): boolean =>
      this.kind === "adventure" ||
      (!(unasked && event.type === "began") && !!this.book.choiceBehind?.(event));
    return (
      this.choices.length > (unasked && this.start.log.length === 0 ? 1 : 0) || this.start.log.some(isChoice)
    );
  }

  canUndo(): boolean {
    return this.mayUndo() && this.hasBegun();
  }

  undo(): boolean {
    const earlier =
      this.canUndo() &&
      beforeLastChoice(this.book, {
        ...this.start,
        game: this.game,
        dice: this.dice,
        log: [...this.events()],
      });
    if (!earlier) return false;
    this.start = earlier;
    this.dice = earlier.dice.clone();
    Object.assign(this.game, this.book.copy(earlier.game));
    this.moment = this.countOf(earlier.log);
    this.choices.length = 0;
    this.unread = [];
    this.isSummed = false;
    this.isRepeated = false;
    return true;
  }

  fitsSave(): boolean {
    return this.saveBytes + byteLength(jsonOf([this.id, this.game.hero])) <= MAX_SAVE_BYTES;
  }

  save(): { ok: true; text: string } | Failure {
    if (!this.fitsSave()) return failure("too-large", "the game has outgrown the limit of a save, 256 MiB");
    const { id, seed, game, dice, hints } = this;
    const log = Array.from(this.events(), jsonOf);
    const head = {
      id,
      seed,
      content: this.start.content,
      game,
      dice,
      hints,
      shown: log.length - this.unread.length,
    };
    return { ok: true, text: formatSave(this.book.format, head, log) };
  }

  continues(earlier: Session): boolean {
    if (!(earlier instanceof GameSession) || earlier.id !== this.id || earlier.moment > this.moment)
      return false;
    const ours = this.events();
    for (const event of earlier.events())
      if (fingerprint(event) !== fingerprint(ours.next().value)) return false;
    return true;
  }

  /** A policy's picks go by the count, so a mere remark must not change a seed's game. */
  private countOf(events: Event[]): number {
    return events.filter((event) => !this.book.isRemark?.(event)).length;
  }

  private mayUndo(): boolean {
    return isStoryGame(this.game) && this.game.story.own.undo;
  }

  private isOver(): boolean {
    return this.game.phase === "won" || this.game.phase === "lost";
  }

  private choose({ entries }: OwnMenu, meant: OwnEntry[], answer: string): Reply {
    const [entry, another] = meant;
    const words = this.book.wording(this.game).session;
    const quoted = jsonOf(answer.length > MAX_QUOTED ? `${answer.slice(0, MAX_QUOTED)}...` : answer);
    if (!entry) return again(words.notAChoice(quoted, entries.length - 1));
    if (another)
      return again(
        words.ambiguous(
          quoted,
          meant.map(({ label }) => label),
        ),
      );
    if (entry.refusal) return again(words.refused(entry.refusal));
    const acting = entry.acting ? [entry.acting] : [];
    this.isRepeated = false;
    this.inShop = entry.action === "shop";
    if (entry.action !== "play")
      return again(...acting, ...(entry.action === "show" ? this.book.sheetLines(this.game) : []));
    this.advance(entry.choices[0] as AnyChoice);
    return { action: "played", lines: linesOf(...acting) };
  }

  private advance(choice: AnyChoice): void {
    const events: Event[] = [];
    this.book.advance(this.game, choice, this.dice, (event) => events.push(event));
    this.choices.push({ ...choice });
    this.moment += this.countOf(events);
    this.saveBytes += byteLength(jsonOf(events));
    this.unread = events.reverse().concat(this.unread);
    this.inShop = false;
    this.isRepeated = false;
  }

  /** The events that have not been read, which then count as read. */
  takeUnread(): Event[] {
    return this.unread.splice(0).reverse();
  }

  *events(): Generator<Event> {
    yield* this.start.log;
    const [game, dice] = [this.book.copy(this.start.game), this.start.dice.clone()];
    for (const choice of this.choices) {
      const events: Event[] = [];
      this.book.advance(game, choice, dice, (event) => events.push(event));
      yield* events;
    }
  }
}

export function newSession<State extends AnyGame, Event extends { type: string }>(
  book: Rulebook<State, Event>,
  { id, seed: given }: Pick<Start, "id" | "seed">,
  content: object,
  game: State,
): Session {
  if (!SEED.test(String(given))) throw new RangeError("a seed is a whole number of up to 100 digits");
  if (typeof id !== "string" || id.length > MAX_ID_LENGTH)
    throw new RangeError(`an id is text of up to ${MAX_ID_LENGTH} characters`);
  const seed = BigInt(given);
  const session = new GameSession(book, {
    id,
    seed,
    content,
    game,
    dice: new SeedRandom(seed),
    log: [],
    shown: 0,
    hints: false,
  });
  const foregone = book.foregone(game);
  if (foregone) session.play(foregone);
  return session;
}
