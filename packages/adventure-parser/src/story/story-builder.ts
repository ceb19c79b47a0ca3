// Sorts a story's lines into the title, the heroes, the rules and the scenes.
import { quoted } from "../diagnostic.ts";
import { type Cell, cellOf, type Line } from "../lines.ts";
import { nearest } from "../suggest.ts";
import { part } from "./cells.ts";
import { doubtLabel, doubtProse } from "./doubts.ts";
import { spaced } from "./names.ts";
import type { Reading } from "./reading.ts";
import { Found, readSettings } from "./settings.ts";
import { readHero, readOption, readStep } from "./steps.ts";
import { MAX_HEROES, type Scene, type Step, type Story, type StoryHero } from "./story.ts";
import { checkEnd, checkLoops, isEnd } from "./structure.ts";
import { SETTINGS, WORDS } from "./vocabulary.ts";
import { mendedLine, type Way, wayIn } from "./ways.ts";

export const SCENE_START: RegExp = /^##(?!#)/;
const DIALOGUE = /^[-–—] /;

export class StoryBuilder {
  private readonly reading: Reading;
  private readonly heroes: StoryHero[] = [];
  private readonly rules = new Found();
  private readonly scenes: Scene[] = [];
  private readonly introduction: Step[] = [];
  private title: string | undefined;
  /** The paragraph that the next line continues, if it is prose. */
  private paragraph: { text: string } | undefined;
  /** Scenes with an unknown word, which may have been their end, or with lines after their end. */
  private readonly muddled = new Set<Scene | undefined>();

  constructor(reading: Reading) {
    this.reading = reading;
  }

  build(lines: Line[]): Story {
    const { reading, heroes, scenes, rules } = this;
    const whole = lines.map((line) => cellOf(line));
    const cells = reading.isLiteral ? whole : whole.flatMap((cell) => mendedLine(cell, reading));
    for (const cell of cells) if (SCENE_START.test(cell.text)) reading.addScene(part(cell, 2));
    const first = cells.find(({ text }) => !text.startsWith("//")) ?? cellOf({ number: 1, text: "" });
    for (const [index, cell] of cells.entries()) {
      if (cell.line.number - 1 > (cells[index - 1]?.line.number ?? 0)) this.paragraph = undefined;
      if (!cell.text.startsWith("//")) this.read(cell, cell === first, cells[index + 1]);
    }
    if (this.title === undefined)
      reading.report("no-title", first, "the story has no title", 'start it with a line "# Title"');
    if (heroes.length === 0 && !this.muddled.has(undefined))
      reading.report(
        "no-hero",
        first,
        "the story has no hero",
        "add a line like @hero Aino: hp 20 above the first scene",
      );
    for (const scene of scenes) if (!this.muddled.has(scene)) checkEnd(scene, reading);
    checkLoops(scenes, reading);
    if (this.muddled.size === 0 && !scenes.some(({ steps }) => steps.at(-1)?.type === "win"))
      reading.report(
        "no-win",
        cells.at(-1) ?? first,
        "the story has no @win",
        "end at least one scene with @win",
      );
    const { deadly, ...numbers } = rules.values;
    return {
      title: this.title ?? "",
      introduction: this.introduction.flatMap((step) => (step.type === "prose" ? step.text : [])),
      heroes,
      rules: reading.placed({ ...numbers, ...(deadly && { deadly: deadly === "yes" }) }, first, rules.cells),
      scenes,
    };
  }

  private read(cell: Cell, isFirst: boolean, next: Cell | undefined): void {
    const { reading, paragraph } = this;
    const { text } = cell;
    this.paragraph = undefined;
    if (text.startsWith("\\")) this.prose(part(cell, 1), paragraph);
    else if (SCENE_START.test(text))
      this.scenes.push(reading.placed({ name: spaced(part(cell, 2).text), steps: [] }, cell));
    else if ((isFirst ? /^#[^#]/ : /^# /).test(text)) this.heading(cell, isFirst);
    else if (text.startsWith("@")) this.word(cell);
    else {
      const way = wayIn(cell, reading);
      if (way) this.way(cell, way);
      else {
        doubtProse(cell, next !== undefined && wayIn(next, reading)?.label !== undefined, reading);
        this.prose(cell, paragraph);
      }
    }
  }

  private heading(cell: Cell, isFirst: boolean): void {
    if (!isFirst) {
      const hint = "a scene starts with ##; to keep this as prose, start the line with \\";
      this.reading.report("misplaced-line", cell, "the title stands once, on the first line", hint);
    }
    this.title ??= spaced(part(cell, 1).text);
  }

  private prose(cell: Cell, open: { text: string } | undefined): void {
    if (open && !DIALOGUE.test(cell.text)) {
      open.text += ` ${cell.text}`;
      this.paragraph = open;
    } else if (cell.text !== "") {
      const step = this.reading.placed({ type: "prose" as const, text: cell.text }, cell);
      this.paragraph = step;
      if (this.scenes.length === 0) this.introduction.push(step);
      else this.add(step, cell);
    }
  }

  private word(cell: Cell): void {
    const { reading } = this;
    const [lead = "", given = ""] = /^@ *(\p{L}*)/u.exec(cell.text) ?? [];
    const word = WORDS.find((each) => each === given.toLowerCase());
    const rest = part(cell, lead.length);
    if (!word) {
      const meant = nearest(given, WORDS);
      const hint = meant
        ? `did you mean @${meant}?`
        : `the words are ${WORDS.join(", ")}; to keep this as prose, start the line with \\`;
      reading.report("unknown-word", cell, `unknown word ${quoted(`@${given}`)}`, hint);
      this.muddled.add(this.scenes.at(-1));
    } else if (word === "hero" || word === "rules") {
      if (this.scenes.length > 0)
        reading.report("misplaced-line", cell, `@${word} is inside a scene`, "move it above the first scene");
      if (word === "rules") readSettings(rest, SETTINGS.rules, reading, this.rules);
      else if (this.heroes.push(readHero(cell, rest, reading)) === MAX_HEROES + 1)
        reading.report(
          "too-large",
          cell,
          `there are more heroes than the limit of ${MAX_HEROES}`,
          "remove some",
        );
    } else this.add(readStep(word, cell, rest, reading), cell);
  }

  private way(cell: Cell, { label, after }: Way): void {
    const { reading } = this;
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
    const scene = this.scenes.at(-1);
    const last = scene?.steps.at(-1);
    if (!scene) {
      this.reading.report(
        "misplaced-line",
        cell,
        "this step is above the first scene",
        'start a scene with "## Its name"',
      );
    } else if (!last || !isEnd(last)) scene.steps.push(step);
    else if (!this.muddled.has(scene)) {
      const hint = 'move it above the end, or start a new scene with "## Its name"';
      this.reading.report("after-end", cell, `the scene ${quoted(scene.name)} has already ended`, hint);
      this.muddled.add(scene);
    }
  }
}
