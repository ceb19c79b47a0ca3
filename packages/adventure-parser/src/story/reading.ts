// What the parts of the story parser share: errors, places and names.
import { type Diagnostic, type Place, placeOf, quoted } from "../diagnostic.ts";
import { type Cell, cellOf } from "../lines.ts";
import { nearest } from "../suggest.ts";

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
    | "no-win";
}

export type StoryReport = (
  code: StoryDiagnostic["code"],
  at: Pick<Cell, "line" | "start">,
  message: string,
  hint: string,
) => void;

/** Each comparison of an unknown name with every scene takes time, so only the first few get one. */
const MOST_SUGGESTIONS = 20;

export const ARROW: RegExp = /->|→/g;

/** The part of a cell from `from` up to `to`, without its padding. */
export function part(cell: Cell, from: number, to: number = cell.text.length): Cell {
  return cellOf(cell.line, cell.start + from, cell.start + to);
}

/** What stands before and after the last arrow. */
export function splitAtArrow(cell: Cell): [Cell, Cell] | undefined {
  const arrow = [...cell.text.matchAll(ARROW)].at(-1);
  return arrow && [part(cell, 0, arrow.index), part(cell, arrow.index + arrow[0].length)];
}

export const spaced = (text: string): string => text.replace(/\s+/g, " ");
const nameKey = (text: string): string => spaced(text).normalize().toLowerCase();

export class Reading {
  readonly report: StoryReport;
  private readonly places = new Map<object, Map<string, Cell>>();
  private readonly scenes = new Map<string, number>();
  private readonly unspaced = new Map<string, number>();
  private readonly sceneNames: string[] = [];
  private readonly items = new Map<string, string>();
  private suggestions = 0;

  constructor(report: StoryReport) {
    this.report = report;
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
    const key = nameKey(name.text);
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
    this.unspaced.set(key.replaceAll(" ", ""), index);
  }

  /** The index of the scene that a cell names, or -1 after an error. */
  scene(name: Cell): number {
    const key = nameKey(name.text);
    const found = this.scenes.get(key) ?? this.unspaced.get(key.replaceAll(" ", ""));
    if (found !== undefined) return found;
    const meant = this.suggestions++ < MOST_SUGGESTIONS ? nearest(name.text, this.sceneNames) : undefined;
    const hint = meant ? `did you mean ${quoted(meant)}?` : 'start that scene with a line "## Its name"';
    if (key === "")
      this.report("unknown-scene", name, "the arrow leads nowhere", "write a scene's name after it");
    else this.report("unknown-scene", name, `unknown scene ${quoted(name.text)}`, hint);
    return -1;
  }

  item(name: Cell): string {
    const key = nameKey(name.text);
    if (this.isName(name, "an item") && !this.items.has(key)) this.items.set(key, spaced(name.text));
    return this.items.get(key) ?? key;
  }

  private isName(name: Cell, what: string): boolean {
    const stray = /[:,()[\]]|->|→/.exec(name.text);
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
