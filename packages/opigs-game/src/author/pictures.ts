// The pictures that a story's prose shows. Their files are read by the caller; nothing is ever fetched.
import { toBase64 } from "@exodus/bytes/base64.js";
import { decodeText, type Place } from "@pelikone/adventure-parser";
import type { GameFile, Problem } from "../game-file.ts";
import { spansOf } from "../story/prose.ts";

/** The size of the largest picture, 2 MiB, and of all the pictures of a story, 32 MiB. */
export const MAX_PICTURE_BYTES: number = 2 * 2 ** 20;
const MAX_PICTURES_BYTES: number = 32 * 2 ** 20;

/** Pictures as `data:` addresses, by their paths as the story writes them. */
export type Pictures = Readonly<Record<string, string>>;

/** The bytes of the file at a path inside the story's folder, or why they cannot be had. */
export type ReadPicture = (path: string) => Uint8Array | { problem: string };

const SIGNATURES: [type: string, start: RegExp][] = [
  ["png", /^\x89PNG\r\n/],
  ["jpeg", /^\xff\xd8\xff/],
  ["webp", /^RIFF.{4}WEBP/s],
];

/** A file's name as a story writes it, in which every kind of space is a plain one. */
export const pictureName = (name: string): string => name.normalize().replace(/[\s\u200b]/g, " ");

/** The type of a PNG, JPEG or WebP picture, by its first bytes. */
export function pictureType(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

/** The paths of a story's pictures, each with the place where it first stands. */
export function picturesOf(file: GameFile): Map<string, Place> {
  const found = new Map<string, Place>();
  if (file.kind !== "story") return found;
  const { story, locate, source } = file;
  let lines: string[] | undefined;
  const paragraphs = [
    ...story.introduction.map((text) => ({ text, step: undefined })),
    ...story.scenes.flatMap(({ steps }) =>
      steps.flatMap((step) => (step.type === "prose" ? { text: step.text, step } : [])),
    ),
  ];
  for (const { text, step } of paragraphs)
    for (const { picture } of (text.includes("![") && spansOf(text)) || []) {
      if (picture === undefined || found.has(picture)) continue;
      lines ??= decodeText(source).split(/\r\n|\r|\n/);
      const first = ((step && locate(step)?.line) ?? 1) - 1;
      const index = Math.max(
        first,
        lines.findIndex((line, at) => at >= first && line.includes(picture) && line.includes("](")),
      );
      const lineText = lines[index] ?? "";
      const column =
        [...lineText.slice(0, Math.max(0, lineText.indexOf(picture, lineText.indexOf("]("))))].length + 1;
      found.set(picture, { line: index + 1, column, lineText });
    }
  return found;
}

function addressOf(
  path: string,
  read: ReadPicture,
  room: number,
): { address: string; size: number } | { problem: string } {
  if (/^(?:[a-z][a-z\d+.-]*:|[/\\])|(?:^|[/\\])\.\.(?:[/\\]|$)/i.test(path))
    return { problem: "it is not in or below the story's folder, and nothing is fetched from elsewhere" };
  const bytes = read(path.replaceAll("\\", "/"));
  if ("problem" in bytes) return bytes;
  if (bytes.length > MAX_PICTURE_BYTES) return { problem: "it is larger than the limit of a picture, 2 MiB" };
  if (bytes.length > room) return { problem: "it takes the story's pictures past their limit of 32 MiB" };
  const type = pictureType(bytes);
  if (!type) return { problem: "it is not a PNG, JPEG or WebP picture" };
  return { address: `data:image/${type};base64,${toBase64(bytes)}`, size: bytes.length };
}

/** Reads a story's pictures. One that cannot be used is left out with a warning, and its description is shown instead. */
export function loadPictures(file: GameFile, read: ReadPicture): { pictures: Pictures; warnings: Problem[] } {
  const loaded: [string, string][] = [];
  const warnings: Problem[] = [];
  let room = MAX_PICTURES_BYTES;
  for (const [path, place] of picturesOf(file)) {
    const found = addressOf(path, read, room);
    if ("address" in found) {
      loaded.push([path, found.address]);
      room -= found.size;
    } else
      warnings.push({
        severity: "warning",
        code: "missing-picture",
        message: `the picture ${JSON.stringify(path)} is left out: ${found.problem}`,
        hint: "a picture is a PNG, JPEG or WebP file of up to 2 MiB, in or below the story's folder",
        ...place,
      });
  }
  return { pictures: Object.fromEntries(loaded), warnings };
}
