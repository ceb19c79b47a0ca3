// The text files of a piece of work that lies in a folder.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { ifPossible, readStored } from "@pelikone/cli-kit";
import { filesAt, isJunk } from "./files.ts";

export interface Source {
  /** With slashes, from the work's folder. */
  path: string;
  /** Empty for a file that is no text, or is very long. */
  text: string;
}

const LONGEST_TEXT = 2 ** 20;

/** The shallowest first. Links and hidden files are left out. */
export function sourcesIn(folder: string): Source[] {
  const skips = (name: string): boolean => isJunk(name) || name.startsWith(".") || name === "node_modules";
  return [...filesAt(Buffer.from(folder), [], skips)]
    .filter(({ path }) => lstatSync(join(folder, ...path), { throwIfNoEntry: false })?.isFile())
    .sort((a, b) => a.path.length - b.path.length || a.path.join("/").localeCompare(b.path.join("/"), "en"))
    .map(({ path }) => {
      const text = ifPossible(() => readStored(join(folder, ...path), LONGEST_TEXT)?.toString()) ?? "";
      return { path: path.join("/"), text: text.includes("\0") ? "" : text.replace(/^\ufeff/, "") };
    });
}
