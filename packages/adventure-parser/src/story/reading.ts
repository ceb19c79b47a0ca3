// What the parts of the story parser share: errors, places and names.
import { type Diagnostic, type Place, placeOf, quoted } from "../diagnostic.ts";
import type { Cell } from "../lines.ts";
import { nearest } from "../suggest.ts";
import { part } from "./cells.ts";
import { literalKey, nameKey, spaced } from "./names.ts";
import type { Scope } from "./scope.ts";
import { ANY_ARROW, PLAIN_ARROW, splitAtArrow } from "./typography.ts";

/** A reason why a story cannot be read. */
export interface StoryDiagnostic extends Omit<Diagnostic, "code"> {
  code:
    | Diagnostic["code"]
    | "unknown-word"
    | "unknown-setting"
    | "unknown-scene"
    | "repeated-scene"
    | "repeated-setting"
    | "missing-setting"
    | "bad-name"
    | "misplaced-line"
    | "no-title"
    | "no-end"
    | "after-end"
    | "no-open-choice"
    | "loop"
    | "no-hero"
    | "no-win"
    | "unknown-name"
    | "bad-expression"
    | "bad-block"
    | "bad-call";
}

/** A line that is read, but probably not as its author meant. */
export interface StoryDoubt extends Omit<Diagnostic, "code"> {
  code: "step-in-prose" | "choice-in-prose" | "joined-choices" | "condition-in-label" | "twin-scenes";
}

export type StoryReport = (
  code: StoryDiagnostic["code"],
  at: Pick<Cell, "line" | "start">,
  message: string,
  hint: string,
) => void;

/** Each comparison of an unknown name with every scene takes time, so only the first few get one. */
const MOST_SUGGESTIONS = 20;
const MOST_DOUBTS = 1000;

export const NOT_IN_A_NAME: RegExp = /[:,()[\]]|->|→/;

const unspaced = (key: string): string => key.replaceAll(" ", "");

export class Reading {
  readonly report: StoryReport;
  /** Whether to read as format 1 does, with no allowance for what word processors do. */
  readonly isLiteral: boolean;
  readonly doubts: StoryDoubt[] = [];
  /** The earliest format that reads the file as it has been read so far. */
  format: 1 | 2 = 1;
  /** Whether the story uses anything that only stories with their own rules have. */
  hasOwnRules = false;
  /** What can be read only when every name in the story is known. */
  readonly later: ((scope: Scope) => void)[] = [];
  /** The items that something gives, and whether as codewords. */
  readonly given = new Map<string, boolean>();
  /** A choice's `gain` gives a codeword if it is one elsewhere, and otherwise an item. */
  readonly givenByChoices: string[] = [];
  /** What is an error in a story with no hero. */
  readonly needsHero: [at: Cell, what: string][] = [];
  private readonly places = new Map<object, Map<string, Cell>>();
  private readonly scenes = new Map<string, number>();
  private readonly unspaced = new Map<string, number>();
  private readonly lookalikes = new Map<string, number>();
  readonly sceneNames: string[] = [];
  private readonly items = new Map<string, string>();
  private readonly itemLookalikes = new Map<string, string>();
  private suggestions = 0;

  constructor(report: StoryReport, isLiteral: boolean) {
    this.report = report;
    this.isLiteral = isLiteral;
  }

  doubt(code: StoryDoubt["code"], at: Cell, message: string, hint: string): void {
    if (this.doubts.length < MOST_DOUBTS) this.doubts.push({ code, message, hint, ...placeOf(at) });
  }

  /** What stands before and after a cell's arrow. */
  splitAtArrow(cell: Cell): [Cell, Cell] | undefined {
    const plain = splitAtArrow(cell, PLAIN_ARROW);
    const mended = this.isLiteral ? plain : splitAtArrow(cell, ANY_ARROW);
    if (mended?.[0].text !== plain?.[0].text) this.format = 2;
    return mended;
  }

  /** Notes where a record stands, and its fields. */
  placed<Record extends object>(record: Record, whole: Cell, fields: Iterable<[string, Cell]> = []): Record {
    this.places.set(record, new Map([["", whole], ...fields]));
    return record;
  }

  cellOf(record: object, field = ""): Cell | undefined {
    return this.places.get(record)?.get(field);
  }

  locate(record: object, field = ""): Place | undefined {
    if (!this.places.has(record)) throw new RangeError("this file has no such record");
    const cell = this.cellOf(record, field);
    return cell && placeOf(cell);
  }

  addScene(name: Cell): void {
    const key = literalKey(name.text);
    const index = this.sceneNames.push(spaced(name.text)) - 1;
    if (!this.isName(name, "a scene")) return;
    if (this.scenes.has(key)) {
      this.report(
        "repeated-scene",
        name,
        `there is already a scene named ${quoted(name.text)}`,
        "give it another name",
      );
      return;
    }
    this.scenes.set(key, index);
    this.unspaced.set(unspaced(key), index);
    const twin = this.sceneNames[this.lookalikes.get(nameKey(name.text)) ?? -1];
    if (twin === undefined) this.lookalikes.set(nameKey(name.text), index);
    else this.doubt("twin-scenes", name, `a reader cannot tell this name from ${quoted(twin)}`, "rename one");
  }

  hasScene(name: string): boolean {
    return this.sceneNamed(name) !== undefined;
  }

  sceneNamed(name: string): number | undefined {
    const key = literalKey(name);
    return this.scenes.get(key) ?? this.unspaced.get(unspaced(key)) ?? this.lookalikes.get(nameKey(name));
  }

  /** "did you mean…", for the first few unknown names of a file. */
  suggestion(name: string, known: readonly string[]): string | undefined {
    const meant = this.suggestions++ < MOST_SUGGESTIONS ? nearest(name, known) : undefined;
    return meant && `did you mean ${quoted(meant)}?`;
  }

  /** The index of the scene that a cell names, or -1 after an error. */
  scene(name: Cell): number {
    const key = literalKey(name.text);
    const found = this.scenes.get(key) ?? this.unspaced.get(unspaced(key));
    if (found !== undefined) return found;
    const alike = this.isLiteral ? undefined : this.lookalikes.get(nameKey(name.text));
    if (alike !== undefined) {
      this.format = 2;
      return alike;
    }
    const hint = this.suggestion(name.text, this.sceneNames) ?? 'start that scene with a line "## Its name"';
    if (key === "")
      this.report("unknown-scene", name, "the arrow leads nowhere", "write a scene's name after it");
    else this.report("unknown-scene", name, `unknown scene ${quoted(name.text)}`, hint);
    return -1;
  }

  item(name: Cell): string {
    const key = literalKey(name.text);
    if (!this.isName(name, "an item") || this.items.has(key)) return this.items.get(key) ?? key;
    // A cell has a space where its line has a zero-width one.
    const looks = [name.text, name.line.text.slice(name.start, name.start + name.text.length)].map(nameKey);
    const [twin] = this.isLiteral ? [] : looks.flatMap((look) => this.itemLookalikes.get(look) ?? []);
    const spelling = twin ?? spaced(name.text);
    if (twin) this.format = 2;
    for (const look of looks) this.itemLookalikes.set(look, spelling);
    this.items.set(key, spelling);
    return spelling;
  }

  /** An item is spelled as it first was, even if that was in a condition, which is read later. */
  mention(condition: Cell): void {
    if (condition.text !== "" && !NOT_IN_A_NAME.test(condition.text)) this.item(condition);
  }

  give(item: string, isCodeword: boolean, at: Cell): void {
    if (this.given.get(item) === !isCodeword)
      this.report(
        "bad-name",
        at,
        `${quoted(item)} is both an item and a codeword`,
        "give it as the same kind everywhere",
      );
    this.given.set(item, isCodeword);
    this.hasOwnRules ||= isCodeword;
  }

  /** Notes where one more field of a record stands. */
  placeField(record: object, field: string, cell: Cell): void {
    this.places.get(record)?.set(field, cell);
  }

  private isName(name: Cell, what: string): boolean {
    const stray = NOT_IN_A_NAME.exec(name.text);
    if (name.text === "") this.report("bad-name", name, `${what} needs a name`, "write one here");
    else if (stray) {
      const hint = "a name holds no colon, comma, bracket or arrow";
      this.report(
        "bad-name",
        part(name, stray.index),
        `the name of ${what} cannot hold ${quoted(stray[0])}`,
        hint,
      );
    }
    return name.text !== "" && !stray;
  }
}
