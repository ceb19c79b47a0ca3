// Lays one student's work out as the student had it: zips opened, wrapper folders gone, and Canvas's renaming undone.
import { lstatSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CheckError } from "../check-error.ts";
import type { Student } from "./class.ts";
import { Allowance, exists, filesAt, isJunk, listed, type WorkFile, writeFiles } from "./files.ts";
import { mendSources, undoRenaming } from "./mend.ts";
import { refuseIfUnsafe, withZip } from "./zip.ts";

const MOST_NESTING = 3;
const MOST_ZIP_ENTRIES = 100_000;
/** What lies beside a wrapper folder or a zip without being a part of the program. */
const PAPERWORK = /\.(?:md|pdf|docx?|odt|rtf|html?|png|jpe?g)$|^(?:readme|licen[cs]e)|^\./i;

/** Installed packages are kept if there is room for them. */
function listWithin(
  files: (skips: (name: string) => boolean) => Iterable<WorkFile>,
  allowance: Allowance,
): WorkFile[] {
  const own = listed(
    files((name) => isJunk(name) || name === "node_modules"),
    allowance,
  );
  try {
    return listed(files(isJunk), new Allowance());
  } catch {
    return own;
  }
}

async function openZips(folder: string, allowance: Allowance, nesting: number): Promise<void> {
  const zips = [...filesAt(Buffer.from(folder), [], (name) => name === "node_modules")]
    .map(({ path }) => join(folder, ...path))
    .filter((path) => /\.zip$/i.test(path) && lstatSync(path).isFile());
  for (const path of zips) {
    if (nesting === MOST_NESTING)
      throw new CheckError(`the work has zips inside each other deeper than the limit of ${MOST_NESTING}`);
    const opened = mkdtempSync(join(dirname(folder), "zip-"));
    await withZip(path, basename(path), MOST_ZIP_ENTRIES, (members) => {
      refuseIfUnsafe(members, basename(path));
      return writeFiles(
        listWithin((skips) => members.filter((member) => !member.path.some(skips)), allowance),
        opened,
      );
    });
    await openZips(opened, allowance, nesting + 1);
    rmSync(path);
    moveInto(opened, dirname(path), basename(path).replace(/\.zip$/i, ""));
  }
}

/** Moves a folder's contents into another or, if a name is taken there, the folder itself under a free name. */
function moveInto(source: string, folder: string, name: string): void {
  const names = readdirSync(source);
  if (!names.some((each) => exists(join(folder, each)))) {
    for (const each of names) renameSync(join(source, each), join(folder, each));
    return;
  }
  let free = name || "zip";
  while (exists(join(folder, free))) free += "_";
  renameSync(source, join(folder, free));
}

function lookThroughWrappers(folder: string, isNamed: (name: string) => boolean): void {
  for (;;) {
    const [only, another] = readdirSync(folder, { withFileTypes: true }).filter(
      (entry) => !PAPERWORK.test(entry.name) || (entry.isDirectory() && !entry.name.startsWith(".")),
    );
    if (!only?.isDirectory() || another || isNamed(only.name)) return;
    const names = readdirSync(join(folder, only.name));
    const isPackage = names.includes("__init__.py") && !names.includes("main.py");
    if (
      isPackage ||
      names.some((name) => name !== only.name && !PAPERWORK.test(name) && exists(join(folder, name)))
    )
      return;
    const wrapper = join(mkdtempSync(join(dirname(folder), "wrapper-")), "inside");
    renameSync(join(folder, only.name), wrapper);
    for (const name of names)
      if (!exists(join(folder, name))) renameSync(join(wrapper, name), join(folder, name));
  }
}

/** `spoken` is the teacher's commands and the suite's file names: a folder, a zip or a name that they mention stays as it is. */
export async function unpack({ origin, entries }: Student, folder: string, spoken: string): Promise<void> {
  const words = new Set([...spoken.split(/[^\p{L}\p{N}_.-]+/u), ...spoken.split(/[^\p{L}\p{N}_-]+/u)]);
  const isNamed = (name: string): boolean => words.has(name);
  const allowance = new Allowance();
  const handedIn = entries.filter(({ isText }) => !isText);
  const files = listWithin(function* (skips) {
    for (const entry of handedIn) yield* entry.files(entry.file, skips);
  }, allowance);
  // Of two with one name the later was handed in last, and the first to be written stays.
  await writeFiles(origin ? files.toReversed() : files, folder);
  if (origin?.system === "canvas")
    undoRenaming(
      folder,
      handedIn.map(({ file }) => file),
      isNamed,
    );
  if (!isNamed("unzip") && !isNamed("zip")) await openZips(folder, allowance, 0);
  lookThroughWrappers(folder, isNamed);
  mendSources(folder, isNamed);
}
