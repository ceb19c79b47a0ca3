// Decides which line is which: the hero, the count, and the four lines of each encounter.
import { quoted, type Report } from "../text/diagnostic.ts";
import { cellOf, type Line, tidy } from "../text/lines.ts";
import { CHARACTER_LAYOUT, NUMBERS_LAYOUT } from "./fields.ts";
import { characterSeparator, isComment, isCount, numbersSeparator } from "./shapes.ts";

export interface EncounterLines {
  opponent?: Line | undefined;
  name?: Line | undefined;
  description?: Line | undefined;
  numbers?: Line | undefined;
}

export interface Outline {
  hero: Line | undefined;
  count: Line | undefined;
  encounters: EncounterLines[];
}

const FOUR_LINES = `an encounter is four lines: the opponent, the challenge's name, its description, and ${NUMBERS_LAYOUT}`;

const isRecord = (line: Line | undefined): boolean => !!(characterSeparator(line) ?? numbersSeparator(line));

class Outliner {
  private at = 0;
  private readonly lines: Line[];
  private readonly report: Report;

  constructor(lines: Line[], report: Report) {
    this.lines = lines;
    this.report = report;
  }

  outline(): Outline {
    const hero = this.hero();
    const count = characterSeparator(this.peek()) ? undefined : this.take();
    if (!count && (hero || this.peek()))
      this.missing("the number of encounters", "write it on the line after the hero");
    const encounters: EncounterLines[] = [];
    while (this.peek()) {
      const encounter = this.soundEncounter() ?? this.brokenEncounter(encounters.length + 1);
      if (encounter) encounters.push(encounter);
    }
    return { hero, count, encounters };
  }

  private peek(ahead = 0): Line | undefined {
    return this.lines[this.at + ahead];
  }

  private take(): Line | undefined {
    return this.lines[this.at++];
  }

  private missing(what: string, hint: string, before: Line | undefined = this.peek()): void {
    const last = this.lines.at(-1) ?? { number: 1, text: "" };
    if (before)
      this.report("missing-line", cellOf(before), `a line is missing above this one: ${what}`, hint);
    else
      this.report(
        "missing-line",
        { line: last, start: last.text.length },
        `the file ends without ${what}`,
        hint,
      );
  }

  private extra(line: Line, where: string): void {
    const hint = isComment(line) ? "comments go above the hero" : FOUR_LINES;
    this.report("extra-line", cellOf(line), `a line too many ${where}: ${quoted(tidy(line.text))}`, hint);
  }

  /** Skips the title and comments. */
  private hero(): Line | undefined {
    const found = this.lines.findIndex(
      (line) => !isComment(line) && (characterSeparator(line) ?? " ") !== " ",
    );
    this.at = found < 0 ? this.lines.length : found;
    // A character below the count is an opponent, and the hero is what stands above it, however broken.
    if (isCount(this.peek(-1)) && !isCount(this.peek(1))) {
      const above = this.lines[--this.at - 1];
      if (above && !isComment(above)) return above;
    } else if (found >= 0) {
      return this.take();
    }
    this.missing("the hero", `write ${CHARACTER_LAYOUT}; a line that starts with # is a comment`);
    return undefined;
  }

  /** Between two lines of the right shape, any text is a name and a description. */
  private soundEncounter(): EncounterLines | undefined {
    if (!characterSeparator(this.peek()) || !numbersSeparator(this.peek(3))) return undefined;
    return { opponent: this.take(), name: this.take(), description: this.take(), numbers: this.take() };
  }

  private textLines(): Line[] {
    const from = this.at;
    while (this.peek() && !isRecord(this.peek())) this.at++;
    return this.lines.slice(from, this.at);
  }

  private brokenEncounter(number: number): EncounterLines | undefined {
    const first = this.peek();
    let opponent = characterSeparator(first) ? this.take() : undefined;
    const texts = this.textLines();
    let numbers = characterSeparator(this.peek()) ? undefined : this.take();
    if (!opponent && !numbers && !(texts.length === 4 && texts[0]?.text.includes(":"))) {
      for (const line of texts)
        this.extra(line, number > 1 ? `after encounter ${number - 1}` : "after the count");
      return undefined;
    }
    if (!opponent && texts.length > 2) opponent = texts.shift();
    if (!numbers && texts.length > 2) numbers = texts.splice(2, 1)[0];

    const of = `of encounter ${number}`;
    if (!opponent) this.missing(`the opponent ${of}`, FOUR_LINES, first);
    if (texts.length < 2) {
      this.missing(
        `the challenge's name ${texts.length === 0 ? "and" : "or"} description ${of}`,
        FOUR_LINES,
        numbers,
      );
    }
    if (!numbers) this.missing(`the challenge's numbers ${of}`, FOUR_LINES);
    while (texts.length > 2) {
      const comment = texts.findIndex(isComment);
      this.extra(texts.splice(comment < 0 ? 2 : comment, 1)[0] as Line, `in encounter ${number}`);
    }
    return { opponent, name: texts[0], description: texts[1], numbers };
  }
}

export function outlineOf(lines: Line[], report: Report): Outline {
  return new Outliner(lines, report).outline();
}
