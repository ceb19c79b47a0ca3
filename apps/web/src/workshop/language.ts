// Highlighting and completion for both formats.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { STORY_WORDS } from "@pelikone/adventure-parser/story";
import { ATTRIBUTES, WEAPON_TYPES } from "@pelikone/combat-engine";

const KEYWORDS = new RegExp(
  `^(?:${[...new Set([...Object.values(STORY_WORDS).flat(), ...WEAPON_TYPES, "yes", "no"])].join("|")})\\b`,
  "i",
);
const ARROW = /^(?:->|→)/;

interface State {
  part: "start" | "label" | "name" | "settings" | "scene";
}

function lineStart(stream: StringStream, state: State): string | null {
  const line = stream.string.trim();
  const whole = (style: string | null): string | null => {
    stream.skipToEnd();
    return style;
  };
  if (line.startsWith("//")) return whole("comment");
  if (line.startsWith("#")) return whole("heading");
  if (stream.match(/^\s*@ *\w*/)) {
    state.part = line.includes(":") ? "name" : "settings";
    return "keyword";
  }
  if (ARROW.test(line) || (/^[-*•–—].*(->|→)/.test(line) && stream.match(/^\s*./))) {
    state.part = "label";
    return "keyword";
  }
  if (!/:\s*\$?\d+\s*:/.test(line)) return whole(null);
  state.part = "settings";
  if (stream.match(KEYWORDS)) return "propertyName";
  return stream.match(/^[^:]*/) && stream.pos > 0 ? "string" : whole(null);
}

function token(stream: StringStream, state: State): string | null {
  if (stream.sol()) state.part = "start";
  if (state.part === "start") {
    const style = lineStart(stream, state);
    if (stream.pos > 0) return style;
  }
  if (stream.match(ARROW)) {
    state.part = "scene";
    return "keyword";
  }
  if (state.part === "name" || state.part === "scene") {
    const [pattern, style] = state.part === "name" ? [/^.*:/, "string"] : [/^[^(,]+/, "link"];
    state.part = "settings";
    if (stream.match(pattern as RegExp)) return style as string;
  }
  if (state.part === "settings" && stream.match(/^\d+/)) return "number";
  if (state.part === "settings" && stream.match(KEYWORDS)) return "propertyName";
  if (!stream.match(/^\p{L}+/u)) stream.next();
  return null;
}

const options = (labels: readonly string[]): Completion[] => labels.map((label) => ({ label }));

export function complete({ state, pos }: CompletionContext): CompletionResult | null {
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const offer = (pattern: RegExp, labels: () => readonly string[]): CompletionResult | undefined => {
    const typed = pattern.exec(before)?.[1];
    return typed === undefined ? undefined : { from: pos - typed.length, options: options(labels()) };
  };
  const written = (pattern: RegExp): string[] => [
    ...new Set(Array.from(state.doc.toString().matchAll(pattern), (match) => match[1]?.trim() ?? "")),
  ];
  const word = /^\s*@(\w+)/.exec(before)?.[1]?.toLowerCase() ?? (/(->|→).*\(/.test(before) ? "choice" : "");
  const hasSettings = word !== "" && (before.includes(":") || !["hero", "fight", "challenge"].includes(word));
  return (
    offer(/^\s*@(\w*)$/, () => Object.keys(STORY_WORDS).filter((each) => each !== "choice")) ??
    offer(/(?:->|→) *([^(,]*)$/, () => written(/^\s*## *(.+)$/gm)) ??
    offer(/(?:@if|\(needs|, *needs|\(without|, *without) +([^,()]*)$/, () => written(/\bitem +([^,\n]+)/g)) ??
    (hasSettings
      ? (offer(/weapon +(\w*)$/, () => WEAPON_TYPES) ??
        offer(/(?:[:,(]|^\s*@\w+ ) *([a-z]+)$/i, () => STORY_WORDS[word] ?? []))
      : undefined) ??
    offer(/(?::\s*\$?\d+\s*){11}: *([a-z]*)$/i, () => WEAPON_TYPES) ??
    (/:\d+:/.test(state.doc.sliceString(0, 2000))
      ? offer(/^([a-z]+)$/i, () => ATTRIBUTES.map((attribute) => `${attribute}:`))
      : undefined) ??
    null
  );
}

const STYLES = ["comment", "heading", "keyword", "string", "link", "number", "propertyName"] as const;

export const highlighting: Extension = [
  StreamLanguage.define<State>({
    startState: () => ({ part: "start" }),
    token,
    languageData: { commentTokens: { line: "//" } },
  }),
  syntaxHighlighting(
    HighlightStyle.define(STYLES.map((style) => ({ tag: tags[style], class: `token-${style}` }))),
  ),
];
