import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { ifPossible, quote, readStored } from "@pelikone/cli-kit";
import type { Case, Suite } from "../case.ts";
import { CheckError, tryTo } from "../check-error.ts";
import { readUnitTests } from "../python/unit-tests.ts";
import { inTemporaryFolder } from "../running/temporary-folder.ts";
import { Allowance, type HeldFile, listed } from "../work/files.ts";
import { refuseIfUnsafe, withZip } from "../work/zip.ts";
import { PAIRS_LIMITS, type Pair, type Pairs, readPairs } from "./pairs.ts";
import { readSuiteText, type SuiteText } from "./read.ts";
import { type CaseEntry, type SuiteEntry, suiteFile } from "./schema.ts";
import { needsWork, toCase } from "./to-case.ts";

const SHOWN_INPUT = 2000;
const MOST_JUDGE_BYTES = 2 ** 24;

/** A case, as a folder or a file of tests gives it. */
type Entry = CaseEntry & { pair?: Pair; data?: HeldFile[] } & Pick<Case, "unitTest">;
type Taking = SuiteEntry["tests"][number];

interface TakenIn extends Pick<Suite, "timeout" | "limits" | "program"> {
  entries: Entry[];
  notes: string[];
  secrets: string[];
}

const BLANK = { about: "", args: [], files: {}, after: {} };

/** Courses seldom mind the space at a line's end, or the exit status, so a pair does not unless its suite or its package says so. */
function fromPairs(
  { pairs, notes, secrets, problem }: Pairs,
  { folder, file: _, ...own }: Taking,
  written: Partial<CaseEntry>,
): TakenIn {
  if (problem?.objection && !(own.compare ?? written.compare))
    throw new CheckError(
      `${folder} cannot be judged as its package says, since ${problem.objection}; to compare with its answers all the same, take it into a YAML suite and give it a compare`,
    );
  const entries = pairs.map(
    (pair): Entry => ({
      ...{ ...BLANK, compare: "trailing-space", ...pair.judging, ...written, ...own },
      name: pair.name,
      hidden: own.hidden || pair.isHidden,
      stdin: new TextDecoder().decode(pair.input.subarray(0, SHOWN_INPUT)),
      dialogue: [{ expect: pair.output }],
      data: pair.data,
      pair,
    }),
  );
  return { entries, notes, secrets, ...problem?.limits };
}

function fromUnitTests(path: string, { points, hidden, hint }: Taking): TakenIn {
  const { tests, module, data, notes } = readUnitTests(path);
  const entries = tests.map((test) => ({ ...BLANK, points, hidden, hint, data, ...test }));
  return { entries, notes, secrets: [resolve(path)], ...(module && { program: `${module}.py` }) };
}

/** The cases of each folder and file that a suite takes in. */
export function takenIn({ data, written }: SuiteText, fileName: string): TakenIn[] {
  const { compare, tolerance, relativeTolerance, ignoreCase, status } = data;
  const judging = Object.entries({ compare, tolerance, relativeTolerance, ignoreCase, status });
  const given = Object.fromEntries(judging.filter(([field]) => field in written));
  return data.tests.map((test) => {
    const name = test.folder ?? test.file ?? "";
    const shown = isAbsolute(name) ? name : join(dirname(fileName), name);
    const found = test.file ? fromUnitTests(shown, test) : fromPairs(readPairs(shown), test, given);
    const prefix = data.tests.length > 1 ? `${basename(name)}/` : "";
    return { ...found, entries: found.entries.map((entry) => ({ ...entry, name: prefix + entry.name })) };
  });
}

/** A judge's own files count too. */
function digestOf(entries: Entry[], defaults: SuiteEntry, folder: string): string {
  const hash = createHash("sha256").update(JSON.stringify({ ...defaults, cases: [], tests: [] }));
  for (const { pair, data = [], ...entry } of entries) {
    hash.update(JSON.stringify(entry)).update(pair?.input ?? "");
    for (const file of data) hash.update(String(file.path)).update(file.bytes);
    for (const word of [entry.judge ?? []].flat().flatMap((words) => words.split(" ")))
      hash.update(ifPossible(() => readStored(resolve(folder, word), MOST_JUDGE_BYTES)) ?? "");
  }
  return hash.digest("hex");
}

function casesOf(
  entries: Entry[],
  defaults: SuiteEntry,
  folder: string,
  refusal: (message: string) => Error,
): Case[] {
  const showsWork = (entry: Entry): boolean => needsWork(entry) || entry.unitTest !== undefined;
  const proofs = entries.filter(showsWork).map((entry) => entry.name);
  if (proofs.length === 0)
    throw refusal("no case expects any output or file, so a program that does nothing would pass");
  return entries.map((entry) => ({
    ...toCase(entry, defaults, folder, entry.pair?.input),
    ...(entry.data && { data: entry.data }),
    ...(entry.unitTest && { unitTest: entry.unitTest }),
    ...(!showsWork(entry) && { proofs }),
  }));
}

/**
 * Reads a suite file's text. A mistake throws a CheckError that starts with `fileName`, the line and the column. A judge runs
 * in the folder of that name, and `tests` are found from there.
 */
export function parseSuite(text: string, fileName = "suite.yaml"): Suite {
  const read = readSuiteText(text, fileName);
  const { data, errorAt } = read;
  const taken = takenIn(read, fileName);
  const { name = fileName.replace(/^.*[\\/]|\.ya?ml$/g, ""), flags } = data;
  const [timeout, limits, program] = [
    [data, ...taken].find((each) => each.timeout)?.timeout,
    [data, ...taken].find((each) => each.limits)?.limits,
    [data, ...taken].find((each) => each.program)?.program,
  ];
  const cases = [...data.cases, ...taken.flatMap(({ entries }) => entries)];
  const notes = [...read.notes, ...taken.flatMap((each) => each.notes)];
  if (cases.length === 0) throw errorAt(["cases"], "a suite needs cases, or tests");
  const twice = cases.findIndex(
    (entry, index) => cases.findIndex((other) => other.name === entry.name) < index,
  );
  if (twice >= 0)
    throw errorAt(["cases", twice, "name"], `two cases are named ${quote(cases[twice]?.name ?? "")}`);
  const ownFiles = [
    ...new Set(cases.flatMap(({ files, after }) => [...Object.keys(files), ...Object.keys(after)])),
  ];
  return {
    name,
    ...(timeout && { timeout }),
    ...(limits && { limits }),
    digest: digestOf(cases, data, dirname(fileName)),
    secrets: [resolve(fileName), ...taken.flatMap(({ secrets }) => secrets)],
    ...(notes.length > 0 && { notes }),
    ...(program && { program }),
    ...(flags && { flags }),
    ...(ownFiles.length > 0 && { ownFiles }),
    cases: casesOf(cases, data, dirname(resolve(fileName)), (message) => errorAt(["cases"], message)),
  };
}

function pairsInZip(path: string): Promise<Pairs> {
  return withZip(path, path, PAIRS_LIMITS.files, (members) => {
    refuseIfUnsafe(members, path);
    const read = async (folder: string): Promise<Pairs> => ({
      ...readPairs(folder, path),
      secrets: [resolve(path)],
    });
    return inTemporaryFolder({}, read, listed(members, new Allowance(PAIRS_LIMITS)));
  });
}

function suiteOf({ entries, ...rest }: TakenIn, path: string): Suite {
  const defaults = suiteFile.parse({});
  return {
    ...rest,
    name: basename(resolve(path)).replace(/\.(?:zip|py)$/i, ""),
    digest: digestOf(entries, defaults, path),
    cases: casesOf(entries, defaults, path, (message) => new CheckError(`${path}: ${message}`)),
  };
}

/** The suite of a folder or a zip of input files, each with its expected output. */
export async function pairsSuite(path: string): Promise<Suite> {
  const found = tryTo(`read ${path}`, () => statSync(path)).isDirectory()
    ? readPairs(path)
    : await pairsInZip(path);
  return suiteOf(fromPairs(found, { folder: path, points: 1, hidden: false }, {}), path);
}

/** The suite of a Python file of unittest or pytest tests, each worth a point. It needs python3 to list them. */
export function unitTestSuite(path: string): Suite {
  return suiteOf(fromUnitTests(path, { points: 1, hidden: false }), path);
}
