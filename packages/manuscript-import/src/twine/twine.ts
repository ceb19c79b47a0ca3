// Makes a draft of Twine's passages.
import { nameKey } from "@pelikone/adventure-parser/story";
import type { Album } from "../album.ts";
import { Refusal } from "../limits.ts";
import type { Draft, DraftScene } from "../story-draft.ts";
import { choiceLines, commentLines, oneLine, proseLines, quoted, todoLines } from "../story-lines.ts";
import { fromMarkdown, toMarkdown } from "../styled.ts";
import { Markup } from "./markup.ts";
import type { Passage, Twine } from "./passages.ts";

const CODE_TAGS = ["script", "stylesheet", "widget", "startup", "init", "header", "footer", "Twine.private"];
const SPECIAL =
  /^(?:Story(?:Init|Author|Subtitle|Banner|Caption|Menu|Interface|Settings|Includes)|Passage(?:Ready|Done|Header|Footer))$/;
const LONGEST_NAME = 80;

/** Gives each passage a name that a scene can have. Twine tells apart names that a story does not. */
class SceneNames {
  readonly passages = new Map<string, string>();
  private readonly scenes = new Map<string, string>();
  private readonly uses = new Map<string, number>();

  has(passage: string): boolean {
    return this.scenes.has(passage);
  }

  of(passage: string): string {
    const name = this.scenes.get(passage) ?? this.fresh(passage);
    this.scenes.set(passage, name);
    return name;
  }

  fresh(passage: string): string {
    const safe = oneLine(
      passage.replace(/[^\p{L}\p{M}\p{N} '’.!?&-]+|\p{Default_Ignorable_Code_Point}/gu, " "),
    );
    const stem = /[\p{L}\p{N}]/u.test(safe)
      ? Array.from(safe).slice(0, LONGEST_NAME).join("").trim()
      : "Passage";
    const keyOf = (name: string): string => nameKey(name).replaceAll(" ", "");
    let name = stem;
    while (this.uses.has(keyOf(name))) {
      const use = (this.uses.get(keyOf(stem)) ?? 1) + 1;
      this.uses.set(keyOf(stem), use);
      name = `${stem} ${use}`;
    }
    this.uses.set(keyOf(name), 1);
    this.passages.set(name, passage);
    return name;
  }
}

function sceneOf(
  { name, tags, text }: Passage,
  isRepeat: boolean,
  names: SceneNames,
  album: Album,
): DraftScene {
  const { lines, code } = new Markup(text, (target) => names.has(target));
  const all = lines.flatMap(({ links, prose }) =>
    links.map(({ label, target }) => ({ label, to: names.of(target), isInProse: prose !== "" })),
  );
  // The branches of a condition often offer the same way.
  const ways = [...new Map(all.map((way) => [`${way.label}\n${way.to}`, way])).values()];
  const [lone] = ways.length === 1 ? ways : [];
  const prose = (markdown: string): string[] => proseLines(toMarkdown(fromMarkdown(markdown, album), album));
  const own = isRepeat ? names.fresh(name) : names.of(name);
  return {
    name: own,
    called: `passage "${name}"`,
    lines: [
      ...commentLines([own === name ? "" : name, ...tags].join(" ")),
      ...lines.flatMap((line) => [...prose(line.prose), ...commentLines(line.notes.join(" "))]),
      ...(lone
        ? [...(lone.isInProse || lone.label === lone.to ? [] : prose(lone.label)), `-> ${lone.to}`]
        : choiceLines(ways)),
    ],
    leadsTo: ways.map(({ to }) => to),
    isEnding: ways.length === 0,
    todos: code.length > 0 ? [`Twine's code is not translated, so look at ${quoted(code)}`] : [],
    words: lines.map((line) => line.prose).join(" "),
    isRepeat,
  };
}

function codeLines({ name, tags, text }: Passage): string[] {
  const isLook = tags.includes("stylesheet");
  return [
    "",
    ...(isLook
      ? commentLines(name)
      : todoLines(`the passage "${name}" is not played, and stands below as it was`)),
    ...commentLines(tags.join(" ")),
    ...text.split("\n").flatMap(commentLines),
  ];
}

export function draftOfTwine({ title, start, passages, notes }: Twine, album: Album): Draft {
  const isCode = ({ name, tags }: Passage): boolean =>
    SPECIAL.test(name) || tags.some((tag) => CODE_TAGS.includes(tag));
  const played = passages.filter((each) => !isCode(each));
  const named = played.find(({ name }) => name === start);
  const first = named ?? played[0];
  if (!first) throw new Refusal("it has no passages");
  const names = new SceneNames();
  // Passages take their names before the links to missing ones can.
  for (const { name } of played) names.of(name);
  const seen = new Set<string>();
  const scenes = [first, ...played.filter((each) => each !== first)].map((passage) => {
    const isRepeat = seen.has(passage.name);
    seen.add(passage.name);
    return sceneOf(passage, isRepeat, names, album);
  });
  return {
    title,
    front: [
      ...notes.flatMap(commentLines),
      "@rules headings no",
      ...(named ? [] : todoLines(`no passage is named as the start; confirm that it is "${first.name}"`)),
    ],
    scenes,
    entrances: [],
    rules: passages.filter(isCode).flatMap(codeLines),
    called: (name) => `passage "${names.passages.get(name)}"`,
    findings: [],
  };
}
