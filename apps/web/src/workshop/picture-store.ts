// A draft's pictures. They are in IndexedDB, since a few would fill localStorage.
import type { GameFile } from "@pelikone/opigs-game";
import { loadPictures, MAX_PICTURE_BYTES, pictureName, pictureType } from "@pelikone/opigs-game/author";
import { createStore, del, get, set } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import * as z from "zod/mini";
import { inLanguage } from "../in-language.ts";
import { tellOnArrival } from "../notices.tsx";
import { STORAGE_VERSION, tellStorageFailed } from "../storage.ts";

/** By the file's name. A browser is not told a file's folder, so a story's paths are matched by their last part. */
export type PictureFiles = ReadonlyMap<string, Uint8Array>;

const schema = z.object({
  version: z.literal(STORAGE_VERSION),
  files: z.map(z.string(), z.instanceof(Uint8Array)),
});
/** What could not be stored lasts as long as the page. */
const unstored = new Map<string, PictureFiles>();

const otherTabs = new BroadcastChannel("pelikone-pictures");
let database: ReturnType<typeof createStore> | undefined;

function opened(): ReturnType<typeof createStore> {
  database ??= createStore("pelikone-pictures", "drafts");
  return database;
}

export async function filesOf(draft: string): Promise<PictureFiles> {
  try {
    return unstored.get(draft) ?? schema.safeParse(await get(draft, opened())).data?.files ?? new Map();
  } catch {
    return new Map();
  }
}

export async function keepPictures(draft: string, files: PictureFiles): Promise<void> {
  unstored.set(draft, files);
  try {
    await (files.size > 0 ? set(draft, { version: STORAGE_VERSION, files }, opened()) : del(draft, opened()));
    unstored.delete(draft);
    otherTabs.postMessage(draft);
  } catch (error) {
    if (files.size > 0) tellStorageFailed(error);
  }
}

/** A change is made to what is stored then, since another tab may have added some. */
export function usePictures(
  draft: string,
): [files: PictureFiles, change: (edit: (files: Map<string, Uint8Array>) => void) => Promise<void>] {
  const [files, setFiles] = useState<PictureFiles>(new Map());
  useEffect(() => {
    const read = (): void => void filesOf(draft).then(setFiles);
    otherTabs.addEventListener("message", read);
    read();
    return () => otherTabs.removeEventListener("message", read);
  }, [draft]);
  async function change(edit: (files: Map<string, Uint8Array>) => void): Promise<void> {
    const next = new Map(await filesOf(draft));
    edit(next);
    await keepPictures(draft, next);
    setFiles(next);
  }
  return [files, change];
}

export const fileNameOf = (path: string): string => pictureName(path.replace(/.*[/\\]/, ""));

export function picturesFor(file: GameFile, files: PictureFiles): ReturnType<typeof loadPictures> {
  const named = new Map(Array.from(files, ([name, bytes]) => [pictureName(name), bytes]));
  const missing = { problem: "this draft has no file of that name; add it under Pictures" };
  return loadPictures(file, (path) => named.get(fileNameOf(path)) ?? missing);
}

/** Those of some files that a draft can keep. The rest are named on the screen that opens next. */
export async function picturesAmong(
  files: { name: string; size: number; read(): Promise<Uint8Array> }[],
): Promise<PictureFiles> {
  const pictures = new Map<string, Uint8Array>();
  const left: string[] = [];
  for (const { name, size, read } of files) {
    const bytes = size <= MAX_PICTURE_BYTES ? await read() : undefined;
    if (bytes && pictureType(bytes)) pictures.set(fileNameOf(name), bytes);
    else left.push(name);
  }
  if (left.length > 0)
    tellOnArrival(
      inLanguage(
        `Left out: ${left.join(", ")}. A draft keeps only PNG, JPEG and WebP pictures of up to 2 MiB.`,
        `Pois jäi: ${left.join(", ")}. Luonnos säilyttää vain PNG-, JPEG- ja WebP-kuvia, joiden koko on enintään 2 MiB.`,
      ),
    );
  return pictures;
}
