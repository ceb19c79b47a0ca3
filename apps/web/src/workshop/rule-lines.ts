// The lines of a story that its figures can depend on. Whatever might be more than prose is among them.
import { isStory } from "@pelikone/adventure-parser/story";
import type { Question } from "../solver/jobs.ts";

const isProse = (line: string): boolean =>
  /^\s*($|\/\/)/.test(line) || (/^\s*[\p{L}"'“‘«„*(…]/u.test(line) && !/[>→⇒➔➜⟶|{@]/.test(line));

/** Each with its number. */
function ruleLines(text: string): [line: string, number: number][] {
  const lines = text.split("\n").map((line, index): [string, number] => [line, index + 1]);
  return isStory(text) ? lines.filter(([line]) => !isProse(line)) : lines;
}

/** The same for two questions that differ only in prose. */
export const subjectOf = ({ text, goal }: Question): string =>
  [goal, ...ruleLines(text).map(([line]) => line)].join("\n");

/** An answer about one text, with every `line` in it moved to where that stands after an edit of prose. */
export function withLinesMoved<Answer>(answer: Answer, before: string, after: string): Answer {
  if (before === after) return answer;
  const now = ruleLines(after);
  const moved = new Map(ruleLines(before).map(([, number], at) => [number, now[at]?.[1]]));
  return JSON.parse(JSON.stringify(answer), (key, value) =>
    key === "line" ? (moved.get(value) ?? value) : value,
  );
}
