import { closeSync, fstatSync, openSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { quote } from "@pelikone/cli-kit";
import type { Case, Suite } from "../case.ts";
import { CheckError, tryTo } from "../check-error.ts";
import { inTemporaryFolder } from "../running/temporary-folder.ts";
import { Allowance, listed } from "../work/files.ts";
import { membersOf } from "../work/zip.ts";
import { PAIRS_LIMITS, type Pair, type Pairs, readPairs } from "./pairs.ts";
import { readSuiteText, type SuiteText } from "./read.ts";
import { type CaseEntry, type SuiteEntry, suiteFile } from "./schema.ts";
import { needsWork, toCase } from "./to-case.ts";

const SHOWN_INPUT = 2000;

type PairEntry = CaseEntry & { pair: Pair };

/** Courses seldom mind the space at a line's end, or the exit status, so a pair does not unless its suite says so. */
function entriesOf(
  { pairs }: Pairs,
  { folder: _, ...own }: SuiteEntry["tests"][number],
  compare: CaseEntry["compare"],
  prefix = "",
): PairEntry[] {
  return pairs.map((pair) => ({
    ...{ about: "", args: [], files: {}, after: {}, compare: compare ?? "trailing-space" },
    ...own,
    name: prefix + pair.name,
    hidden: own.hidden || pair.isHidden,
    stdin: new TextDecoder().decode(pair.input.subarray(0, SHOWN_INPUT)),
    dialogue: [{ expect: pair.output }],
    pair,
  }));
}

/** The cases of the folders that a suite takes in. */
export function takenIn(
  { data, written }: SuiteText,
  fileName: string,
): { entries: PairEntry[]; notes: string[]; secrets: string[] } {
  const folders = data.tests.map((test) => {
    const found = readPairs(resolve(dirname(fileName), test.folder), join(dirname(fileName), test.folder));
    const prefix = data.tests.length > 1 ? `${basename(test.folder)}/` : "";
    return {
      ...found,
      entries: entriesOf(found, test, "compare" in written ? data.compare : undefined, prefix),
    };
  });
  return {
    entries: folders.flatMap(({ entries }) => entries),
    notes: folders.flatMap(({ notes }) => notes),
    secrets: folders.flatMap(({ secrets }) => secrets),
  };
}

function casesOf(
  entries: (CaseEntry & { pair?: Pair })[],
  defaults: SuiteEntry,
  folder: string,
  refusal: (message: string) => Error,
): Case[] {
  const proofs = entries.filter(needsWork).map((entry) => entry.name);
  if (proofs.length === 0)
    throw refusal("no case expects any output or file, so a program that does nothing would pass");
  return entries.map((entry) => ({
    ...toCase(entry, defaults, folder, entry.pair?.input),
    ...(!needsWork(entry) && { proofs }),
  }));
}

/**
 * Reads a suite file's text. A mistake throws a CheckError that starts with `fileName`, the line and the column. A judge runs
 * in the folder of that name, and `tests` are found from there.
 */
export function parseSuite(text: string, fileName = "suite.yaml"): Suite {
  const read = readSuiteText(text, fileName);
  const { data, errorAt } = read;
  const { name = fileName.replace(/^.*[\\/]|\.ya?ml$/g, ""), timeout, limits, program, flags } = data;
  const { entries, notes: unpaired, secrets } = takenIn(read, fileName);
  const [cases, notes] = [
    [...data.cases, ...entries],
    [...read.notes, ...unpaired],
  ];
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
    secrets: [resolve(fileName), ...secrets],
    ...(notes.length > 0 && { notes }),
    ...(program && { program }),
    ...(flags && { flags }),
    ...(ownFiles.length > 0 && { ownFiles }),
    cases: casesOf(cases, data, dirname(resolve(fileName)), (message) => errorAt(["cases"], message)),
  };
}

async function pairsInZip(path: string): Promise<Pairs> {
  const descriptor = tryTo(`read ${path}`, () => openSync(path, "r"));
  try {
    const members = await membersOf(descriptor, fstatSync(descriptor).size, path, PAIRS_LIMITS.files);
    const unsafe = members.find(({ isUnsafe }) => isUnsafe);
    if (unsafe) throw new CheckError(`the path ${unsafe.path.join("/")} in ${path} leads out of its folder`);
    const found = await inTemporaryFolder(
      {},
      async (folder) => readPairs(folder, path),
      listed(members, new Allowance(PAIRS_LIMITS)),
    );
    return { ...found, secrets: [resolve(path)] };
  } finally {
    closeSync(descriptor);
  }
}

/** The suite of a folder or a zip of input files, each with its expected output. */
export async function pairsSuite(path: string): Promise<Suite> {
  const found = tryTo(`read ${path}`, () => statSync(path)).isDirectory()
    ? readPairs(path)
    : await pairsInZip(path);
  const entries = entriesOf(found, { folder: path, points: 1, hidden: false }, undefined);
  return {
    name: basename(resolve(path)).replace(/\.zip$/i, ""),
    secrets: found.secrets,
    notes: found.notes,
    cases: casesOf(entries, suiteFile.parse({}), path, (message) => new CheckError(`${path}: ${message}`)),
  };
}
