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
    added !== undefined ||
    /\b(?:this is your|starts at)\b|\b(?:enter|write) .{0,30}\bin the \p{L}+ box|^\p{L}+ ?[:=]/iu.test(text);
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
      // The name may come first, and the bonus in the next sentence.
      const named = spans.filter((each) => namesIn(each.join("")).length > 0);
      const span = named.find((each) => rolledIn(each.join(" "))?.start.includes("+")) ?? named[0] ?? [];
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
const AMOUNT = String.raw`(\d{1,4}|${NUMBERS.join("|")}) (?:(?:more |further |extra )?points? )?(?:(?:of|from|to) )?(?:your )?(?:current )?(\p{L}+)(?: points?| score)?`;
const CHANGE = new RegExp(
  String.raw`(?<!\p{L})(lose|deduct|subtract|menetät|menetä|gain|add|restore|regain|saat) ${AMOUNT}(?:,? and ${AMOUNT})?`,
  "giu",
);
/** What may stand before a change that is the reader's own, and is made here and now. */
const LEAD = /(?:^|[(,;:–—-]|\b(?:and|you|you must|so))\s*$/i;

/** The steps of a sentence's gains and losses. They are `isPlain` if nothing in it suggests that they happen otherwise. */
export function changesIn(
  sentence: string,
  stats: readonly Pick<Stat, "name">[],
): { lines: string[]; isPlain: boolean } {
  const found = [...sentence.matchAll(CHANGE)];
  const lines = found.flatMap(([, verb = "", ...parts]) =>
    [0, 2].flatMap((at) => {
      const stat = stats.find(({ name }) => name.toLowerCase() === parts[at + 1]?.toLowerCase());
      const amount = NUMBERS.indexOf(parts[at]?.toLowerCase() ?? "") + 1 || Number(parts[at]);
      return stat
        ? `@set ${stat.name} ${/lose|deduct|subtract|menet/i.test(verb) ? "-" : "+"}= ${amount}`
        : [];
    }),
  );
  const isOdd =
    /\b(?:initial|permanent|attack|round|fight|battle|combat|while|until|during|will|would|not|up to|its|his|her|their)\b|["“?]/i;
  return {
    lines,
    isPlain: !isOdd.test(sentence) && found.every(({ index }) => LEAD.test(sentence.slice(0, index))),
  };
}
