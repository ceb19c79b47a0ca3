// Whether an author's words name a stat or an item, in any of its forms.

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The start of a word, without what a plural or a case could change. */
const stemOf = (word: string): string => word.slice(0, Math.max(4, word.length - 3));

/** One word of a name is enough, as "the key" is for "brass key". */
export function mentions(text: string, name: string): boolean {
  const lower = text.toLowerCase();
  const words = wordsOf(name);
  const telling = words.filter(({ length }) => length > 3);
  return (telling.length > 0 ? telling : words).some((word) => lower.includes(stemOf(word)));
}

const NUMBER_WORDS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/** How many words may stand between an amount and its stat, as in "4 points of your Stamina". */
const REACH = 4;

/** The sentence that has this amount close to this stat's name. */
export function sentenceWith(text: string, amount: number, stat: string): string | undefined {
  return text.split(/(?<=[.!?]) /).find((sentence) => {
    const words = wordsOf(sentence.replace(/\{[^{}]*\}/g, ""));
    return words.some(
      (word, at) =>
        (word === String(amount) || word === NUMBER_WORDS[amount]) &&
        mentions(words.slice(Math.max(0, at - REACH), at + REACH + 1).join(" "), stat),
    );
  });
}
