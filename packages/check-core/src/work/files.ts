// The files of one piece of work, wherever they lie, without what editors and operating systems leave beside them.
import {
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { CheckError } from "../check-error.ts";

export interface WorkFile {
  /** Its folders and its name. */
  path: string[];
  size: number;
  writeTo(target: string): void | Promise<void>;
}

interface WorkLimits {
  bytes: number;
  files: number;
  /** What they are the limits of, if not a student's work. */
  of?: string;
}

const WORK_LIMITS: WorkLimits = { bytes: 64 * 2 ** 20, files: 5000 };
const MOST_DEPTH = 32;
const JUNK =
  /^(?:__MACOSX|\._.*|\.DS_Store|desktop\.ini|Thumbs\.db|\.(?:git|hg|svn|idea|vs|vscode|gradle|tox|cache|ipynb_checkpoints|\w+_cache)|\.?venv|__pycache__|site-packages)$/i;

export const isJunk = (name: string): boolean => JUNK.test(name);

/** A name that is not UTF-8 is read as Latin-1. macOS writes ä in two parts, and programs ask for it in one. */
export function nameOf(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString();
  return (text.includes("\ufffd") ? Buffer.from(bytes).toString("latin1") : text).normalize();
}

/** Counts files as they are listed, so that work past a limit is refused before any of it is written. */
export class Allowance {
  private bytes = 0;
  private files = 0;
  private readonly limits: WorkLimits;

  constructor(limits: WorkLimits = WORK_LIMITS) {
    this.limits = limits;
  }

  take({ path, size }: Pick<WorkFile, "path" | "size">): void {
    const { bytes, files, of = "the work" } = this.limits;
    this.bytes += size;
    if (this.bytes > bytes) throw new CheckError(`${of} is larger than the limit of ${bytes / 2 ** 20} MiB`);
    if (++this.files > files) throw new CheckError(`${of} has more files than the limit of ${files}`);
    if (path.length > MOST_DEPTH)
      throw new CheckError(`${of} has folders deeper than the limit of ${MOST_DEPTH}`);
  }
}

export const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

export const inside = (folder: Buffer, name: Buffer): Buffer =>
  Buffer.concat([folder, Buffer.from(sep), name]);

/** A file, or all in a folder, under `path`. Links stay links, and an empty folder is kept. */
export function* filesAt(
  source: Buffer,
  path: string[],
  skips: (name: string) => boolean = isJunk,
): Generator<WorkFile> {
  const stats = lstatSync(source);
  if (stats.isSymbolicLink())
    yield { path, size: 0, writeTo: (target) => symlinkSync(readlinkSync(source, "buffer"), target) };
  if (stats.isFile())
    yield {
      path,
      size: stats.size,
      writeTo: (target) => copyFileSync(source, target, constants.COPYFILE_FICLONE),
    };
  if (!stats.isDirectory()) return;
  const names = readdirSync(source, "buffer");
  // A Python environment may have any name.
  if (path.length > 0 && names.some((name) => name.toString() === "pyvenv.cfg")) return;
  if (names.length === 0 && path.length > 0) yield emptyFolder(path);
  for (const name of names)
    if (!skips(nameOf(name))) yield* filesAt(inside(source, name), [...path, nameOf(name)], skips);
}

export const emptyFolder = (path: string[]): WorkFile => ({
  path,
  size: 0,
  writeTo: (target) => void mkdirSync(target, { recursive: true }),
});

export type HeldFile = WorkFile & { bytes: Uint8Array };

export const fileHolding = (path: string[], bytes: Uint8Array): HeldFile => ({
  path,
  bytes,
  size: bytes.length,
  writeTo: (target) => writeFileSync(target, bytes),
});

export function listed(files: Iterable<WorkFile>, allowance: Allowance): WorkFile[] {
  return Array.from(files, (file) => {
    allowance.take(file);
    return file;
  });
}

/** Nothing is written through a link or over another file. */
export async function writeFiles(files: readonly WorkFile[], folder: string): Promise<void> {
  const written = new Set<string>();
  for (const { path, writeTo } of files) {
    if (path.some((_, last) => written.has(path.slice(0, last + 1).join("/")))) continue;
    const target = join(folder, ...path);
    mkdirSync(dirname(target), { recursive: true });
    await writeTo(target);
    if (!lstatSync(target).isDirectory()) written.add(path.join("/"));
  }
}
