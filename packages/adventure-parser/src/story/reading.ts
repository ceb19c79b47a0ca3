// What the parts of the story parser share: errors, places and names.
import type { Expression, Pack, Parameter, Range, Table } from "@pelikone/story-model";
import { Abandon } from "../text/checked-lines.ts";
import { type Place, placeOf, quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { nearest } from "../text/suggest.ts";
import { part } from "./cells.ts";
import type { StoryDoubt, StoryReport } from "./diagnostics.ts";
import { literalKey, nameKey, spaced } from "./names.ts";
import { ANY_ARROW, PLAIN_ARROW, splitAtArrow } from "./typography.ts";

/** Each comparison of an unknown name with every scene takes time, so only the first few get one. */
const MOST_SUGGESTIONS = 20;
const MOST_DOUBTS = 1000;

export const NOT_IN_A_NAME: RegExp = /[:,()[\]]|->|→/;

const unspaced = (key: string): string => key.replaceAll(" ", "");

/** The names of a whole story, and the reading of whatever uses them. `sure` names a place where dice are an error. */
export interface Scope {
  expression(cell: Cell, sure?: string): Expression;
  condition(cell: Cell, sure?: string): Expression;
  /** An item that is asked for or dropped. */
  item(cell: Cell): string;
  /** The stat of "initial Skill", if that is what the cell says. */
  initialOf(cell: Cell): string | undefined;
  /** A stat that is changed or paid with, or a number that is taken or let. */
  target(cell: Cell): string;
  /** A limit, which may read only items, packs and these stats. */
  limit(cell: Cell, stats: readonly { name: string }[]): Expression;
  /** Text with each name in braces spelled as it was declared. */
  prose(text: string, at: Cell): string;
  /** Whatever an expression can name. */
  valueNamed(name: string): Expression | undefined;
  rangeOf(expression: Expression): Range;
}

export class Reading {
  readonly report: StoryReport;
  /** Whether a word processor's arrows, bullets and line breaks are prose, as in format 1. */
  readonly isLiteral: boolean;
  readonly doubts: StoryDoubt[] = [];
  /** What can be read only when every name in the story is known. */
  readonly later: ((scope: Scope) => void)[] = [];
  /** The items that something gives, and whether as codewords. */
  readonly given = new Map<string, boolean>();
  /** A choice's `gain` gives a codeword if it is one elsewhere, and otherwise an item. */
  readonly givenByChoices: string[] = [];
  /** What is an error in a story with no hero. */
  readonly needsHero: [at: Cell, what: string][] = [];
  readonly packs: Pack[] = [];
  readonly tables: Table[] = [];
  /** What each scene takes, by its index. */
  readonly takes = new Map<number, Parameter[]>();
  /** The names that are taken or let, each where it first stands, by its key. */
  readonly locals = new Map<string, { name: string; at: Cell; kind: Parameter["kind"] }>();
  private readonly packed = new Set<string>();
  private readonly places = new Map<object, Cell>();
  private readonly fieldPlaces = new Map<object, ReadonlyMap<string, Cell>>();
  private readonly scenes = new Map<string, number>();
  private readonly unspaced = new Map<string, number>();
  private readonly lookalikes = new Map<string, number>();
  readonly sceneNames: string[] = [];
  private readonly items = new Map<string, string>();
  private readonly itemLookalikes = new Map<string, string>();
  private suggestions = 0;

  private readonly isStored: boolean;

  constructor(report: StoryReport, isLiteral: boolean, isStored: boolean) {
    this.isStored = isStored;
    this.report = report;
    this.isLiteral = isLiteral;
  }

  doubt(code: StoryDoubt["code"], at: Cell, message: string, hint: string): void {
    if (this.doubts.length < MOST_DOUBTS) this.doubts.push({ code, message, hint, ...placeOf(at) });
  }

  /** What stands before and after a cell's arrow. */
  splitAtArrow(cell: Cell): [Cell, Cell] | undefined {
    return splitAtArrow(cell, this.isLiteral ? PLAIN_ARROW : ANY_ARROW);
  }

  /** Notes where a record stands, and its fields. */
  placed<Record extends object>(record: Record, whole: Cell, fields?: ReadonlyMap<string, Cell>): Record {
    this.places.set(record, whole);
    if (fields?.size) this.fieldPlaces.set(record, fields);
    return record;
  }

  cellOf(record: object, field = ""): Cell | undefined {
    return field === "" ? this.places.get(record) : this.fieldPlaces.get(record)?.get(field);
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

  addPack(pack: Pack): void {
    this.packs.push(pack);
    for (const item of pack.items) this.packed.add(nameKey(item));
  }

  isPacked(item: string): boolean {
    return this.packed.has(nameKey(item));
  }

  packNamed(name: string): Pack | undefined {
    return this.packs.find((pack) => nameKey(pack.name) === nameKey(name));
  }

  /** Gives up at the first that is past a limit, since the checks that follow could take very long. */
  limit(count: number, most: number, what: string, at: Cell): void {
    if (count <= most) return;
    this.report("too-large", at, `there are more ${what} than the limit of ${most}`, "remove some");
    throw new Abandon();
  }

  /** Reports a line that can be played, but not as it reads. A story that somebody has stored with their game is let through. */
  refuse(...error: Parameters<StoryReport>): void {
    if (!this.isStored) this.report(...error);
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
    const found = this.sceneNamed(name.text);
    if (found !== undefined) return found;
    const hint = this.suggestion(name.text, this.sceneNames) ?? 'start that scene with a line "## Its name"';
    if (name.text === "")
      this.report("unknown-scene", name, "the arrow leads nowhere", "write a scene's name after it");
    else this.report("unknown-scene", name, `unknown scene ${quoted(name.text)}`, hint);
    return -1;
  }

  item(name: Cell): string {
    const key = literalKey(name.text);
    if (!this.isName(name, "an item") || this.items.has(key)) return this.items.get(key) ?? key;
    // A cell has a space where its line has a zero-width one.
    const looks = [name.text, name.line.text.slice(name.start, name.start + name.text.length)].map(nameKey);
    const [twin] = looks.flatMap((look) => this.itemLookalikes.get(look) ?? []);
    const spelling = twin ?? spaced(name.text);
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
