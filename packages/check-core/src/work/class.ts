// Tells the students of a class apart, in a folder or a zip.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { extname } from "node:path";
import { ifPossible } from "@pelikone/cli-kit";
import { CheckError, tryTo } from "../check-error.ts";
import { filesAt, inside, isJunk, nameOf, type WorkFile } from "./files.ts";
import { canvasNaming, moodleNaming, type Naming, type Origin } from "./naming.ts";
import { type Member, withZip } from "./zip.ts";

/** A file or a folder at the top of the class. A file gets the name that `files` is given. */
interface Entry {
  name: string;
  isFolder: boolean;
  files(fileName: string, skips?: (name: string) => boolean): Iterable<WorkFile>;
}

export interface Student {
  /** No other has it, and it can be the name of a file. */
  name: string;
  origin: Origin | undefined;
  entries: (Entry & Pick<Naming, "file" | "isText">)[];
}

const MOST_STUDENTS = 10_000;
const MOST_ENTRIES = 500_000;
const MOST_ZIP_BYTES = 4 * 2 ** 30;
const LONGEST_NAME = 60;

const isStudents = (name: string): boolean => !name.startsWith(".") && !isJunk(name);

function folderEntries(folder: Buffer): Entry[] {
  return readdirSync(folder, "buffer").map((bytes) => {
    const source = inside(folder, bytes);
    const isFolder = ifPossible(() => statSync(source).isDirectory()) ?? false;
    const files: Entry["files"] = (fileName, skips) =>
      filesAt(realpathSync.native(source, "buffer"), isFolder ? [] : [fileName], skips);
    return { name: nameOf(bytes), isFolder, files };
  });
}

function zipEntries(members: Member[]): Entry[] {
  const groups = new Map<string, Member[]>();
  for (const member of members) {
    const [top = ""] = member.path;
    if (!groups.has(top)) groups.set(top, []);
    groups.get(top)?.push(member);
  }
  return Array.from(groups, ([name, own]): Entry => {
    const isFolder = own.some(({ path, isFolder }) => isFolder || path.length > 1);
    function* files(fileName: string, skips?: (name: string) => boolean): Generator<WorkFile> {
      for (const member of own) {
        if (member.isUnsafe)
          throw new CheckError(`the path ${member.path.join("/")} leads out of the work's folder`);
        const path = isFolder ? member.path.slice(1) : [fileName];
        if (path.length > 0 && !(skips && path.some(skips))) yield { ...member, path };
      }
    }
    return { name, isFolder, files };
  });
}

/** A class that was zipped by its folder lies one level down. */
function unwrapped(members: Member[]): Member[] {
  const tops = [...new Set(members.map(({ path }) => path[0] as string))].filter(isStudents);
  const inner = members.flatMap((member) =>
    member.path[0] === tops[0] && member.path.length > 1 ? { ...member, path: member.path.slice(1) } : [],
  );
  return tops.length === 1 && inner.length > 0 && !moodleNaming(tops[0] as string)
    ? unwrapped(inner)
    : members;
}

const asFileName = (name: string): string =>
  [...name.replace(/[/\\\p{Cc}]|^\./gu, "_")].slice(0, LONGEST_NAME).join("") || "_";

function studentsOf(entries: Entry[], ids: readonly string[]): Student[] {
  const isCanvas =
    2 * entries.filter(({ name, isFolder }) => !isFolder && canvasNaming(name)).length > entries.length;
  const groups = new Map<string, Student & { longName: string }>();
  for (const entry of entries) {
    const naming =
      moodleNaming(entry.name) ?? (isCanvas && !entry.isFolder ? canvasNaming(entry.name, ids) : undefined);
    const { origin, file = entry.name, isText = false } = naming ?? {};
    const stem = entry.isFolder
      ? entry.name
      : entry.name.slice(0, entry.name.length - extname(entry.name).length);
    const key = origin ? `${origin.name}/${origin.id}` : entry.name;
    const student = groups.get(key) ?? {
      name: origin?.name ?? stem,
      longName: origin ? `${origin.name} ${origin.id}` : entry.name,
      origin,
      entries: [],
    };
    if (origin?.isLate) student.origin = origin;
    student.entries.push({ ...entry, file, isText });
    groups.set(key, student);
  }
  const counts = new Map<string, number>();
  const keyOf = (name: string): string => asFileName(name).toLowerCase();
  for (const { name } of groups.values()) counts.set(keyOf(name), (counts.get(keyOf(name)) ?? 0) + 1);
  const taken = new Set<string>();
  return Array.from(groups.values(), ({ longName, ...student }) => {
    const wanted = asFileName(counts.get(keyOf(student.name)) === 1 ? student.name : longName);
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted} (${number})`;
    taken.add(name.toLowerCase());
    return { ...student, name };
  });
}

/** Lends the students of a class to `use`, in the order of their entries' names. */
export async function withClass(
  path: string,
  { ignore = [], ids = [] }: { ignore?: readonly string[]; ids?: readonly string[] | undefined },
  use: (students: Student[]) => Promise<void>,
): Promise<void> {
  function useEntries(all: Entry[]): Promise<void> {
    const entries = all
      .filter(({ name }) => isStudents(name) && !ignore.includes(name))
      .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    const students = studentsOf(entries, ids);
    if (students.length === 0) throw new CheckError(`${path} holds no student's folder or file`);
    if (students.length > MOST_STUDENTS)
      throw new CheckError(`${path} holds more than ${MOST_STUDENTS} students`);
    return use(students);
  }
  const stats = tryTo(`read ${path}`, () => statSync(path));
  if (!stats.isFile()) return useEntries(tryTo(`read ${path}`, () => folderEntries(Buffer.from(path))));
  if (stats.size > MOST_ZIP_BYTES) throw new CheckError(`${path} is larger than the limit of 4 GiB`);
  return withZip(path, path, MOST_ENTRIES, (members) => useEntries(zipEntries(unwrapped(members))));
}
