import { Abandon, checkedLines, reportInto } from "../checked-lines.ts";
import { decode } from "../decode.ts";
import type { Place } from "../diagnostic.ts";
import { linesOf, tidy } from "../lines.ts";
import { parseAdventure } from "../parse-adventure.ts";
import { characterSeparator } from "../shapes.ts";
import { Reading, type StoryDiagnostic, type StoryDoubt } from "./reading.ts";
import {
  type Effect,
  type Expression,
  MAX_SCENES,
  type Option,
  type Scene,
  type Stat,
  type Step,
  type Story,
  type StoryHero,
} from "./story.ts";
import { SCENE_START, StoryBuilder } from "./story-builder.ts";

/** A story, or every error in its file. */
export type ParsedStory =
  | {
      ok: true;
      story: Story;
      /** Lines that look like steps or choices, and are not read as such. */
      doubts: StoryDoubt[];
      /** The earliest format that reads the file so. A stored game names it, to be read the same way later. */
      format: 1 | 2;
      /**
       * Where one of this story's records stands, or its `field` (for an item, as in "needs key"); undefined for a
       * field that is not written. Any other record throws.
       */
      locate(
        record: Scene | Step | Option | StoryHero | Story["rules"] | Stat | Effect | Expression,
        field?: string,
      ): Place | undefined;
    }
  | { ok: false; errors: StoryDiagnostic[] };

const MAX_LINES = 1_000_000;

function read(input: Uint8Array | string, isLiteral: boolean): ParsedStory {
  const errors: StoryDiagnostic[] = [];
  const reading = new Reading(reportInto<StoryDiagnostic["code"]>(errors), isLiteral);
  try {
    const lines = checkedLines(input, reading.report, MAX_LINES, `${MAX_LINES} lines`);
    const story = new StoryBuilder(reading).build(lines);
    const surplus = story.scenes[MAX_SCENES];
    const at = surplus && reading.cellOf(surplus);
    if (at)
      reading.report(
        "too-large",
        at,
        `there are more scenes than the limit of ${MAX_SCENES}`,
        "split the story",
      );
    const { doubts } = reading;
    const format = story.own ? 2 : reading.format;
    if (errors.length === 0)
      return { ok: true, story, doubts, format, locate: (record, field) => reading.locate(record, field) };
  } catch (error) {
    if (!(error instanceof Abandon)) throw error;
  }
  return { ok: false, errors: errors.sort((a, b) => a.line - b.line || a.column - b.column) };
}

/**
 * Reads a story file. It never throws: whatever is wrong comes back as located errors. Format 1 takes a word processor's
 * arrows and bullets for prose; a file that is sound only so is still read so, with doubts.
 */
export function parseStory(input: Uint8Array | string, { format = 2 }: { format?: 1 | 2 } = {}): ParsedStory {
  const mended = format === 1 ? undefined : read(input, false);
  if (mended?.ok) return mended;
  const literal = read(input, true);
  return literal.ok ? literal : (mended ?? literal);
}

/** Whether a file, sound or not, is meant as a story. Whatever reads as an adventure is not. */
export function isStory(input: Uint8Array | string): boolean {
  let [hasHero, hasMark, hasCharacter] = [false, false, false];
  for (const line of linesOf(decode(input))) {
    const text = tidy(line.text);
    hasHero ||= /^@ *(?:hero|stat)\b/i.test(text);
    hasMark ||= text.startsWith("@") || SCENE_START.test(text);
    hasCharacter ||= (characterSeparator(line) ?? " ") !== " ";
  }
  return hasCharacter ? hasHero && !parseAdventure(input).ok : hasMark;
}
