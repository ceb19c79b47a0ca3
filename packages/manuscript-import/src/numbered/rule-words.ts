// What looks like a rule. No list of words finds them all, so the author is also asked to read the book through.
import type { Stat } from "./stats.ts";

const ANYWHERE = [
  String.raw`\b(?:eat|consume) (?:a|one|\d+) (?:meal|provision|ration)|\b(?:toss|flip) a coin|\bignore\b|\bnext time\b|\b(?:make a|take) note\b|\bnoted?(?: down)? (?:the|this|that) (?:number|section|paragraph)|\b(?:section|paragraph|number)\b.{0,30}\b(?:noted|came from)|\battack (?:strength|round)`,
  String.raw`\b(?:roll|throw)\b.{0,30}\b(?:die|dice)\b|\b\d?d\d+\b|\brandom number|\b(?:pick|choose) a number`,
  String.raw`\btest your\b|\b(?:un)?lucky,|\bcodeword|\b(?:adventure|character) sheet|\baction chart|\bcross (?:it |them )?off\b|\btick (?:the|this) box`,
  String.raw`\b(?:lose|gain|add|deduct|subtract|restore|regain|reduce|increase|take|pay|costs?)\b.{0,30}\d`,
  String.raw`\b(?:lose|gain|add|deduct|subtract|restore|regain|reduce|increase)\b.{0,30}\bpoints?\b|\d+ (?:points?|gold|coins?|crowns?)\b`,
  String.raw`\b(?:add|note|record|erase|remove)\b.{0,50}\b(?:things|inventory|equipment|backpack|possessions|list)\b|\bonly if\b|\b(?:falls|drops|reaches) (?:to )?(?:0|zero)|\bnever (?:goes|go|exceeds?)\b|\b(?:follow|by) rule\b`,
  String.raw`\bif you (?:do not |don['’]t |already |still )?(?:possess|own|carry|are carrying|have (?:a|an|the|any|no|at least|\d+)\b)`,
  String.raw`\b(?:section|paragraph) (?:\d|with|number)|\bturn to (?:that|the) (?:number|section|paragraph)|\b(?:skill|stamina|luck|endurance):? \d`,
  String.raw`\bheitä\b.{0,30}nop|\b(?:menetät|menetä|vähennä|lisää|saat)\b.{0,30}\d|\bjos sinulla\b|koodisan`,
];
const RULE = new RegExp(ANYWHERE.join("|"), "i");
/** A score's name in capitals. */
const SCORE =
  /\b[Yy]our (?:[a-z]+ )?\p{Lu}{3,}|\p{Lu}{3,}:? [-+]?\d|\d \p{Lu}{3,}|\p{Lu}{3,} (?:starts|is|falls)\b/u;
/** A way that the reader may not simply choose. */
const CONDITION = new RegExp(
  String.raw`\b(?:if|unless|when|should) (?!you\b)|\b(?:otherwise|escape|muuten|muutoin)\b|\d|` +
    String.raw`\b(?:if|unless|when|should) you(?:['’](?:ve|re)| (?:do not |don['’]t |did not |already |still )?` +
    String.raw`(?:have|had|haven['’]t|are|were|know|win|won|lose|lost|defeat|kill|beat|survive|succeed|fail|pass|roll|score|can|cannot|\w+ed)\b)|` +
    String.raw`\bjos (?:sinulla|olet|voitat|häviät|saat|tulos|onnistut|epäonnistut|et)\b`,
  "i",
);

export const looksLikeRule = (sentence: string, stats: Stat[]): boolean =>
  RULE.test(sentence) ||
  SCORE.test(sentence) ||
  stats.some(({ name }) => sentence.includes(name.toUpperCase()) || sentence.includes(` ${name}`));

export const looksLikeCondition = (wayWords: string): boolean => CONDITION.test(wayWords);

/** What follows such a sentence may not always happen. */
export const mayGovern = (sentence: string): boolean =>
  /\b(?:if|unless|otherwise|each|every|may|can|should|either|whenever|ignore|instead|jos|muuten|voit)\b/i.test(
    sentence,
  );

/** A way is not surely forced in a section that asks, denies or ends anything. */
export const mayHoldBack = (sentence: string): boolean =>
  mayGovern(sentence) ||
  /\?|n['’]t\b|\b(?:not|never|cannot|must|whether|choose|decide|dead|die|ends?|over|lost|ei|et|älä|täytyy|kuolet)\b/i.test(
    sentence,
  );

/** The words of a way that every reader who has got so far can take. */
export const isFormality = (wayWords: string): boolean =>
  /^(?:if|when|once) you (?:win|survive|are (?:still alive|victorious)|(?:defeat|kill|beat) (?:it|him|her|them|(?:the|your|both) [\p{L} -]{1,30}))$/iu.test(
    wayWords,
  );
