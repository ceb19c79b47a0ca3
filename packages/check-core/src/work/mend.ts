// Undoes what a platform or an editor did to a right program on its way here.
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { exists } from "./files.ts";
import { sourcesIn } from "./sources.ts";

const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
/** Canvas marks a file that is handed in again, before all its extensions. A marked file may be handed in again too. */
const RENAMED = new RegExp(String.raw`(?:-(?:${UUID}|[1-7]))+(?=(?:\.\w+)*$)`, "i");
/** No Java class has a dash in its name. */
const RENAMED_CLASS = new RegExp(String.raw`(?:-(?:${UUID}|\d+))+(?=\.java$)`, "i");
const BYTE_ORDER_MARK = Buffer.from("\ufeff");
const SIGN_OF_CPP = /#\s*include\s*<\w+>|\bstd::|\busing\s+namespace\b/;

const isJava = (name: string): boolean => /\.java$/i.test(name);
const originalOf = (name: string): string => name.replace(isJava(name) ? RENAMED_CLASS : RENAMED, "");

/** A student's own part-1.c looks the same, so a name stays if the work or the teacher uses it, or another is like it. */
export function undoRenaming(folder: string, handedIn: string[], isNamed: (name: string) => boolean): void {
  const texts = sourcesIn(folder).map(({ text }) => text);
  for (const name of handedIn.filter((each) => originalOf(each) !== each && exists(join(folder, each)))) {
    const alike = handedIn.filter((each) => originalOf(each) === originalOf(name));
    // Of several versions of a class, the latest is meant.
    const isMeant = isJava(name)
      ? name === alike.at(-1)
      : alike.length === 1 && !isNamed(name) && !texts.some((text) => text.includes(name));
    if (isMeant) renameSync(join(folder, name), join(folder, originalOf(name)));
    else if (isJava(name)) rmSync(join(folder, name));
  }
}

/** javac refuses a byte order mark, and compilers know a language by a small extension: to gcc, MAIN.C is C++. */
export function mendSources(folder: string, isNamed: (name: string) => boolean): void {
  const sources = sourcesIn(folder);
  for (const { path, text } of sources) {
    const file = join(folder, path);
    const bytes = isJava(path) ? readFileSync(file) : undefined;
    if (bytes?.indexOf(BYTE_ORDER_MARK) === 0) {
      // It may have come without the right to write.
      rmSync(file);
      writeFileSync(file, bytes.subarray(BYTE_ORDER_MARK.length));
    }
    const name = posix.basename(path);
    const mended = path.replace(/\.(?:c|cpp|cc|java|py|[cm]?js)$/i, (extension) => extension.toLowerCase());
    const isMeant =
      isNamed(name) ||
      (name.endsWith(".C") && SIGN_OF_CPP.test(text)) ||
      sources.some((other) => other.path === mended || other.text.includes(`"${name}"`));
    if (!isMeant) renameSync(file, join(folder, mended));
  }
}
