// Zip files, read a member at a time. The library is large, so it is loaded only when there is a zip.
import { closeSync, fstatSync, openSync, readSync, writeFileSync } from "node:fs";
import { causeOf } from "@pelikone/cli-kit";
import type * as ZipLibrary from "@zip.js/zip.js";
import { CheckError, tryTo } from "../check-error.ts";
import { emptyFolder, isJunk, type WorkFile } from "./files.ts";

/** `isUnsafe` if its path would lead out of the folder that it is unpacked in. */
export type Member = WorkFile & { isUnsafe: boolean; isFolder: boolean };

/** An absolute path, or one on a drive. Only on Windows is "Q: answers.txt" on one. */
const LEADS_OUT = process.platform === "win32" ? /^\/|[:\0]/ : /^(?:[a-z]:)?\/|\0/i;
const [KIND, LINK, RUNNABLE] = [0o170000, 0o120000, 0o111];

async function library(): Promise<typeof ZipLibrary> {
  const zip = await import("@zip.js/zip.js/lib/zip-core-native.js");
  zip.configure({ useWebWorkers: false });
  return zip;
}

function memberOf(entry: ZipLibrary.Entry, zip: typeof ZipLibrary): Member | undefined {
  const written = entry.filename.normalize().replaceAll("\\", "/");
  const path = written.split("/").filter((name) => name !== "" && name !== ".");
  const mode = entry.externalFileAttributes >>> 16;
  if (path.length === 0 || path.some(isJunk) || (mode & KIND) === LINK) return undefined;
  const isUnsafe = LEADS_OUT.test(written) || path.includes("..");
  if (entry.directory || written.endsWith("/")) return { ...emptyFolder(path), isUnsafe, isFolder: true };
  return {
    path,
    size: entry.uncompressedSize,
    isUnsafe,
    isFolder: false,
    async writeTo(target) {
      const bytes = await entry
        .getData(new zip.Uint8ArrayWriter(), { checkSignature: true })
        .catch((error: unknown) => {
          throw new CheckError(
            `${path.at(-1)} cannot be unpacked: ${entry.encrypted ? "it has a password" : causeOf(error)}`,
          );
        });
      writeFileSync(target, bytes, { mode: mode & RUNNABLE ? 0o755 : 0o644, flag: "wx" });
    },
  };
}

/** The members of an open zip, without links and junk. */
async function membersOf(descriptor: number, name: string, mostEntries: number): Promise<Member[]> {
  const zip = await library();
  const { size } = fstatSync(descriptor);
  class FileReader extends zip.Reader<number> {
    override size = size;
    override async readUint8Array(at: number, length: number): Promise<Uint8Array> {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, size - at)));
      return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, at));
    }
  }
  const members: Member[] = [];
  let count = 0;
  try {
    // An unsafe name is its student's fault alone, so it must not stop the listing.
    for await (const entry of new zip.ZipReader(new FileReader(descriptor), {
      filenameValidation: "tolerant",
    }).getEntriesGenerator()) {
      if (++count > mostEntries)
        throw new CheckError(`${name} has more entries than the limit of ${mostEntries}`);
      const member = memberOf(entry, zip);
      if (member) members.push(member);
    }
  } catch (error) {
    throw error instanceof CheckError
      ? error
      : new CheckError(`${name} cannot be read as a zip: ${causeOf(error)}`);
  }
  const environments = members
    .filter(({ path }) => path.length > 1 && path.at(-1) === "pyvenv.cfg")
    .map(({ path }) => `${path.slice(0, -1).join("/")}/`);
  return members.filter(
    ({ path }) => !environments.some((folder) => `${path.join("/")}/`.startsWith(folder)),
  );
}

/** Lends a zip's members to `use`. They can be written only during that. `name` is what messages call the zip. */
export async function withZip<Result>(
  path: string,
  name: string,
  mostEntries: number,
  use: (members: Member[]) => Promise<Result>,
): Promise<Result> {
  const descriptor = tryTo(`read ${name}`, () => openSync(path, "r"));
  try {
    return await use(await membersOf(descriptor, name, mostEntries));
  } finally {
    closeSync(descriptor);
  }
}

export function refuseIfUnsafe(members: Member[], name: string): void {
  const unsafe = members.find(({ isUnsafe }) => isUnsafe);
  if (unsafe) throw new CheckError(`the path ${unsafe.path.join("/")} in ${name} leads out of its folder`);
}

/** A zip of texts, by their paths. The same texts always give the same bytes. */
export async function zipOf(texts: Iterable<[path: string, text: string]>): Promise<Uint8Array> {
  const zip = await library();
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), {
    lastModDate: new Date(2000, 0, 1),
    extendedTimestamp: false,
  });
  for (const [path, text] of texts) await writer.add(path, new zip.TextReader(text));
  return writer.close();
}
