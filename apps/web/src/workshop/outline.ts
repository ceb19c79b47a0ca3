// The scenes of a text as it stands, errors and all.
import { nameKey } from "@pelikone/adventure-parser/story";

export interface Heading {
  name: string;
  line: number;
}

export function outlineOf(text: string): Heading[] {
  return text.split("\n").flatMap((each, index) => {
    const name = /^\s*##(?!#)(.*)/.exec(each)?.[1]?.trim().replace(/\s+/g, " ");
    return name === undefined ? [] : { name, line: index + 1 };
  });
}

/** Above the first scene, it is that one. */
export const sceneAt = (outline: Heading[], line: number): Heading | undefined =>
  outline.findLast((each) => each.line <= line) ?? outline[0];

export const sceneNamed = (outline: Heading[], name: string): Heading | undefined =>
  outline.find((each) => each.name === name) ?? outline.find((each) => nameKey(each.name) === nameKey(name));

/** The scene whose name stands at a place in a line; the longest, if several do. */
export function sceneMentioned(outline: Heading[], line: string, at: number): Heading | undefined {
  const lower = line.toLowerCase();
  const isThere = ({ name }: Heading): boolean => {
    const from = lower.lastIndexOf(name.toLowerCase(), at);
    const sides = lower.charAt(from - 1) + lower.charAt(from + name.length);
    return name !== "" && from >= 0 && at <= from + name.length && !/[\p{L}\p{N}]/u.test(sides);
  };
  return outline.filter(isThere).sort((a, b) => b.name.length - a.name.length)[0];
}

/** What a scene is called after an edit: the same, unless its heading is what changed. */
export function nameAfter(name: string, before: Heading[], after: Heading[]): string {
  if (before.length !== after.length || after.some((each) => each.name === name)) return name;
  return after[before.findIndex((each) => each.name === name)]?.name ?? name;
}
