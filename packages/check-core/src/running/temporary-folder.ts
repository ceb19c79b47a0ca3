import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { beforeLeaving, causeOf, ifPossible } from "@pelikone/cli-kit";
import { CheckError, tryTo } from "../check-error.ts";
import { type WorkFile, writeFiles } from "../work/files.ts";

/** An empty folder that comes and goes with a temporary one. */
export const homeBeside = (folder: string): string => join(dirname(folder), "home");

/** Does `work` in a new folder that holds `copy` and then `files`, and removes the folder. */
export async function inTemporaryFolder<T>(
  files: Record<string, string>,
  work: (folder: string) => Promise<T>,
  copy: readonly WorkFile[] = [],
): Promise<T> {
  const root = tryTo("make a temporary folder", () => mkdtempSync(join(tmpdir(), "pelikone-check-")));
  const folder = join(root, "work");
  const remove = (): void => {
    callOff();
    ifPossible(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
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
        if (name.includes("/")) mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), text);
      });
    }
    return await work(folder);
  } finally {
    remove();
  }
}
