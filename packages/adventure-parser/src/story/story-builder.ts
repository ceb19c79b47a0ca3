// Sorts a story's lines into the title, the heroes, the rules and the scenes.

import type { Option, OwnRules, Scene, Stat, Step, Story, StoryHero } from "@pelikone/story-model";
import { Abandon } from "../text/checked-lines.ts";
import { quoted } from "../text/diagnostic.ts";
import { type Cell, cellOf, type Line } from "../text/lines.ts";
import { nearest } from "../text/suggest.ts";
import { SCENE_START, splitBodies } from "./bodies.ts";
import { checkCalls, checkRules } from "./calls.ts";
import { part } from "./cells.ts";
import { checkLocals } from "./check-locals.ts";
import { doubtLabel, doubtProse, WRAPPED } from "./doubts.ts";
import { MAX_ALWAYS, MAX_ANYTIME, MAX_HEROES, MAX_SCENES, MAX_STATS } from "./limits.ts";
import { spaced } from "./names.ts";
import { readOption } from "./options.ts";
import { readPack } from "./packs.ts";
import { continues, joinedLines } from "./paragraphs.ts";
import { checkGiven, readTakes } from "./parameters.ts";
import type { Reading } from "./reading.ts";
import { SceneBuilder } from "./scene-builder.ts";
import { StoryScope } from "./scope.ts";
import { Found, readSettings } from "./settings.ts";
import { readStat } from "./stats.ts";
import { readHero, readStep } from "./steps.ts";
import { readTable } from "./tables.ts";
import { DECLARATIONS, SETTINGS, WORDS } from "./vocabulary.ts";
import { mendedLine, type Way, waysIn } from "./ways.ts";

const WORD = /^@ *(\p{L}*)/u;
const isDeclaration = (word: string): word is (typeof DECLARATIONS)[number] =>
  DECLARATIONS.some((each) => each === word);

export class StoryBuilder {
  private readonly reading: Reading;
  private readonly heroes: StoryHero[] = [];
  private readonly rules = new Found();
  private readonly scenes: Scene[] = [];
  private readonly builders: SceneBuilder[] = [];
  private readonly stats: Stat[] = [];
  private readonly anytime: Option[] = [];
  private readonly introduction: { type: "prose"; text: string }[] = [];
  private readonly always: { rule: number; at: Cell }[] = [];
  private readonly todos: { text: string }[] = [];
  private bodies = new Map<Cell, Cell[]>();
  private title: string | undefined;
  /** The paragraph that the next line continues, if it is prose. */
  private paragraph: { text: string } | undefined;
  /** Whether an unknown word above the first scene may have been a hero. */
  private isInDoubt = false;

  constructor(reading: Reading) {
    this.reading = reading;
  }

  build(lines: Line[]): Story {
    const { reading, heroes, scenes, rules } = this;
    const whole = lines.map((line) => cellOf(line));
    const { cells, bodies } = splitBodies(reading.isLiteral ? whole : whole.flatMap(mendedLine), reading);
    this.bodies = bodies;
    const headings = cells.filter(({ text }) => SCENE_START.test(text));
    const surplus = headings[MAX_SCENES];
    if (surplus) {
      reading.report(
        "too-large",
        surplus,
        `there are more scenes than the limit of ${MAX_SCENES}`,
        "split the story",
      );
      throw new Abandon();
    }
    for (const cell of headings) reading.addScene(part(cell, 2));
    this.readAhead(cells);
    const ways = waysIn(cells, reading);
    const first = cells.find(({ text }) => !text.startsWith("//")) ?? cellOf({ number: 1, text: "" });
    for (const [index, cell] of cells.entries()) {
      if (cell.line.number - 1 > (cells[index - 1]?.line.number ?? 0)) this.paragraph = undefined;
      if (!cell.text.startsWith("//")) this.read(cell, cell === first, ways[index], ways[index + 1]);
    }
    if (this.title === undefined)
      reading.report("no-title", first, "the story has no title", 'start it with a line "# Title"');
    for (const builder of this.builders) builder.finish();
    for (const { name, at, kind } of reading.locals.values())
      if (kind === "exit")
        scenes.push(
          reading.placed({ name, steps: [reading.placed({ type: "exit" as const, name }, at)] }, at),
        );
    if (!this.isInDoubt && heroes.length === 0)
      for (const [at, what] of reading.needsHero.slice(0, 1))
        reading.report(
          "no-hero",
          at,
          `${what} needs a hero, and the story has none`,
          "add a line like @hero Aino: hp 20 above the first scene, or use stats of your own",
        );
    const isSure = !this.isInDoubt && this.builders.every((builder) => !builder.isInDoubt);
    if (isSure && !scenes.some(({ steps }) => steps.some(({ type }) => type === "win")))
      reading.report(
        "no-win",
        cells.at(-1) ?? first,
        "the story has no @win",
        "end at least one scene with @win",
      );
    const { deadly, headings: hasHeadings, undo, language, ...numbers } = rules.values;
    const own = this.readOwnRules({ headings: hasHeadings !== "no", undo: undo !== "no" });
    return {
      title: this.title ?? "",
      introduction: this.introduction.map(({ text }) => text),
      heroes,
      rules: reading.placed({ ...numbers, ...(deadly && { deadly: deadly === "yes" }) }, first, rules.cells),
      own,
      scenes,
      ...(this.todos.length > 0 && { todos: this.todos }),
      ...(language && { language: String(language) }),
    };
  }

  /** Packs, and what scenes take, decide how the lines that use them are read, wherever those stand. */
  private readAhead(cells: Cell[]): void {
    const { reading } = this;
    let scene = -1;
    for (const cell of cells) {
      const [lead = "", word] = cell.text.startsWith("@") ? (WORD.exec(cell.text.toLowerCase()) ?? []) : [];
      if (SCENE_START.test(cell.text)) scene++;
      else if (word === "pack")
        readPack(cell, part(this.uncommented(cell), lead.length), this.stats, reading);
      else if (word === "takes")
        reading.takes.set(scene, reading.placed(readTakes(cell, part(cell, lead.length), reading), cell));
    }
  }

  /** Reads what waited for the story's names. */
  private readOwnRules(switches: Pick<OwnRules, "headings" | "undo">): OwnRules {
    const { reading, heroes, scenes, stats, anytime } = this;
    for (const item of reading.givenByChoices) reading.given.set(item, reading.given.get(item) ?? false);
    const scope = new StoryScope(reading, stats, heroes.length > 0);
    for (const read of reading.later) read(scope);
    for (const step of [...this.introduction, ...scenes.flatMap(({ steps }) => steps)])
      if (step.type === "prose" && step.text.includes("{"))
        step.text = scope.prose(step.text, reading.cellOf(step) as Cell);
    const codewords = [...reading.given].flatMap(([item, isCodeword]) => (isCodeword ? item : []));
    const { packs, tables } = reading;
    const own = {
      stats,
      anytime,
      codewords,
      packs,
      tables,
      always: [...new Set(this.always.map(({ rule }) => rule))],
      ...switches,
    };
    for (const { rule, at } of this.always) checkGiven(rule, [], at, reading);
    for (const option of anytime) checkGiven(option.to, [], reading.cellOf(option) as Cell, reading);
    checkRules(
      scenes,
      this.always,
      this.builders.map(({ prints }) => prints),
      reading,
    );
    if (checkCalls(scenes, own, reading)) checkLocals({ scenes, own }, reading);
    return own;
  }

  private read(cell: Cell, isFirst: boolean, way: Way | undefined, next: Way | undefined): void {
    const { reading, paragraph } = this;
    const { text } = cell;
    this.paragraph = undefined;
    if (text.startsWith("\\")) this.prose(part(cell, 1), paragraph);
    else if (SCENE_START.test(text)) {
      const scene = reading.placed({ name: spaced(part(cell, 2).text), steps: [] }, cell);
      this.scenes.push(scene);
      this.builders.push(new SceneBuilder(scene, reading));
    } else if ((isFirst ? /^#[^#]/ : /^# /).test(text)) this.heading(cell, isFirst);
    else if (text.startsWith("@")) this.word(cell);
    else if (way) this.way(cell, way);
    else if (next && !next.label && /^[-*•] /.test(text) && this.isInList(next)) {
      reading.report("misplaced-line", cell, WRAPPED, "join the two lines: - Label -> Scene");
      for (const builder of this.builders.slice(-1)) builder.isInDoubt = true;
    } else {
      doubtProse(cell, next, reading);
      this.prose(cell, paragraph);
    }
  }

  /** Whether a plain way cannot be meant here. */
  private isInList({ after, isAboveChoice }: Way): boolean {
    return isAboveChoice || after.text.includes("(") || this.scenes.at(-1)?.steps.at(-1)?.type === "choices";
  }

  private heading(cell: Cell, isFirst: boolean): void {
    if (!isFirst) {
      const hint = "a scene starts with ##; to keep this as prose, start the line with \\";
      this.reading.report("misplaced-line", cell, "the title stands once, on the first line", hint);
    }
    this.title ??= spaced(part(cell, 1).text);
  }

  private prose(cell: Cell, open: { text: string } | undefined): void {
    if (open && continues(cell.text)) {
      open.text = joinedLines(open.text, cell.text);
      this.paragraph = open;
    } else if (cell.text !== "") {
      const step = this.reading.placed({ type: "prose" as const, text: cell.text }, cell);
      this.paragraph = step;
      if (this.scenes.length === 0) this.introduction.push(step);
      else this.add(step, cell);
    }
  }

  private word(line: Cell): void {
    const { reading } = this;
    const [lead = "", given = ""] = WORD.exec(line.text) ?? [];
    const word = WORDS.find((each) => each === given.toLowerCase());
    const isText =
      word === "print" || word === "todo" || word === "pack" || /["“].*\/\/.*["”]/.test(line.text);
    const cell = isText ? line : this.uncommented(line);
    const builder = this.builders.at(-1);
    const rest = part(cell, lead.length);
    if (!word) {
      const meant = nearest(given, WORDS);
      const hint = meant
        ? `did you mean @${meant}?`
        : `the words are ${WORDS.join(", ")}; to keep this as prose, start the line with \\`;
      reading.report("unknown-word", cell, `unknown word ${quoted(`@${given}`)}`, hint);
      if (builder) builder.isInDoubt = true;
      else this.isInDoubt = true;
    } else if (isDeclaration(word)) {
      if (this.scenes.length > 0)
        reading.report("misplaced-line", cell, `@${word} is inside a scene`, "move it above the first scene");
      this.declare(word, cell, rest, this.bodies.get(line) ?? []);
    } else if (word === "todo") this.todos.push(reading.placed({ text: rest.text }, cell));
    else if (word === "print" && builder) builder.print(cell, rest, this.bodies.get(line) ?? []);
    else if (
      word === "takes" &&
      builder &&
      !builder.scene.takes &&
      builder.scene.steps.every(({ type }) => type === "prose")
    )
      builder.scene.takes = reading.takes.get(this.scenes.length - 1) ?? [];
    else if (word === "print" || word === "takes")
      reading.report(
        "misplaced-line",
        cell,
        `@${word} cannot stand here`,
        word === "print" ? "move it into a scene" : "it stands once, as the first step of a called scene",
      );
    else this.add(readStep(word, cell, rest, reading), cell);
  }

  private declare(word: (typeof DECLARATIONS)[number], cell: Cell, rest: Cell, body: Cell[]): void {
    const { reading, heroes, stats, anytime } = this;
    const limit = (count: number, most: number, what: string): void => reading.limit(count, most, what, cell);
    if (word === "rules") readSettings(rest, SETTINGS.rules, reading, this.rules);
    else if (word === "hero") limit(heroes.push(readHero(cell, rest, reading)), MAX_HEROES, "heroes");
    else if (word === "stat") limit(stats.push(readStat(cell, rest, stats, reading)), MAX_STATS, "stats");
    else if (word === "table") readTable(cell, rest, body, reading);
    else if (word === "always")
      limit(this.always.push({ rule: reading.scene(rest), at: cell }), MAX_ALWAYS, "@always rules");
    else if (word === "anytime") {
      const [label, after] = reading.splitAtArrow(rest) ?? [];
      if (label && after)
        limit(anytime.push(readOption(cell, label, after, reading)), MAX_ANYTIME, "@anytime choices");
      else
        reading.report(
          "missing-setting",
          rest,
          "@anytime needs a scene to call",
          "write @anytime Label -> Scene",
        );
    }
  }

  /** A scene may have such a name, so only what is no name is taken for a comment. */
  private uncommented(cell: Cell): Cell {
    const at = cell.text.search(/ \/\/(?: [^:]*$|[^ :][^:]*$|$)/);
    const name = cell.text.replace(/^.*(?:->|→)| *\(.*/g, "").trim();
    if (at < 0 || (name.includes("//") && this.reading.hasScene(name))) return cell;
    this.reading.report(
      "misplaced-line",
      part(cell, at),
      "a comment cannot follow a step",
      "put it on a line of its own",
    );
    return part(cell, 0, at);
  }

  private way(cell: Cell, way: Way): void {
    const { reading } = this;
    const { label } = way;
    const after = this.uncommented(way.after);
    if (label) this.choice(cell, label, after);
    else this.add(reading.placed({ type: "goto", to: reading.scene(after) }, cell), cell);
  }

  private choice(cell: Cell, label: Cell, after: Cell): void {
    doubtLabel(label, after, this.reading);
    const option = readOption(cell, label, after, this.reading);
    const last = this.scenes.at(-1)?.steps.at(-1);
    if (last?.type === "choices") last.options.push(option);
    else this.add(this.reading.placed({ type: "choices", options: [option] }, cell), cell);
  }

  private add(step: Step, cell: Cell): void {
    const builder = this.builders.at(-1);
    if (builder) builder.add(step, cell);
    else
      this.reading.report(
        "misplaced-line",
        cell,
        "this step is above the first scene",
        'start a scene with "## Its name"',
      );
  }
}
