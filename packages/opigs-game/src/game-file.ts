import {
  type Adventure,
  decodeText,
  MAX_ADVENTURE_BYTES,
  type ParsedAdventure,
  type Place,
  parseAdventure,
} from "@pelikone/adventure-parser";
import { isStory, type ParsedStory, parseStory, type Story } from "@pelikone/adventure-parser/story";
import { checkRules, type Rules } from "@pelikone/combat-engine";
import { checkStoryRules, type StoryRules } from "@pelikone/combat-engine/story";
import { type Failure, parseJson } from "./json.ts";
import { MANUSCRIPT_NAMES, manuscriptKind } from "./manuscript.ts";

/** An adventure that is ready to be played or solved. `settings` are those that were given beside the file. */
export interface AdventureFile {
  kind: "adventure";
  /** Its first comment, or else the hero's name. */
  title: string;
  source: Uint8Array | string;
  adventure: Adventure;
  settings: Partial<Rules>;
  locate: ParsedAdventure["locate"];
}

/** A story that is ready to be played or solved. */
export interface StoryFile {
  kind: "story";
  title: string;
  source: Uint8Array | string;
  story: Story;
  /** Warnings of lines that may be misread, which a front end should mention before it plays or solves. */
  doubts?: Problem[];
  settings: Partial<StoryRules>;
  /** From `withStats`: starting values that replace those of the story. */
  fixed?: Readonly<Record<string, number>>;
  /** From `withGoal`: the index of the scene whose reaching counts as the win. */
  goal?: number;
  locate: Extract<ParsedStory, { ok: true }>["locate"];
}

/** A sound file of either kind. */
export type GameFile = AdventureFile | StoryFile;

/** Something wrong in a file, or probably not meant. */
export interface Problem extends Place {
  severity: "error" | "warning";
  code: string;
  message: string;
  hint: string;
}

const SMALL_FILE = 2 ** 16;
const EMPTY: Problem = {
  severity: "error",
  code: "missing-line",
  message: "the file is empty",
  hint: 'start a story with "# Title"; note that a shell empties the file after > before the command reads it',
  line: 1,
  column: 1,
  lineText: "",
};

export const isEmpty = (source: Uint8Array | string): boolean =>
  source.length < SMALL_FILE && decodeText(source).trim() === "";

export function adventureFile(
  source: Uint8Array | string,
  { adventure, locate }: Extract<ParsedAdventure, { ok: true }>,
): AdventureFile {
  const start = decodeText(source.slice(0, 400));
  const title = /^\s*#+ *([^\p{Cc}\ufffd]+)[\r\n]/u.exec(start)?.[1]?.trim() || adventure.hero.name;
  return { kind: "adventure", title, source, adventure, settings: {}, locate };
}

/** The errors of a file, or else that it is a manuscript. */
export function errorsOf(source: Uint8Array | string, errors: Omit<Problem, "severity">[]): Problem[] {
  const kind = source.length > MAX_ADVENTURE_BYTES ? undefined : manuscriptKind(source);
  if (!kind) return errors.map((error) => ({ severity: "error", ...error }));
  const hint = 'make a story of it with "opigs import FILE", or open the file in the workshop';
  return [
    { ...EMPTY, code: "manuscript", message: `this is ${MANUSCRIPT_NAMES[kind]}, so import it first`, hint },
  ];
}

/** Reads a story or an adventure, and tells them apart by content. `isStored` is as for `parseStory`. */
export function readGame(
  source: Uint8Array | string,
  { isStored = false }: { isStored?: boolean } = {},
): { ok: true; file: GameFile } | { ok: false; errors: Problem[] } {
  if (isEmpty(source)) return { ok: false, errors: [{ ...EMPTY }] };
  if (isStory(source)) {
    const parsed = parseStory(source, { isStored });
    if (!parsed.ok) return { ok: false, errors: errorsOf(source, parsed.errors) };
    const { story, locate } = parsed;
    const doubts = parsed.doubts.map((doubt): Problem => ({ severity: "warning", ...doubt }));
    return {
      ok: true,
      file: { kind: "story", title: story.title, source, story, doubts, settings: {}, locate },
    };
  }
  const parsed = parseAdventure(source);
  return parsed.ok
    ? { ok: true, file: adventureFile(source, parsed) }
    : { ok: false, errors: errorsOf(source, parsed.errors) };
}

export function readSettings(
  kind: GameFile["kind"],
  json: Uint8Array | string,
): { ok: true; settings: object } | Failure {
  const parsed = parseJson(json);
  if (!parsed.ok) return parsed;
  const checked = kind === "story" ? checkStoryRules(parsed.value) : checkRules(parsed.value);
  if (checked.ok) return { ok: true, settings: parsed.value as object };
  return { ok: false, errors: checked.errors.map(({ message }) => ({ code: "bad-rules", message })) };
}

/** The file under the settings of a JSON object, which go over a story's own. */
export function withRules(file: GameFile, json: Uint8Array | string): { ok: true; file: GameFile } | Failure {
  const read = readSettings(file.kind, json);
  return read.ok ? { ok: true, file: { ...file, settings: read.settings } } : read;
}
