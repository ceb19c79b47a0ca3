// A draft as one file: its text alone, or a zip of the text and its pictures. The zip library loads only when it is needed.
import { MAX_ADVENTURE_BYTES } from "@pelikone/adventure-parser";
import { isStory } from "@pelikone/adventure-parser/story";
import { readGame } from "@pelikone/opigs-game";
import { pictureName, picturesOf } from "@pelikone/opigs-game/author";
import type * as ZipLibrary from "@zip.js/zip.js";
import { inLanguage } from "../in-language.ts";
import { tell } from "../notices.tsx";
import type { Stored } from "../storage.ts";
import { download, stemOf } from "../transfer.tsx";
import { fileNameOf, filesOf, type PictureFiles, picturesAmong } from "./picture-store.ts";

/** Of a zip, and of all that it unpacks to. */
export const MAX_BACKUP_BYTES: number = 256 * 2 ** 20;
const TEXT_NAME = /\.(?:story|adv)$/i;

async function library(): Promise<typeof ZipLibrary> {
  const zip = await import("@zip.js/zip.js/lib/zip-core-native.js");
  zip.configure({ useWebWorkers: false });
  return zip;
}

/** A picture lies where the text looks for it, so that the unpacked folder serves the command too. */
function pathsIn(text: string): Map<string, string> {
  const read = readGame(text);
  const paths = read.ok
    ? Array.from(picturesOf(read.file).keys(), (path) => path.replaceAll("\\", "/").replace(/^\.\//, ""))
    : [];
  return new Map(paths.filter((path) => !/^\/|\.\.|:/.test(path)).map((path) => [fileNameOf(path), path]));
}

export async function downloadDraft({ id, name, text }: Stored): Promise<void> {
  const ending = isStory(text) ? ".story" : ".adv";
  const files = await filesOf(id);
  if (files.size === 0) return download(name, ending, text);
  const zip = await library();
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { level: 0 });
  const paths = pathsIn(text);
  await writer.add(stemOf(name) + ending, new zip.TextReader(text));
  for (const [file, bytes] of files) {
    await writer.add(paths.get(pictureName(file)) ?? file, new zip.Uint8ArrayReader(bytes));
    paths.delete(pictureName(file));
  }
  download(name, ".zip", await writer.close());
}

async function unpacked(bytes: Uint8Array): Promise<{ source: Uint8Array; files: PictureFiles }> {
  const zip = await library();
  const all = await new zip.ZipReader(new zip.Uint8ArrayReader(bytes)).getEntries();
  const entries = all.filter(
    (entry): entry is ZipLibrary.FileEntry => !entry.directory && !fileNameOf(entry.filename).startsWith("."),
  );
  const [text, another] = entries.filter(({ filename }) => TEXT_NAME.test(filename));
  if (!text || another) throw new Error("it must hold one .story or .adv file");
  if (
    text.uncompressedSize > MAX_ADVENTURE_BYTES ||
    entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_BACKUP_BYTES
  )
    throw new Error("it unpacks to more than the limit of 256 MiB, or its text to more than 16 MiB");
  const read = (entry: ZipLibrary.FileEntry): Promise<Uint8Array> =>
    entry.getData(new zip.Uint8ArrayWriter(), { checkSignature: true });
  const others = entries.filter((each) => each !== text);
  return {
    source: await read(text),
    files: await picturesAmong(
      others.map((entry) => ({
        name: entry.filename,
        size: entry.uncompressedSize,
        read: () => read(entry),
      })),
    ),
  };
}

/** undefined, after a message, if the zip is no draft. */
export const openBackup = (
  name: string,
  bytes: Uint8Array,
): Promise<Awaited<ReturnType<typeof unpacked>> | undefined> =>
  unpacked(bytes).catch(
    (error: Error) =>
      void tell(
        `${inLanguage(`${name} cannot be opened as a draft`, `${name} ei aukea luonnoksena`)}: ${error.message}.`,
        "input",
      ),
  );
