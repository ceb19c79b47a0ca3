// Finds what is remembered of this very assignment. Names and paths are used again from week to week, so they alone prove nothing.
import { dirname, join } from "node:path";
import { type GradeOptions, sourcesOfClass } from "@pelikone/check-core";
import { shortened } from "./report/row.ts";
import { digestOfWork, type Results, readResults } from "./results-file.ts";

export type Assignment = Required<Pick<Results, "title" | "suite" | "folder" | "digest">>;

export interface Recalled {
  earlier: Results | undefined;
  /** Those of the other assignments, the latest first. */
  others: Results[];
}

/** So many students' work is enough to tell a class by. */
const WITNESSES = 20;

/** It is the same suite if it has the same place or the same cases, and the same class if half of the work is as it was. */
export async function recall(
  path: string,
  now: Assignment,
  options: Pick<GradeOptions, "ids">,
): Promise<Recalled> {
  const all = readResults(path);
  async function fits({ title, suite, folder, digest, works }: Results): Promise<boolean> {
    if (suite === undefined ? title !== now.title : suite !== now.suite && digest !== now.digest)
      return false;
    // Under the very same cases in the very same folder, everybody may have handed in again.
    if (digest === now.digest && folder === now.folder) return true;
    const witnesses = works.filter(([, work]) => work !== "").slice(0, WITNESSES);
    const present = await sourcesOfClass(
      join(dirname(path), now.folder),
      witnesses.map(([student]) => student),
      options,
    );
    const same = witnesses.filter(
      ([student, work]) => digestOfWork(shortened(present.get(student) ?? [])) === work,
    );
    return same.length > 0 && 2 * same.length >= witnesses.length;
  }
  for (const earlier of all)
    if (await fits(earlier)) return { earlier, others: all.filter((each) => each !== earlier) };
  return { earlier: undefined, others: all };
}
