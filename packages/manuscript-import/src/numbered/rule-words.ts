// What looks like a rule. Too many to-dos cost the author a glance each; too few make a figure wrong in silence.
import type { Stat } from "./stats.ts";

const ANYWHERE = [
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

/** What follows such a sentence in its paragraph may not always happen. */
export const mayGovern = (sentence: string): boolean =>
  /\b(?:if|unless|otherwise|each|every|may|should|either|whenever|jos|muuten)\b/i.test(sentence);
