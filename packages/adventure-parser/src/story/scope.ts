// The names of a whole story, and the reading of whatever uses them.
import { quoted } from "../diagnostic.ts";
import type { Cell } from "../lines.ts";
import { nameKey } from "./names.ts";
import { readExpression } from "./read-expression.ts";
import { NOT_IN_A_NAME, type Reading } from "./reading.ts";
import type { Expression, Stat } from "./story.ts";
import { Misread, type Names, tokensOf } from "./tokens.ts";
import { HERO_READABLE, HERO_SETTABLE } from "./vocabulary.ts";

/** What stands in for an expression until it is read, and after an error. */
export const unread = (): Expression => ({ type: "number", value: 0 });

/** The most that any of a hero's numbers can be in a story with its own rules. */
const MOST_OF_HERO = 1e9;

export function nodesOf(expression: Expression): Expression[] {
  return expression.type === "operation" ? [expression, ...expression.of.flatMap(nodesOf)] : [expression];
}

export class Scope implements Names {
  private readonly reading: Reading;
  private readonly stats: Map<string, Stat>;
  private readonly hasHero: boolean;
  private readonly values = new Map<string, Expression & { name: string }>();

  constructor(reading: Reading, stats: Stat[], hasHero: boolean) {
    this.reading = reading;
    this.stats = new Map(stats.map((stat) => [stat.name, stat]));
    this.hasHero = hasHero;
    for (const name of hasHero ? HERO_READABLE : []) this.values.set(name, { type: "stat", name });
    for (const name of reading.given.keys()) this.values.set(nameKey(name), { type: "item", name });
    for (const stat of stats) {
      const other = this.values.get(nameKey(stat.name));
      const owner =
        other?.type === "item" ? "an item" : this.stats.has(other?.name ?? "") ? "a stat" : "the hero's own";
      if (other)
        reading.report(
          "bad-name",
          reading.cellOf(stat) as Cell,
          `${quoted(stat.name)} is already the name of ${owner}`,
          "give it another name",
        );
      this.values.set(nameKey(stat.name), { type: "stat", name: stat.name });
    }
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

  /** `sure` names a place where dice are an error. */
  expression(cell: Cell, sure?: string): Expression {
    return this.reported(() => this.read(cell, sure)) ?? unread();
  }

  /** A condition that is an item alone comes as its name. So does, in a story with no stats, whatever could be one. */
  condition(cell: Cell, sure?: string): Expression | string {
    const mayBeItem = this.stats.size === 0 && !NOT_IN_A_NAME.test(cell.text);
    if (!this.reading.hasOwnRules) return this.reading.item(cell);
    try {
      const read = mayBeItem ? this.read(cell, undefined) : this.expression(cell, sure);
      return read.type === "item" ? read.name : mayBeItem ? this.expression(cell, sure) : read;
    } catch (error) {
      if (error instanceof Misread) return this.reading.item(cell);
      throw error;
    }
  }

  /** An item that is asked for or dropped. */
  item(cell: Cell): string {
    const value = this.reading.hasOwnRules ? this.valueNamed(cell.text) : undefined;
    if (value?.type === "item") return value.name;
    if (this.stats.size === 0 || cell.text === "") return this.reading.item(cell);
    const items = [...this.reading.given.keys()];
    const hint = this.reading.suggestion(cell.text, items) ?? "give it somewhere with @gain item";
    this.reading.report(
      "unknown-name",
      cell,
      `unknown item ${quoted(cell.text)}`,
      value ? "that is a stat; compare it, or @set it" : hint,
    );
    return "";
  }

  /** A stat that is changed or paid with. */
  target(cell: Cell): string {
    const value = this.valueNamed(cell.text);
    const name = value?.type === "stat" ? value.name : "";
    if (this.stats.has(name) || HERO_SETTABLE.includes(name)) return name;
    const known = [...this.stats.keys(), ...(this.hasHero ? HERO_SETTABLE : [])];
    const hint = name
      ? "the hero's hit points, potions and level change by @gain and @damage"
      : value
        ? "that is an item; use @gain item or @drop"
        : (this.reading.suggestion(cell.text, known) ?? "declare it with @stat, above the first scene");
    this.reading.report("unknown-name", cell, `${quoted(cell.text)} is no stat that can be changed`, hint);
    return "";
  }

  /** Prose with each stat in braces spelled as it was declared. */
  prose(text: string): string {
    if (this.stats.size === 0) return text;
    return text.replace(/\{([^{}]+)\}/g, (whole, name: string) => {
      const value = this.values.get(nameKey(name.trim()));
      return value && this.stats.has(value.name) ? `{${value.name}}` : whole;
    });
  }

  /** The furthest from 0 that it can be. Every step of the way must stay among the numbers that are exact. */
  reachOf(node: Expression): number {
    if (node.type === "number") return node.value;
    if (node.type === "dice") return node.count * node.sides;
    if (node.type === "item" || node.type === "visited") return 1;
    if (node.type !== "operation") {
      const stat = this.stats.get(node.name);
      return stat ? Math.max(-stat.min, stat.max) : MOST_OF_HERO;
    }
    const reaches = node.of.map((operand) => this.reachOf(operand));
    const [left = 0, right = 0] = reaches;
    const arithmetic: Partial<Record<string, number>> = {
      "+": left + right,
      "-": left + right,
      "*": left * right,
      "/": left,
      mod: right,
    };
    const reach =
      arithmetic[node.operator] ??
      (["min", "max", "pick"].includes(node.operator) ? Math.max(...reaches) : 1);
    if (reach <= Number.MAX_SAFE_INTEGER / 2) return reach;
    const message = "this could come to more than 4 × 10^15, past which arithmetic is not exact";
    throw new Misread(
      "out-of-range",
      this.reading.cellOf(node) as Cell,
      message,
      "give its stats a smaller max",
    );
  }

  private read(cell: Cell, sure: string | undefined): Expression {
    const read = readExpression(tokensOf(cell, this), (node, at) => this.reading.placed(node, at));
    for (const node of nodesOf(read)) {
      const at = this.reading.cellOf(node) as Cell;
      if (sure && node.type === "dice")
        throw new Misread(
          "bad-expression",
          at,
          `a choice's ${sure} cannot roll dice`,
          "roll them into a hidden stat with @set, above the choices",
        );
      if (node.type === "initial" && !this.stats.has(node.name))
        throw new Misread(
          "bad-expression",
          at,
          `the hero's ${node.name} has no initial value`,
          "keep it in a stat of your own",
        );
    }
    this.reachOf(read);
    return read;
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
