import { type Place, parseAdventure } from "@pelikone/adventure-parser";
import { isStory, type Stat, type Story } from "@pelikone/adventure-parser/story";
import { DEFAULT_RULES } from "@pelikone/combat-engine";
import { expressionText } from "@pelikone/story-model";
import { challengeSheet, characterSheet } from "../adventure/sheets.ts";
import {
  adventureFile,
  errorsOf,
  type GameFile,
  isEmpty,
  type Problem,
  readGame,
  readSettings,
  type StoryFile,
} from "../game-file.ts";
import type { Failure } from "../json.ts";
import { heroSheet } from "../story/sheets.ts";
import { ENGLISH } from "../story/wording/english.ts";
import { type Line, linesOf, toned } from "../words.ts";
import { warningsOf } from "./warnings/adventure-warnings.ts";
import { printWarnings } from "./warnings/print-warnings.ts";
import { storyWarnings } from "./warnings/story-warnings.ts";

/** Every error and warning of a file, in order. The file is there unless it has an error. */
export interface Lint {
  kind: GameFile["kind"];
  problems: Problem[];
  file?: GameFile;
}

const todosOf = ({ story, locate }: StoryFile): Problem[] =>
  (story.todos ?? []).map((todo) => ({
    severity: "warning",
    code: "todo",
    message: `to do: ${todo.text}`,
    hint: "see to it, and delete this line",
    ...(locate(todo) as Place),
  }));

/** A rule that is not yet written leaves things unreached and unused. */
const FOLLOWS_FROM_TODOS = /^unreachable-|-never-|^cannot-be-won$|^endless$/;

function folded(warnings: Problem[], { story }: StoryFile): Problem[] {
  const following = story.todos ? warnings.filter(({ code }) => FOLLOWS_FROM_TODOS.test(code)) : [];
  const [first, second] = following.sort((a, b) => a.line - b.line);
  if (!first || !second) return warnings;
  const message = `${following.length} warnings may only follow from the to-dos; the first is: ${first.message}`;
  const hint = "they are all shown once the to-dos are gone";
  return [
    ...warnings.filter((each) => !following.includes(each)),
    { ...first, code: "folded", message, hint },
  ];
}

function lintStory(source: Uint8Array | string, settings: object): Omit<Lint, "kind"> {
  const read = readGame(source);
  if (!read.ok) return { problems: read.errors };
  const file = { ...read.file, settings };
  return {
    problems:
      file.kind === "story"
        ? [
            ...(file.doubts ?? []),
            ...todosOf(file),
            ...folded([...printWarnings(file), ...storyWarnings(file)], file),
          ]
        : [],
    file,
  };
}

function lintAdventure(source: Uint8Array | string, settings: object): Omit<Lint, "kind"> {
  const parsed = parseAdventure(source);
  const warnings = warningsOf(parsed, { ...DEFAULT_RULES, ...settings });
  const errors = parsed.ok ? [] : errorsOf(source, parsed.errors);
  if (!parsed.ok) return { problems: errors[0]?.code === "manuscript" ? errors : [...errors, ...warnings] };
  return { problems: warnings, file: { ...adventureFile(source, parsed), settings } };
}

/** Checks a story or an adventure, under the settings of a JSON object. It fails only if those are wrong. */
export function lintGame(
  source: Uint8Array | string,
  rules: Uint8Array | string = "{}",
): ({ ok: true } & Lint) | Failure {
  const kind = isStory(source) ? "story" : "adventure";
  const read = readSettings(kind, rules);
  if (!read.ok) return read;
  const lint = (kind === "story" || isEmpty(source) ? lintStory : lintAdventure)(source, read.settings);
  lint.problems.sort((a, b) => a.line - b.line || a.column - b.column);
  return { ok: true, kind, ...lint };
}

function statText({ name, start, min, max, maxIsInitial, top, hidden, at }: Stat, story: Story): string {
  return [
    `${name}: ${expressionText(start, story)}`,
    `from ${min} to ${maxIsInitial ? "its initial value" : top ? expressionText(top, story) : max}`,
    ...(hidden ? ["hidden"] : []),
    ...at.map(({ value, to }) => `at ${value} -> ${story.scenes[to]?.name}`),
  ].join(", ");
}

/** A file as it was understood, a part at a time: an adventure with every field labelled, or a story's heroes and stats. */
export function* describeGame(file: GameFile): Iterable<Line[]> {
  const labelled = (label: string, [name, ...fields]: Line[]): Line[] => [
    toned("heading", `${label}: ${name?.text}`),
    ...fields,
  ];
  if (file.kind === "story") {
    for (const hero of file.story.heroes)
      yield linesOf(
        ...labelled("Hero", heroSheet({ ...hero, maxHp: hero.hp, level: 1, xp: 0 }, ENGLISH.sheet)),
        "",
      );
    const stats = file.story.own.stats.map((stat) => `  ${statText(stat, file.story)}`);
    if (stats.length > 0) yield linesOf(toned("heading", "Stats"), ...stats, "");
    const packs = file.story.own.packs.map(
      ({ name, limit, items }) =>
        `  ${name}: ${limit ? `at most ${expressionText(limit, file.story)} of ` : ""}${items.join(", ")}`,
    );
    if (packs.length > 0) yield linesOf(toned("heading", "Packs"), ...packs, "");
    return;
  }
  yield linesOf(...labelled("Hero", characterSheet(file.adventure.hero)), "");
  for (const [index, { opponent, challenge }] of file.adventure.encounters.entries())
    yield linesOf(
      ...labelled(`Opponent ${index + 1}`, characterSheet(opponent)),
      ...labelled(`Challenge ${index + 1}`, challengeSheet(challenge)),
      "",
    );
}
