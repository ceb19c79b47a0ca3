// Reads "Test your Luck. If you are Lucky, turn to 5", and the same of Skill.
import { joined } from "../styled.ts";
import { type Sentence, sharesOf } from "./sentences.ts";

const TEST = /\btest your (luck|skill)\b/i;
const ALONE =
  /^(?:now,? )?(?:you (?:must|will have to|need to) (?:now )?)?test your (?:luck|skill)(?: now)?[.:!]?$/i;
const OUTCOME =
  /^(?:but )?if (?:you(?: are|['’]re)?|it is|the result is) (?:(lucky|successful|succeed|pass)|unlucky|not lucky|unsuccessful|fail)\b[\s,]*/i;

const isGood = (words: string): boolean => OUTCOME.exec(words)?.[1] !== undefined;

function callOf(test: string, exits: { isGood: boolean; to: string }[]): string {
  const [rule, ...names] = /luck/i.test(TEST.exec(test)?.[1] ?? "")
    ? ["Luck", "Unlucky", "Lucky"]
    : ["Skill", "Failure", "Success"];
  return `@call Test your ${rule}${exits.length > 0 ? ": " : ""}${exits.map(({ isGood, to }) => `${names[Number(isGood)]} -> ${to}`).join(", ")}`;
}

/** A test whose next sentence is an outcome and a way, and nothing more, and whose other outcome follows at once. */
export function plainTest([test, first, second]: (Sentence | undefined)[]): string | undefined {
  const [share, another] = first ? sharesOf(first) : [];
  const words = joined(share?.words ?? []).plain;
  const next = second?.text.plain ?? "";
  const isOther = OUTCOME.test(next) ? isGood(next) !== isGood(words) : /^(?:otherwise|if not)\b/i.test(next);
  if (!ALONE.test(test?.text.plain.trim() ?? "") || another || OUTCOME.exec(words)?.[0] !== words || !isOther)
    return undefined;
  return callOf(test?.text.plain as string, [
    { isGood: isGood(words), to: first?.links[0]?.section as string },
  ]);
}

/** A start for the author, for any other sentence that names a test. */
export function proposedTest([test, ...after]: Sentence[]): string | undefined {
  const exits = after.flatMap(({ text, links: [link] }) =>
    link && OUTCOME.test(text.plain) ? { isGood: isGood(text.plain), to: link.section } : [],
  );
  return test && TEST.test(test.text.plain) ? callOf(test.text.plain, exits) : undefined;
}

/** Without the words that only say that this is a test's other outcome. */
export const pastOutcome = (words: string): string =>
  words.replace(OUTCOME, "").replace(/^(?:otherwise|if not)\b[\s,]*/i, "");
