// Tests as a course already has them: a folder of input files, each with its expected output.
import { realpathSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { readInput } from "@pelikone/cli-kit";
import { CheckError, tryTo } from "../check-error.ts";
import { MAX_OUTPUT_BYTES } from "../running/run-program.ts";
import { Allowance, fileHolding, filesAt, type HeldFile, isJunk, listed } from "../work/files.ts";
import { dataFor } from "./data-files.ts";
import { type Judging, ProblemPackage } from "./problem-package.ts";

export interface Pair {
  name: string;
  input: Uint8Array;
  output: string;
  isHidden: boolean;
  /** The files that its program may open. */
  data: HeldFile[];
  /** What its package says. */
  judging: Judging;
}

export interface Pairs {
  pairs: Pair[];
  /** A sentence for each file that is no part of a case. */
  notes: string[];
  /** What no program may read. */
  secrets: string[];
  problem: ProblemPackage | undefined;
}

export const PAIRS_LIMITS = { bytes: 256 * 2 ** 20, files: 5000, of: "the folder of tests" };
const MOST_PAIRS = 1000;
const HIDDEN = /^(?:secret|hidden)$/i;

/** The case that a file belongs to, and which half of it that is. The halves may lie in folders `input` and `output`. */
function halfOf(path: string[]): { name: string; side: "input" | "output" } | undefined {
  const file = path.at(-1) ?? "";
  const [, stem, ending] = /^(.+)\.(in|out|ans)$/i.exec(file) ?? [];
  const [, word, number] = /^(in|out)put[-_]?(\d*)\.txt$/i.exec(file) ?? [];
  const folders = path.slice(0, -1).filter((folder) => !/^(?:in|out)(?:puts?)?$/i.test(folder));
  const side = (ending ?? word)?.toLowerCase();
  const name = [...folders, ...((stem ?? number) ? [stem ?? number] : [])].join("/") || "test";
  return side ? { name, side: side === "in" ? "input" : "output" } : undefined;
}

const holdsHere = (folder: string): boolean => !relative(folder, process.cwd()).startsWith("..");

/** `shown` is what messages call the folder. */
export function readPairs(folder: string, shown: string = folder): Pairs {
  const real = tryTo(`read ${shown}`, () => realpathSync(folder));
  if (!statSync(real).isDirectory()) throw new CheckError(`${shown} is not a folder`);
  const skips = (name: string): boolean => isJunk(name) || name.startsWith(".") || name === "node_modules";
  const all = tryTo(`read ${shown}`, () =>
    listed(filesAt(Buffer.from(real), [], skips), new Allowance(PAIRS_LIMITS)),
  );
  // A zip may hold the package in a folder.
  const [top = ""] = all.find(({ path }) => path.length === 2 && path[1] === "problem.yaml")?.path ?? [];
  const isWrapped = all.every(({ path }) => path[0] === top);
  const problem = ProblemPackage.around(isWrapped ? join(real, top) : real);
  const inPackage = all.filter(({ path }) => problem?.holdsCase(join(real, ...path)) ?? true);
  const files = inPackage.filter(({ path }) => !problem || !path.some((part) => part.endsWith(".files")));
  const read = (path: string, limit: number): Buffer => {
    try {
      return readInput(join(real, path), limit);
    } catch (error) {
      throw new CheckError((error as Error).message.replace(real, shown));
    }
  };
  const found = new Map<string, Record<"input" | "output", string[]>>();
  for (const { path } of files) {
    const half = halfOf(path);
    if (half)
      found
        .set(half.name, found.get(half.name) ?? { input: [], output: [] })
        .get(half.name)
        ?.[half.side].push(path.join("/"));
  }
  const notes: string[] = [];
  const sorted = [...found].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  const pairs = sorted.flatMap(([name, halves]) => {
    // Beside an .ans, an .out is what some program printed.
    const [[input, ...moreInputs], [output, ...moreOutputs]] = [halves.input.sort(), halves.output.sort()];
    const unused = input && output ? [...moreInputs, ...moreOutputs] : [...halves.input, ...halves.output];
    notes.push(...unused.map((path) => `${join(shown, path)} has no partner, so it is no case`));
    if (!input || !output) return [];
    const isHidden = [basename(real), ...input.split("/")].some((part) => HIDDEN.test(part));
    return [
      {
        name,
        input: read(input, PAIRS_LIMITS.bytes),
        output: new TextDecoder().decode(read(output, MAX_OUTPUT_BYTES)),
        isHidden,
        path: input.split("/"),
        judging: problem?.judgingOf(join(real, input)) ?? {},
      },
    ];
  });
  if (pairs.length === 0)
    throw new CheckError(
      [
        `${shown} holds no pair such as NAME.in and NAME.out, or input1.txt and output1.txt`,
        ...notes.slice(0, 5),
      ].join("\n"),
    );
  if (pairs.length > MOST_PAIRS)
    throw new CheckError(`${shown} holds more pairs than the limit of ${MOST_PAIRS}`);
  // The program may lie among its tests, and then only they can be hidden.
  const holdsProgram = holdsHere(real);
  const own = sorted.flatMap(([, { input, output }]) =>
    [...input, ...output].map((path) => join(real, path)),
  );
  const readData = (path: string[]): Buffer => read(path.join("/"), PAIRS_LIMITS.bytes);
  const isFile = (path: string[]): boolean =>
    statSync(join(real, ...path), { throwIfNoEntry: false })?.isFile() ?? false;
  const others = inPackage.map(({ path }) => path).filter(isFile);
  // A package keeps a case's files in a folder NAME.files.
  const givenWith = ({ path: input }: { path: string[] }): HeldFile[] =>
    others
      .filter((path) => path.join("/").startsWith(input.join("/").replace(/\.in$/i, ".files/")))
      .map((path) => fileHolding(path.slice(input.length), readData(path)));
  const data = problem
    ? pairs.map(givenWith)
    : dataFor(
        pairs,
        others.filter((path) => !halfOf(path)),
        readData,
        holdsProgram,
      );
  return {
    pairs: pairs.map(({ path: _, ...pair }, index) => ({ ...pair, data: data[index] ?? [] })),
    notes: [...notes, ...Array.from(problem?.notes ?? [], (note) => `${shown}: ${note}`)],
    secrets: holdsProgram ? own : [real],
    problem,
  };
}
