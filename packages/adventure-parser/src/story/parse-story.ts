import type {
  Effect,
  Expression,
  Option,
  Pack,
  Scene,
  Stat,
  Step,
  Story,
  StoryHero,
  Table,
  Ware,
} from "@pelikone/story-model";
import { parseAdventure } from "../adventure/parse-adventure.ts";
import { characterSeparator } from "../adventure/shapes.ts";
import { Abandon, checkedLines, reportInto } from "../text/checked-lines.ts";
import { decodeText } from "../text/decode.ts";
import type { Place } from "../text/diagnostic.ts";
import { linesOf, tidy } from "../text/lines.ts";
import { SCENE_START } from "./bodies.ts";
import type { StoryDiagnostic, StoryDoubt } from "./diagnostics.ts";
import { MAX_LINES } from "./limits.ts";
import { Reading } from "./reading.ts";
import { StoryBuilder } from "./story-builder.ts";

/** A story, or every error in its file. */
export type ParsedStory =
  | {
      ok: true;
      story: Story;
      /** Lines that look like steps or choices, and are not read as such. */
      doubts: StoryDoubt[];
      /**
       * Where one of this story's records stands, or its `field` (for an item, as in "item key"); undefined for a
       * field that is not written. Any other record throws.
       */
      locate(
        record:
          | Scene
          | Step
          | Option
          | StoryHero
          | Story["rules"]
          | Stat
          | Effect
          | Expression
          | Pack
          | Table
          | Ware
          | NonNullable<Story["todos"]>[number],
        field?: string,
      ): Place | undefined;
    }
  | { ok: false; errors: StoryDiagnostic[] };

/**
 * Reads a story file. It never throws: whatever is wrong comes back as located errors. The steps of a save are counted as its
 * story was read then, so it may name `format` 1, in which a word processor's arrows and bullets are prose.
 * With `isStored`, for the story in a save or a link, a line that can be played is no error even if it does not do what it says.
 */
export function parseStory(
  input: Uint8Array | string,
  { format = 2, isStored = false }: { format?: 1 | 2; isStored?: boolean } = {},
): ParsedStory {
  const errors: StoryDiagnostic[] = [];
  const reading = new Reading(reportInto<StoryDiagnostic["code"]>(errors), format === 1, isStored);
  try {
    const lines = checkedLines(input, reading.report, MAX_LINES, `${MAX_LINES} lines`);
    const story = new StoryBuilder(reading).build(lines);
    if (errors.length === 0)
      return {
        ok: true,
        story,
        doubts: reading.doubts,
        locate: (record, field) => reading.locate(record, field),
      };
  } catch (error) {
    if (!(error instanceof Abandon)) throw error;
  }
  return { ok: false, errors: errors.sort((a, b) => a.line - b.line || a.column - b.column) };
}

/** Whether a file, sound or not, is meant as a story. Whatever reads as an adventure is not. */
export function isStory(input: Uint8Array | string): boolean {
  let hasOwnStep = false;
  let hasMark = false;
  let hasCharacter = false;
  for (const line of linesOf(decodeText(input))) {
    const text = tidy(line.text);
    hasOwnStep ||= /^@ *(?:hero|stat|win)\b/i.test(text);
    hasMark ||= text.startsWith("@") || SCENE_START.test(text);
    hasCharacter ||= (characterSeparator(line) ?? " ") !== " ";
  }
  return hasCharacter ? hasOwnStep && !parseAdventure(input).ok : hasMark;
}
