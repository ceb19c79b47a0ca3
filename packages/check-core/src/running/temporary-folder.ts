import { spawnSync } from "node:child_process";
import { lstatSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { beforeLeaving, causeOf, ifPossible } from "@pelikone/cli-kit";
import { CheckError, tryTo } from "../check-error.ts";
import { type WorkFile, writeFiles } from "../work/files.ts";

export const FOLDER_PREFIX = "pelikone-check-";

/** The path of a file in a program's folder. We do not follow a link there, which could lead to what the program must not see. */
export function pathIn(folder: string, name: string): string {
  let path = folder;
  for (const part of name.split("/")) {
    path = join(path, part);
    if (ifPossible(() => lstatSync(path).isSymbolicLink()))
      throw new CheckError(`${name} is a link, not a file`);
  }
  return path;
}

function removeWhole(folder: string): void {
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    // A program may have closed its folders even to their owner.
    spawnSync("chmod", ["-R", "u+rwx", folder]);
    ifPossible(remove);
  }
}

/** An empty folder that comes and goes with a temporary one. */
export const homeBeside = (folder: string): string => join(dirname(folder), "home");

/** Does `work` in a new folder that holds `copy` and then `files`, and removes the folder. */
export async function inTemporaryFolder<T>(
  files: Record<string, string>,
  work: (folder: string) => Promise<T>,
  copy: readonly WorkFile[] = [],
): Promise<T> {
  const root = tryTo("make a temporary folder", () => mkdtempSync(join(tmpdir(), FOLDER_PREFIX)));
  const folder = join(root, "work");
  const remove = (): void => {
    callOff();
    removeWhole(root);
  };
  const callOff = beforeLeaving(remove);
  try {
    for (const path of [folder, homeBeside(folder)]) tryTo(`make ${path}`, () => mkdirSync(path));
    await writeFiles(
      copy.filter(({ path }) => !Object.hasOwn(files, path.join("/"))),
      folder,
    ).catch((error: unknown) => {
      throw new CheckError(`cannot copy the program's folder: ${causeOf(error)}`);
    });
    for (const [name, text] of Object.entries(files)) {
      tryTo(`write ${name} in ${folder}`, () => {
        const path = pathIn(folder, name);
        if (name.includes("/")) mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text);
      });
    }
    return await work(folder);
  } finally {
    remove();
  }
}
