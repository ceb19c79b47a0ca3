// Renames a scene, a stat or an item wherever a story uses it, and nowhere in its prose.
import { decodeText } from "@pelikone/adventure-parser";
import { nameKey, type Story } from "@pelikone/adventure-parser/story";
import { readGame, type StoryFile } from "../game-file.ts";
import type { Failure } from "../json.ts";

/** What can be renamed. */
export type Names = Record<"scene" | "stat" | "item", string[]>;

/** The names in a story's records for which `holds` is true. */
function namesIn(
  story: Story,
  holds: (key: string, record: { type?: string; kind?: string }) => boolean,
): string[] {
  const found = new Set<string>();
  JSON.stringify(story, function note(key, value) {
    if (typeof value === "string" && holds(key, this)) found.add(value);
    return value;
  });
  return [...found];
}

export function namesOf({ story }: StoryFile): Names {
  return {
    scene: story.scenes.filter(({ steps }) => steps[0]?.type !== "exit").map(({ name }) => name),
    stat: story.own.stats.map(({ name }) => name),
    item: namesIn(story, (key, { type }) => key === "item" || (key === "name" && type === "item")),
  };
}

const anyOf = (names: string[]): string =>
  names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replaceAll(" ", String.raw`\s+`))
    .join("|") || "(?!)";

type Rewrite = (text: string) => string;

function lineRewriter(scene: Rewrite, value: Rewrite, scenes: string[], values: string[]): Rewrite {
  const token = new RegExp(
    String.raw`"[^"]*"|((?:->|→)\s*)([^,()]+)|(?<![\p{L}\p{N}])(?:(visited\s+)(${anyOf(scenes)})|(${anyOf(values)}))(?![\p{L}\p{N}])`,
    "giu",
  );
  const code: Rewrite = (text) =>
    text.replace(token, (whole, arrow, target, visited, seen, name) =>
      name ? value(name) : (target ?? seen) ? (arrow ?? visited) + scene(target ?? seen) : whole,
    );
  const prose: Rewrite = (text) => text.replace(/(?<=\{)[^{}]+(?=\})/g, code);
  const same: Rewrite = (text) => text;
  const shapes: [RegExp, ...Rewrite[]][] = [
    [/^(\s*(?:\/\/|@ *todo\b).*)$/i, same],
    [/^(\s*##(?!#)|\s*@ *(?:call|always|skip)\b)([^:]*)(.*)$/i, same, scene, code],
    [/^(\s*(?:\\|@ *print\b).*)$/i, prose],
    [/^(\s*@ *(?:(?:hero|fight|challenge)\b[^:]*|(?!anytime)\p{L}+))(.*)$/iu, same, code],
    [/^(.*)(->|→|=>)([^(){}]*)(\(.*\)\s*|)$/, prose, same, scene, code],
  ];
  return (line) => {
    for (const [shape, ...rewrites] of shapes) {
      const parts = shape.exec(line)?.slice(1);
      if (parts) return parts.map((part, index) => rewrites[index]?.(part)).join("");
    }
    return prose(line);
  };
}

function printedLinesWith(name: string, text: string): number[] {
  const word = new RegExp(String.raw`(?<![\p{L}\p{N}])${anyOf([name])}`, "iu");
  let isInRule = false;
  return text.split("\n").flatMap((line, index) => {
    const [, kind, words] = /^\s*@ *print +(\w+) *:(.*)/i.exec(line) ?? [];
    if (/^\s*@/.test(line)) isInRule = kind?.toLowerCase() === "rule";
    return word.test((words ?? (isInRule ? line : "")).replace(/\{[^{}]*\}/g, "")) ? index + 1 : [];
  });
}

/**
 * The story's text with one name changed. It fails unless that reads as the same story under the new name.
 * `stale` are the lines whose wording for print still has the old name.
 */
export function renamed(
  file: StoryFile,
  kind: keyof Names,
  from: string,
  given: string,
): { ok: true; text: string; stale: number[] } | Failure {
  const refused = (message: string): Failure => ({ ok: false, errors: [{ code: "bad-request", message }] });
  const { story } = file;
  const to = given.trim().replace(/\s+/g, " ");
  const names = namesOf(file);
  const values = [
    ...names.item,
    ...namesIn(story, (key) => key === "name" || key === "stat").filter(
      (name) => !names.scene.includes(name),
    ),
    ...names.stat,
  ];
  const isTaken = (kind === "scene" ? names.scene : values).some(
    (name) => name !== from && nameKey(name) === nameKey(to),
  );
  if (to === "" || isTaken) return refused(isTaken ? `the name "${to}" is in use` : "the new name is empty");
  const swap: Rewrite = (text) =>
    nameKey(text.trim()) === nameKey(from) ? text.replace(text.trim(), () => to) : text;
  const keep: Rewrite = (text) => text;
  const rewrite = lineRewriter(
    kind === "scene" ? swap : keep,
    kind === "scene" ? keep : swap,
    names.scene,
    values,
  );
  const text = decodeText(file.source).split("\n").map(rewrite).join("\n");
  const read = readGame(text);
  if (!read.ok)
    return refused(`line ${read.errors[0]?.line} would have an error: ${read.errors[0]?.message}`);
  const either = new RegExp(anyOf([from, to].map((name) => JSON.stringify(name).slice(1, -1))), "g");
  const shapeOf = (each: Story): string => JSON.stringify(each).replace(either, "");
  const isSame = read.file.kind === "story" && shapeOf(read.file.story) === shapeOf(story);
  return isSame
    ? { ok: true, text, stale: printedLinesWith(from, text) }
    : refused("the story would be read differently under that name");
}
