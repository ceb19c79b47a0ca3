// Highlighting for both formats.
import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { STORY_WORDS } from "@pelikone/adventure-parser/story";
import { WEAPON_TYPES } from "@pelikone/combat-engine";

const KEYWORDS = new RegExp(
  `^(?:${[...new Set([...Object.values(STORY_WORDS).flat(), ...WEAPON_TYPES, "yes", "no", "if"])].join("|")})\\b`,
  "i",
);
const ARROW = /^(?:->|→)/;

interface State {
  part: "start" | "label" | "name" | "settings" | "scene" | "prose";
}

function lineStart(stream: StringStream, state: State): string | null {
  const line = stream.string.trim();
  const whole = (style: string | null): string | null => {
    stream.skipToEnd();
    return style;
  };
  if (line.startsWith("//")) return whole("comment");
  if (/^@ *todo\b/i.test(line)) return whole("invalid");
  if (/^@ *print\b/i.test(line) && stream.match(/^[^:]*:?/)) {
    state.part = "prose";
    return "keyword";
  }
  if (line.startsWith("#")) return whole("heading");
  if (stream.match(/^\s*@ *\w*/)) {
    state.part = /^@ *(?:hero|fight|challenge|stat|call|pack)\b.*:/i.test(line)
      ? "name"
      : /^@ *anytime/i.test(line)
        ? "label"
        : /^@ *(?:call|always|skip)/i.test(line)
          ? "scene"
          : "settings";
    return "keyword";
  }
  if (ARROW.test(line) || (/^[-*•–—].*(->|→)/.test(line) && stream.match(/^\s*./))) {
    state.part = "label";
    return "keyword";
  }
  if (!/^\||:\s*\$?\d+\s*:/.test(line)) {
    state.part = "prose";
    return null;
  }
  state.part = "settings";
  if (line.startsWith("|")) return null;
  if (stream.match(KEYWORDS)) return "propertyName";
  return stream.match(/^[^:]*/) && stream.pos > 0 ? "string" : whole(null);
}

function token(stream: StringStream, state: State): string | null {
  if (stream.sol()) state.part = "start";
  if (state.part === "start") {
    const style = lineStart(stream, state);
    if (stream.pos > 0) return style;
  }
  if (state.part === "prose") {
    if (stream.match(/^(?:\{[^{}]+\}|!\[[^\]]*\]\([^)]*\))/)) return "propertyName";
    stream.match(/^.[^{!]*/s);
    return null;
  }
  if (stream.match(ARROW)) {
    state.part = "scene";
    return "keyword";
  }
  if (state.part === "name" || state.part === "scene") {
    const [pattern, style] = state.part === "name" ? [/^[^"]*:/, "string"] : [/^[^(,]+/, "link"];
    state.part = "settings";
    if (stream.match(pattern as RegExp)) return style as string;
  }
  if (state.part === "settings" && stream.match(/^(?:\d*d\d+|\d+)\b/i)) return "number";
  if (state.part === "settings" && stream.match(/^(?:[-+<>!]=|[-+*/=<>])/)) return "keyword";
  if (state.part === "settings" && stream.match(KEYWORDS)) return "propertyName";
  if (!stream.match(/^\p{L}+/u)) stream.next();
  return null;
}

const STYLES = [
  "comment",
  "heading",
  "keyword",
  "string",
  "link",
  "number",
  "propertyName",
  "invalid",
] as const;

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
