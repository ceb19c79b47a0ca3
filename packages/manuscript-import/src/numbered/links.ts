// Finds "turn to 214" and its like.

export interface Link {
  from: number;
  to: number;
  section: string;
  /** Whether the number may count something, as in "go to 3 shops". */
  mayBeCount: boolean;
}

export type FindLinks = (text: string) => Link[];

const PHRASES = [
  String.raw`(?:re)?turn(?:ing)?\s+(?:(?:back|now|immediately|instead|straight|at\s+once)\s+)?to`,
  String.raw`go\s*(?:(?:back|on|straight)\s+)?to`,
  String.raw`(?:siirry|mene|jatka|palaa)\s+(?:kohtaan|kohdasta)`,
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
