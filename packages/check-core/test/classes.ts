import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hasSandbox, scratchFolder } from "@pelikone/cli-kit/testing";
import { TextReader, Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { grade, parseSuite } from "../src/index.ts";

export const HELLO = parseSuite('cases: [{ name: hello, dialogue: [{ expect: "hello\\n" }] }]', "hello.yaml");
export const [RIGHT, WRONG] = ["echo hello\n", "echo bye\n"];

export function folderOf(files) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
    if (content.toString().startsWith("#!")) chmodSync(join(folder, path), 0o755);
  }
  return folder;
}

export async function zipped(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(files))
    await writer.add(
      path,
      typeof content === "string" ? new TextReader(content) : new Uint8ArrayReader(content),
    );
  return Buffer.from(await writer.close());
}

export const zipOf = async (files) => join(folderOf({ "class.zip": await zipped(files) }), "class.zip");

/** The marks by student, in the order of the class. */
export async function marksOf(path, command = ["sh", "{}"], suite = HELLO, options = {}) {
  const marks = [];
  await grade(suite, path, command, {
    pipes: true,
    unconfined: !hasSandbox(),
    ...options,
    onMark: (mark, place) => (marks[place] = mark),
  });
  return Object.fromEntries(marks.map((mark) => [mark.student, mark]));
}

/** For each student the points, or why the work could not be run. */
export async function resultsOf(...args) {
  const marks = Object.values(await marksOf(...args));
  return Object.fromEntries(
    marks.map((mark) => [mark.student, mark.couldNotRun ? mark.problem : mark.points]),
  );
}
