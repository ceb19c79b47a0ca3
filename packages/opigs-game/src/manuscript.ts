// Knows a manuscript on sight, so that nobody is told of its errors as a story.
import { decodeText } from "@pelikone/adventure-parser";

/** "word" is any zip, and "other-document" is a PDF, an RTF file, or an old or locked Word file. */
export type ManuscriptKind = "word" | "other-document" | "twine" | "twee" | "numbered";

const STEP = /^[ \t]*(?:@(?:win|lose|stat|hero|if|set)\b|(?:- .*)?->)/im;
const FIGHTER = /(?:[:;,|\t] *\d+ *){6}/;
const WAY = /(?:turn\s+to|go\s+to|kohtaan|►)[\s*[]+\d|\[\d+\]/gi;
const NUMBER_LINE = /^[ \t*]*\d{1,5}[.*]*[ \t]*$/gm;

/** What kind of manuscript a file is, if it looks like one. Ask only of a file that is no sound game. */
export function manuscriptKind(source: Uint8Array | string): ManuscriptKind | undefined {
  const start = typeof source === "string" ? "" : String.fromCharCode(...source.subarray(0, 5));
  if (start.startsWith("PK\x03\x04")) return "word";
  if (["%PDF-", "{\\rtf", "\xd0\xcf\x11\xe0"].some((mark) => start.startsWith(mark))) return "other-document";
  const text = decodeText(source);
  if (/<tw-storydata\s/.test(text)) return "twine";
  if (
    /^::.*\S/m.test(text) &&
    /^\s*::|^:: *Story(?:Title|Data)\b/m.test(text) &&
    !FIGHTER.test(text.slice(0, 200))
  )
    return "twee";
  if (STEP.test(text) || FIGHTER.test(text)) return undefined;
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(WAY) >= 2 || count(WAY) + count(NUMBER_LINE) >= 3 ? "numbered" : undefined;
}

export const MANUSCRIPT_NAMES: Record<ManuscriptKind, string> = {
  word: "a Word document, or another zip",
  "other-document": "a document that must first be saved as .docx",
  twine: "a Twine game",
  twee: "a Twine game in Twee",
  numbered: "a manuscript of numbered sections",
};
