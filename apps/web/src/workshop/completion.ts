// What may come next in a line of either format.
import { STORY_WORDS } from "@pelikone/adventure-parser/story";
import { ATTRIBUTES, WEAPON_TYPES } from "@pelikone/combat-engine";

/** `typed` is the part of the line that a pick replaces. */
export interface Offer {
  typed: string;
  labels: readonly string[];
}

const STEP_WORDS = Object.keys(STORY_WORDS).filter((word) => word !== "choice" && word !== "expression");
const NAME = String.raw`([\p{L}][\p{L}\p{N} '’]*|)$`;
/** Where a value may start: after a word that takes one, or after an operator. */
const IN_EXPRESSION = new RegExp(
  String.raw`^.*(?:(?:@if|@else if|@roll|@damage|\b(?:needs|weight|and|or|not|mod|initial)) +|[-+*/=<>] *|(?:min|max|pick|[-+*=] *)\()${NAME}`,
  "iu",
);
const AT_STAT = new RegExp(
  String.raw`(?:@set +|@set .*, *|@call [^:]*:(?:.*,)? *|[(,] *set +|costs +\d+ +|\{)${NAME}`,
  "iu",
);

/** `before` is the line up to the cursor. */
export function offerFor(before: string, text: string): Offer | undefined {
  const offer = (pattern: RegExp, labels: () => readonly string[]): Offer | undefined => {
    const typed = pattern.exec(before)?.[1];
    return typed === undefined ? undefined : { typed, labels: labels() };
  };
  const written = (pattern: RegExp): string[] => [
    ...new Set(Array.from(text.matchAll(pattern), (match) => match[1]?.trim() ?? "")),
  ];
  const scenes = (): string[] => written(/^\s*## *(.+)$/gm);
  const listed = (pattern: RegExp): string[] =>
    written(pattern).flatMap((list) =>
      list.split(",").map((each) => each.replace(/^\s*(?:\d+ |->)|(?:=| for ).*/g, "").trim()),
    );
  const stats = (): string[] => [
    ...new Set([...written(/^\s*@(?:stat|pack|table|let) +([^:=\n]+)/gim), ...listed(/^\s*@takes +(.+)/gim)]),
  ];
  const items = (): string[] => [
    ...new Set([
      ...written(/(?:\b(?:item|codeword)|[(,] *gain(?! +(?:item|codeword)\b)) +(?:\d+ +)?([^,()\n]+)/g),
      ...listed(/^\s*@(?:offer|choose[^:\n]*:) +(.+)/gim),
    ]),
  ];
  const word = /^\s*@(\w+)/.exec(before)?.[1]?.toLowerCase() ?? (/(->|→).*\(/.test(before) ? "choice" : "");
  const needsColon = ["hero", "fight", "challenge", "stat"].includes(word);
  const hasSettings = (STORY_WORDS[word]?.length ?? 0) > 0 && (before.includes(":") || !needsColon);
  const inStep = (): Offer | undefined =>
    offer(/\bvisited +([^(),]*)$/i, scenes) ??
    offer(
      /(?:@drop(?: +a(?:ll|ny))?|@offer(?:.*,)?|[(,] *(?:without|drop|gain)) +(?:\d+ +)?([^,()]*)$/i,
      items,
    ) ??
    (hasSettings
      ? (offer(/weapon +(\w*)$/, () => WEAPON_TYPES) ??
        offer(/(?:[:,]|[^-+*=\s] \(|^\s*@\w+ ) *([a-z]+)$/i, () => STORY_WORDS[word] ?? []))
      : undefined) ??
    offer(IN_EXPRESSION, () => [
      ...stats(),
      ...items(),
      ...(stats().length > 0 ? (STORY_WORDS.expression ?? []) : []),
    ]);
  return (
    offer(/^\s*@(\w*)$/, () => STEP_WORDS) ??
    offer(/(?:->|→|^\s*@(?:call|always|skip) +) *([^(,:]*)$/, scenes) ??
    offer(AT_STAT, stats) ??
    (word === "" ? undefined : inStep()) ??
    offer(/(?::\s*\$?\d+\s*){11}: *([a-z]*)$/i, () => WEAPON_TYPES) ??
    (/:\d+:/.test(text.slice(0, 2000))
      ? offer(/^([a-z]+)$/i, () => ATTRIBUTES.map((attribute) => `${attribute}:`))
      : undefined)
  );
}
