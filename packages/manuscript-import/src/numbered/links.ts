// Finds "turn to 214" and its like.

export interface Link {
  from: number;
  to: number;
  section: string;
  /** Whether the number may count something, as in "go to 3 shops". */
  mayBeCount: boolean;
  /** Whether it is only a number, with no phrase before it. */
  isBare?: boolean;
}

export type FindLinks = (text: string) => Link[];

export const FINNISH_WAY: string = String.raw`(?:siirry|mene|jatka|palaa)\s+(?:kohtaan|kohdasta)`;
const PHRASES = [
  String.raw`(?:re)?turn(?:ing)?\s+(?:(?:back|now|immediately|instead|straight|at\s+once)\s+)?to`,
  String.raw`go\s*(?:(?:back|on|straight)\s+)?to`,
  FINNISH_WAY,
];
const NUMBER = String.raw`(\d{1,5})(?![\p{L}\p{N}%]|[,.:]\d)`;
const GOES_ON =
  /^ (?!(?:if|and|or|to|when|unless|otherwise|now|instead|at|for|with|but|as|in|jos|ja|tai)\b)\p{Ll}/u;

const literal = (phrase: string): string =>
  phrase
    .trim()
    .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
    .replace(/\s+/g, String.raw`\s+`);

export function linkFinder(morePhrases: readonly string[]): FindLinks {
  const phrases = [...morePhrases.filter((each) => each.trim()).map(literal), ...PHRASES].join("|");
  const lead = String.raw`(?:(?<![\p{sc=Latin}\p{N}])(?:${phrases})|[►▶])\s*(?:(?:section|paragraph|page|number|§)\s*)?`;
  const pattern = new RegExp(String.raw`(?:${lead})?\[(\d{1,5})\]|${lead}${NUMBER}`, "giu");
  return (text) =>
    Array.from(
      /\d/.test(text) ? text.matchAll(pattern) : [],
      ({ index, 0: whole, 1: bracketed, 2: number }) => ({
        from: index,
        to: index + whole.length,
        section: String(Number(bracketed ?? number)),
        mayBeCount:
          /^(?:go|return)/i.test(whole) &&
          GOES_ON.test(text.slice(index + whole.length, index + whole.length + 12)),
      }),
    );
}

/** A number that ends its clause, and is no amount, range or roll. */
const LOOSE_NUMBER =
  /(?<![\p{L}\p{N}+$£€#:/-]|\d[,.–])\d{1,5}(?=\s*(?:[.,;:!?()\]](?!\d)|$|(?:if|or|otherwise|tai|jos)\b))/giu;
const OF_A_SUM =
  /\b(?:roll\w*|throw\w*|threw|scor\w+|total|result|is|are|was|of|by|than|least|most|on|an?|add|plus|skill|stamina|luck|saat|tulos)\b[\s\d,–-]*(?:(?:or|and|to|tai)[\s\d,–-]+)*$/i;

/**
 * A sentence's ways, with the sections' numbers that stand among them: "turn to 5 or 6", "south 3" and "the smith (4), the inn (5)".
 * Any other number that may be a way makes it doubtful.
 */
export function waysInSentence(
  text: string,
  links: Link[],
  sections: ReadonlySet<string>,
): { links: Link[]; isDoubtful: boolean } {
  const loose = Array.from(text.matchAll(LOOSE_NUMBER), ({ index, 0: number }): Link => {
    return {
      from: index,
      to: index + number.length,
      section: String(Number(number)),
      mayBeCount: false,
      isBare: true,
    };
  }).filter(
    ({ from, section }) =>
      sections.has(section) &&
      !links.some((link) => link.from <= from && from < link.to) &&
      !OF_A_SUM.test(text.slice(Math.max(0, from - 60), from)),
  );
  const bracketed = loose.filter(
    ({ from, to }) => /\p{L} \($/u.test(text.slice(Math.max(0, from - 3), from)) && text[to] === ")",
  );
  const taken = loose.filter((each) =>
    bracketed.includes(each) ? links.length + bracketed.length > 1 : links.some(({ to }) => to < each.from),
  );
  return {
    links: [...links, ...taken].sort((a, b) => a.from - b.from),
    isDoubtful: loose.length > taken.length,
  };
}
