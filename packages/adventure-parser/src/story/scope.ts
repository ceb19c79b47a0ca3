// The names of a whole story, and the reading of whatever uses them.

import type { Expression, Range, Stat, Table } from "@pelikone/story-model";
import {
  MOST_OF_HERO,
  MOST_OF_LOCAL,
  partsOf,
  rangeAfter,
  rangeInTable,
  USUAL_MAX,
  withBracesFilled,
} from "@pelikone/story-model";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { Misread } from "./diagnostics.ts";
import { nameKey } from "./names.ts";
import { readExpression } from "./read-expression.ts";
import { NOT_IN_A_NAME, type Reading, type Scope } from "./reading.ts";
import { type Names, tokensOf } from "./tokens.ts";
import { HERO_READABLE, HERO_SETTABLE } from "./vocabulary.ts";

/** What stands in for an expression until it is read, and after an error. */
export const unread = (): Expression => ({ type: "number", value: 0 });

const KINDS: Record<string, string> = {
  item: "an item",
  stat: "a stat",
  pack: "a pack",
  table: "a table",
  local: "something that is taken or let",
};

export class StoryScope implements Scope, Names {
  private readonly reading: Reading;
  private readonly stats: Map<string, Stat>;
  private readonly hasHero: boolean;
  /** Whether the story declares any name, so that an unknown one is a slip. */
  private readonly isStrict: boolean;
  private readonly values = new Map<string, Expression & { name: string }>();

  constructor(reading: Reading, stats: Stat[], hasHero: boolean) {
    const { packs, tables, locals } = reading;
    this.reading = reading;
    this.stats = new Map(stats.map((stat) => [stat.name, stat]));
    this.hasHero = hasHero;
    this.isStrict = stats.length + packs.length + tables.length + locals.size > 0;
    for (const name of hasHero ? HERO_READABLE : []) this.values.set(name, { type: "stat", name });
    for (const name of reading.given.keys()) this.values.set(nameKey(name), { type: "item", name });
    for (const stat of stats) this.declare({ type: "stat", name: stat.name }, reading.cellOf(stat));
    for (const pack of packs) this.declare({ type: "pack", name: pack.name }, reading.cellOf(pack));
    for (const table of tables)
      this.declare({ type: "table", name: table.name, of: [] }, reading.cellOf(table));
    for (const { name, at } of locals.values()) this.declare({ type: "local", name }, at);
  }

  private declare(value: Expression & { name: string }, at: Cell | undefined): void {
    const other = this.values.get(nameKey(value.name));
    if (other && at) {
      const owner =
        other.type === "stat" && !this.stats.has(other.name) ? "the hero's own" : KINDS[other.type];
      this.reading.report(
        "bad-name",
        at,
        `${quoted(value.name)} is already the name of ${owner}`,
        "give it another name",
      );
    }
    this.values.set(nameKey(value.name), value);
  }

  valueNamed(name: string): Expression | undefined {
    const value = this.values.get(nameKey(name));
    return value && { ...value };
  }

  sceneNamed(name: string): number | undefined {
    return this.reading.sceneNamed(name);
  }

  unknown(name: Cell, isScene: boolean): Misread {
    const known = isScene ? this.reading.sceneNames : Array.from(this.values.values(), (value) => value.name);
    const otherwise = isScene
      ? 'start that scene with a line "## Its name"'
      : "declare a stat with @stat, or give an item somewhere with @gain item";
    const message = `unknown ${isScene ? "scene" : "name"} ${quoted(name.text)}`;
    return new Misread(
      isScene ? "unknown-scene" : "unknown-name",
      name,
      message,
      this.reading.suggestion(name.text, known) ?? otherwise,
    );
  }

  expression(cell: Cell, sure?: string): Expression {
    return this.reported(() => this.read(cell, sure)) ?? unread();
  }

  /** With no stats to mistype, a name that nothing gives is an item that is never gained, and so is what cannot be read. */
  condition(cell: Cell, sure?: string): Expression {
    const item = (name: Cell): Expression => ({ type: "item", name: this.item(name) });
    if (this.valueNamed(cell.text)?.type === "item") return this.reading.placed(item(cell), cell);
    if (this.isStrict || NOT_IN_A_NAME.test(cell.text) || /=[<>]/.test(cell.text))
      return this.expression(cell, sure);
    const guessed = new Map<string, Expression>();
    const names: Names = {
      valueNamed: (name) =>
        this.valueNamed(name) ?? (guessed.has(name) ? { ...(guessed.get(name) as Expression) } : undefined),
      sceneNamed: (name) => this.sceneNamed(name),
      unknown: (name, isScene) => new Misread(isScene ? "unknown-scene" : "unknown-name", name, "", ""),
    };
    for (;;) {
      try {
        this.read(cell, undefined, names);
        return this.reported(() => this.read(cell, sure, names)) ?? unread();
      } catch (error) {
        if (!(error instanceof Misread)) throw error;
        if (error.code !== "unknown-name" || guessed.has(error.at.text))
          return this.reading.placed(item(cell), cell);
        guessed.set(error.at.text, item(error.at));
      }
    }
  }

  item(cell: Cell): string {
    const value = this.valueNamed(cell.text);
    if (value?.type === "item") return value.name;
    if (!this.isStrict || cell.text === "") return this.reading.item(cell);
    const items = [...this.reading.given.keys()];
    const hint = this.reading.suggestion(cell.text, items) ?? "give it somewhere with @gain item";
    this.reading.report(
      "unknown-name",
      cell,
      `unknown item ${quoted(cell.text)}`,
      value?.type === "stat"
        ? "that is a stat; compare it, or @set it"
        : value
          ? `that is ${KINDS[value.type]}`
          : hint,
    );
    return "";
  }

  initialOf({ text }: Cell): string | undefined {
    const value = this.valueNamed(text)
      ? undefined
      : this.valueNamed(/^initial +(.*)$/i.exec(text)?.[1] ?? "");
    return value?.type === "stat" && this.stats.has(value.name) ? value.name : undefined;
  }

  target(cell: Cell): string {
    const value = this.valueNamed(cell.text);
    const name = value?.type === "stat" ? value.name : "";
    if (value?.type === "local" && this.kindOf(value.name) === "number") return value.name;
    if (this.stats.has(name) || HERO_SETTABLE.includes(name)) return name;
    const known = [...this.stats.keys(), ...(this.hasHero ? HERO_SETTABLE : [])];
    const hint = name
      ? "the hero's hit points, potions and level change by @gain and @damage"
      : value
        ? value.type === "item"
          ? "that is an item; use @gain item or @drop"
          : "only a stat, or a number that is taken or let, can be set"
        : (this.reading.suggestion(cell.text, known) ?? "declare it with @stat, above the first scene");
    this.reading.report("unknown-name", cell, `${quoted(cell.text)} is no stat that can be changed`, hint);
    return "";
  }

  limit(cell: Cell, stats: readonly { name: string }[]): Expression {
    const limit = this.expression(cell, "limit");
    const isBarred = (node: Expression): boolean =>
      node.type === "visited" ||
      node.type === "local" ||
      ((node.type === "stat" || node.type === "initial") && !stats.some(({ name }) => name === node.name));
    const barred = partsOf(limit).find(isBarred);
    if (barred)
      this.reading.report(
        "bad-expression",
        this.reading.cellOf(barred) as Cell,
        "a limit cannot read this",
        "it may read items, packs and stats, and a max only the stats above its own",
      );
    return limit;
  }

  prose(text: string, at: Cell): string {
    const { reading } = this;
    return withBracesFilled(text, (braced) => {
      const [, target] = /^ *(?:->|→) *(.*)$/.exec(braced) ?? [];
      const scene = target === undefined ? undefined : reading.sceneNamed(target.trim());
      if (scene !== undefined) return `{-> ${reading.sceneNames[scene]}}`;
      if (target !== undefined)
        reading.doubt(
          "unknown-reference",
          at,
          `there is no scene ${quoted(target)}, so {${braced}} is shown as it is`,
          reading.suggestion(target, reading.sceneNames) ?? "name a scene after the arrow",
        );
      const value = this.values.get(nameKey(braced.trim()));
      const isShown =
        value &&
        (this.stats.has(value.name) ||
          value.type === "pack" ||
          value.type === "local" ||
          reading.isPacked(value.name));
      return isShown ? `{${value.name}}` : undefined;
    });
  }

  /** Every step of the way must stay among the numbers that are exact. */
  rangeOf(node: Expression): Range {
    if (node.type === "number") return [node.value, node.value];
    if (node.type === "dice") return [node.count, node.count * node.sides];
    if (node.type === "pack" || (node.type === "item" && this.reading.isPacked(node.name)))
      return [0, USUAL_MAX];
    if (node.type === "item" || node.type === "visited") return [0, 1];
    if (node.type === "local") return [-MOST_OF_LOCAL, MOST_OF_LOCAL];
    if (!("of" in node)) {
      const stat = this.stats.get(node.name);
      return stat ? [stat.min, stat.max] : [0, MOST_OF_HERO];
    }
    const operands = node.of.map((operand) => this.rangeOf(operand));
    if (node.type === "table") return rangeInTable(this.tableOf(node), ...(operands as [Range, Range?]));
    const range: Range = node.type === "chain" ? [0, 1] : rangeAfter(node.operator, operands);
    if (Math.max(-range[0], range[1]) <= Number.MAX_SAFE_INTEGER / 2) return range;
    const message = "this could come to more than 4 × 10^15, past which arithmetic is not exact";
    throw new Misread(
      "out-of-range",
      this.reading.cellOf(node) as Cell,
      message,
      "give its stats a smaller max",
    );
  }

  private read(cell: Cell, sure: string | undefined, names: Names = this): Expression {
    const read = readExpression(tokensOf(cell, names), (node, at) => this.reading.placed(node, at));
    for (const node of partsOf(read)) {
      const at = this.reading.cellOf(node) as Cell;
      if (sure && node.type === "dice")
        throw new Misread(
          "bad-expression",
          at,
          `${sure === "limit" ? "a" : "a choice's"} ${sure} cannot roll dice`,
          sure === "limit"
            ? "roll them into a stat, and name that"
            : "roll them with @let, above the choices",
        );
      if (node.type === "local" && this.kindOf(node.name) === "text")
        throw new Misread(
          "bad-expression",
          at,
          `${quoted(node.name)} is text, which can only be shown`,
          `show it with {${node.name}}`,
        );
      if (node.type === "initial" && !this.stats.has(node.name))
        throw new Misread(
          "bad-expression",
          at,
          `the hero's ${node.name} has no initial value`,
          "keep it in a stat of your own",
        );
    }
    this.rangeOf(read);
    return read;
  }

  private kindOf(local: string): string | undefined {
    return this.reading.locals.get(nameKey(local))?.kind;
  }

  private tableOf(node: Expression & { name: string; of: Expression[] }): Table {
    const table = this.reading.tables.find(({ name }) => name === node.name) as Table;
    if (node.of.length === 2 || (node.of.length === 1 && table.columns.length === 1)) return table;
    throw new Misread(
      "bad-expression",
      this.reading.cellOf(node) as Cell,
      `the table ${quoted(node.name)} needs a row and a column`,
      `write ${node.name}(row, column)`,
    );
  }

  private reported<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Misread)) throw error;
      this.reading.report(error.code, error.at, error.message, error.hint);
      return undefined;
    }
  }
}
