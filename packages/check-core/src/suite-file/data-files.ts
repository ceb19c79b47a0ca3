// Which of the other files in a folder of pairs a program may open. When in doubt, a file is kept from it.
import { isCode } from "../work/commands.ts";
import { fileHolding, type HeldFile } from "../work/files.ts";

/** A pair, by the path of its input. */
interface Placed {
  path: string[];
  input: Uint8Array;
  output: string;
}

const MAY_TELL =
  /expect|answer|solution|result|output|stdout|correct|model|readme|(?:^|[^a-z])(?:out|ans|sol|exp|res|ref|ok)(?:$|[^a-z])|\.(?:a|md|ya?ml|zip)$/i;

const folderOf = (path: string[]): string =>
  path
    .slice(0, -1)
    .map((part) => `${part}/`)
    .join("");
const stemOf = (path: string[]): string => path.join("/").replace(/\.[^./]*$/, "");

/**
 * For each pair, the files beside it and in the folders above, with those of their subfolders that hold no pair. A file that
 * may hold an answer is given only to a case whose input names it, and one that is an expected output to none.
 */
export function dataFor(
  pairs: Placed[],
  others: string[][],
  read: (path: string[]) => Buffer,
  onlyNamed: boolean,
): HeldFile[][] {
  const folders = [...new Set(pairs.map(({ path }) => folderOf(path)))];
  const stems = new Set(pairs.map(({ path }) => stemOf(path)));
  const outputs = new Set(pairs.map(({ output }) => output.trim()));
  const files = others.flatMap((path) => {
    // Its home is the nearest folder above it that has a pair somewhere inside.
    let depth = path.length - 1;
    while (!folders.some((folder) => folder.startsWith(folderOf(path.slice(0, depth + 1))))) depth--;
    const name = path.slice(depth).join("/");
    const isDoubtful = onlyNamed || MAY_TELL.test(name) || isCode(name) || stems.has(stemOf(path));
    const takers = pairs.filter(
      (pair) =>
        folderOf(pair.path).startsWith(folderOf(path.slice(0, depth + 1))) &&
        (!isDoubtful || Buffer.from(pair.input).includes(name)),
    );
    const bytes = takers.length > 0 ? read(path) : undefined;
    const isNamed = takers.some(({ input }) => Buffer.from(input).includes(name));
    const isOutput = bytes && outputs.has(bytes.toString().trim()) && !isNamed;
    return bytes && !isOutput ? { file: fileHolding(path.slice(depth), bytes), takers, depth } : [];
  });
  files.sort((a, b) => b.depth - a.depth);
  return pairs.map((pair) => files.flatMap(({ file, takers }) => (takers.includes(pair) ? file : [])));
}
