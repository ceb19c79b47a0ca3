// Which rows of a gradebook a piece of work belongs to.
import { CheckError } from "../check-error.ts";
import type { Mark } from "../grade.ts";
import type { Origin } from "../work/naming.ts";
import { type Layout, lettersOf, type Person } from "./layout.ts";
import { readSheet } from "./sheet.ts";

export type Work = Pick<Mark, "student" | "origin">;

export interface Owners {
  /** The one that the work names. */
  named: Person | undefined;
  /** The others of its group. */
  members: Person[];
}

const wordsOf = (name: string): string =>
  name
    .split(/[\s,_]+/)
    .map(lettersOf)
    .sort()
    .join("");

/** Whether two names differ only in the order of their words, in letter case, in accents or in punctuation. */
export const isSameName = (one: string, other: string): boolean =>
  lettersOf(one) !== "" && (wordsOf(one) === wordsOf(other) || lettersOf(one) === lettersOf(other));

/** A group's entry has a number too, which may be some participant's, so the name must also agree. Older ones start with the group's. */
function hasName({ name, facts: [identifier = ""] }: Person, written: string): boolean {
  const withoutNumber = (text: string): string => lettersOf(text).replace(/\d+$/, "");
  const tails = written.split("-").map((_, at, parts) => parts.slice(at).join("-"));
  return tails.some((tail) => isSameName(tail, name)) || withoutNumber(written) === withoutNumber(identifier);
}

function personOf({ system, people }: Layout, { student, origin }: Work): Person | undefined {
  const fitting = people.filter((person) => {
    if (origin)
      return (
        origin.system === system &&
        origin.id === person.id &&
        (system === "canvas" ? origin.name !== "anon" : hasName(person, origin.name))
      );
    const facts = person.facts.flatMap((fact) => [fact, fact.replace(/@.*/, "")]);
    return (
      isSameName(student, person.name) ||
      (lettersOf(student) !== "" && facts.some((fact) => lettersOf(fact) === lettersOf(student)))
    );
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}

/**
 * The headers are translated, so the group's column is the last one before the mark that holds the name. A file's name loses
 * some punctuation, which is passed over unless that leaves two groups alike.
 */
function moodleGroup({ people }: Layout, { name }: Origin): Person[] {
  for (const isAlike of [
    (cell: string): boolean => cell === name,
    (cell: string): boolean => lettersOf(cell) === lettersOf(name),
  ]) {
    const column = Math.max(...people.map(({ facts }) => facts.findLastIndex(isAlike)));
    const members =
      column < 2 || lettersOf(name) === "" ? [] : people.filter(({ facts }) => isAlike(facts[column] ?? ""));
    if (members.length > 0)
      return new Set(members.map(({ facts }) => facts[column])).size === 1 ? members : [];
  }
  return [];
}

/** Each person's group, from Canvas's list of them. */
export function readGroups(bytes: Uint8Array, name: string, { system, people }: Layout): Map<Person, string> {
  if (system !== "canvas")
    throw new CheckError(`${name} is not needed, since Moodle's worksheet names the groups`);
  const [head = [], ...rows] = readSheet(bytes, name).rows.map((cells) => cells.map(({ text }) => text));
  const columnOf = (...headers: string[]): number =>
    headers
      .map((header) => head.findIndex((text) => lettersOf(text) === header))
      .find((index) => index >= 0) ?? -1;
  const [group, id, other] = [
    columnOf("groupname", "group"),
    columnOf("canvasuserid", "id"),
    columnOf("loginid", "userid", "name", "student"),
  ];
  if (group < 0 || Math.max(id, other) < 0)
    throw new CheckError(
      `${name} needs a column group_name, and one of canvas_user_id, login_id, user_id and name`,
    );
  const groups = new Map<Person, string>();
  for (const row of rows) {
    const person =
      id >= 0
        ? people.find((each) => each.id === row[id])
        : personOf({ system, people, decimalMark: "." }, { student: row[other] ?? "" });
    const own = row[group];
    if (person && own && (groups.get(person) ?? own) !== own)
      throw new CheckError(
        `${name} has ${person.name} in two groups; give the list of this assignment's group set`,
      );
    if (person && own) groups.set(person, own);
  }
  if (groups.size === 0) throw new CheckError(`${name} puts nobody of the gradebook in a group`);
  return groups;
}

export function ownersOf(layout: Layout, groups: Map<Person, string>, work: Work): Owners {
  const named = personOf(layout, work);
  const group = named && groups.get(named);
  if (group)
    return { named, members: layout.people.filter((each) => each !== named && groups.get(each) === group) };
  const isOfMoodle = layout.system === "moodle" && work.origin?.system === "moodle";
  return { named, members: !named && isOfMoodle ? moodleGroup(layout, work.origin as Origin) : [] };
}

/** Canvas names a group's work after the group, and a student's after the student, with or without the accented letters. */
export function looksLikeGroup({ origin }: Work, { name }: Person): boolean {
  const parts = name
    .split(/[\s,]+/)
    .flatMap((word) => [lettersOf(word), word.toLowerCase().replace(/\W/g, "")]);
  return (
    origin?.system === "canvas" &&
    !parts.some((part) => part.length > 1 && lettersOf(origin.name).includes(part))
  );
}
