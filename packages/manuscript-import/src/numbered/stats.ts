// Reads the stats that the front matter rolls, and plain gains and losses of them.
import { STORY_WORDS } from "@pelikone/adventure-parser/story";
import { DICE, diceIn } from "./rolls.ts";

export interface Stat {
  name: string;
  start: string;
  staysUnderStart: boolean;
  killsAtZero: boolean;
}

const NAME =
  /(?<![\p{L}\p{N}])\p{Lu}{3,20}(?![\p{L}\p{N}])|(?<=\byour (?:[Ii]nitial |starting )?)(?!Initial|Adventure|Character)\p{Lu}\p{Ll}{2,19}\b/gu;
const BONUS = /(?:\badd(?:ing)?|\bplus|\+|\blisää(?: tulokseen)?) ?(\d{1,3})\b/i;
const OTHER_SUMS =
  /\d|\b(?:if|subtract|minus|times|multiply|double|halve|divide|twice|again|each|higher|highest|lower|lowest|jos|vähennä)\b/i;
const RESERVED = new Set([...(STORY_WORDS.expression ?? []), "foe", "edge"]);
const MOST_STATS = 20;

const namesIn = (text: string): string[] => [...new Set(text.match(NAME))];
const titled = (name: string): string => name.charAt(0) + name.slice(1).toLowerCase();

/** From "Roll one die and add 6. This is your SKILL", or "SKILL: 1d6 + 6". */
function rolledIn(text: string): Pick<Stat, "name" | "start"> | undefined {
  const dice = diceIn(text);
  const [bonus = "", added] = BONUS.exec(dice?.rest ?? "") ?? [];
  const [name, another] = namesIn(text);
  const gives =
    added !== undefined || /\b(?:this is|starts at|enter|write|record|note)\b|^\p{L}+ ?[:=]/iu.test(text);
  if (
    !dice ||
    !name ||
    another ||
    !gives ||
    OTHER_SUMS.test(dice.rest.replace(bonus, "")) ||
    DICE.test(dice.rest)
  )
    return undefined;
  return { name: titled(name), start: `${dice.count}d${dice.sides}${added ? ` + ${Number(added)}` : ""}` };
}

/** The stats, and the sentences that they were read from. Each inner list is a paragraph. */
export function statsIn(paragraphs: string[][]): { stats: Stat[]; read: Set<string> } {
  const stats = new Map<string, Stat>();
  const read = new Set<string>();
  for (const sentences of paragraphs)
    for (let at = 0; at < sentences.length; at++) {
      if (!DICE.test(sentences[at] ?? "")) continue;
      const spans = [1, 2, 3].map((length) => sentences.slice(at, at + length));
      const span = spans.find((each) => namesIn(each.join("")).length > 0) ?? [];
      const stat = rolledIn(span.join(" "));
      const isRule = /\b(?:attack|round|test|creature|opponent|enemy|current)/i.test(span.join(" "));
      if (
        !stat ||
        isRule ||
        stats.has(stat.name) ||
        RESERVED.has(stat.name.toLowerCase()) ||
        stats.size >= MOST_STATS
      )
        continue;
      stats.set(stat.name, { ...stat, staysUnderStart: false, killsAtZero: false });
      for (const sentence of span) read.add(sentence);
    }
  for (const sentence of paragraphs.flat()) {
    const named = namesIn(sentence).flatMap((name) => stats.get(titled(name)) ?? []);
    const isCeiling =
      /\b(?:never|not|cannot) (?:exceed|(?:go|rise) (?:above|past)).{0,30}(?:initial|starting)/i.test(
        sentence,
      );
    const isDeath = /\byour\b.{0,60}\b(?:zero|0)\b.{0,40}\byou (?:are dead|die|have died|are killed)/i.test(
      sentence,
    );
    for (const stat of named) {
      stat.staysUnderStart ||= isCeiling;
      stat.killsAtZero ||= isDeath && named.length === 1;
    }
    if (named.length > 0 && (isCeiling || (isDeath && named.length === 1))) read.add(sentence);
  }
  return { stats: [...stats.values()], read };
}

const NUMBERS = ["one", "two", "three", "four", "five", "six"];
const CHANGE = new RegExp(
  String.raw`^(?:you (?:must )?)?(lose|deduct|subtract|menetät|menetä|gain|add|restore|regain|saat) (\d{1,4}|${NUMBERS.join("|")}) ` +
    String.raw`(?:points? )?(?:(?:of|from|to) )?(?:your )?(\p{L}+)(?: points?| score)?[.!]?$`,
  "iu",
);

/** The step of a sentence that is a gain or a loss, and nothing more. */
export function changeLine(sentence: string, stats: Stat[]): string | undefined {
  const [, verb = "", amount = "", name] = CHANGE.exec(sentence.trim().toLowerCase()) ?? [];
  const stat = stats.find((each) => each.name.toLowerCase() === name);
  const sign = /lose|deduct|subtract|menet/.test(verb) ? "-" : "+";
  return stat && `@set ${stat.name} ${sign}= ${NUMBERS.indexOf(amount) + 1 || Number(amount)}`;
}
