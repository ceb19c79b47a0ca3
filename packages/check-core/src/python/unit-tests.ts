// A course's own file of unittest or pytest tests. Each runs in one process with the student's module.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readInput } from "@pelikone/cli-kit";
import type { Candidate } from "../candidate.ts";
import type { Case, Setup } from "../case.ts";
import { CheckError, JudgeError, tryTo } from "../check-error.ts";
import { fileHolding, type HeldFile } from "../work/files.ts";
import { isLibrary } from "../work/libraries.ts";
import { failed, type PythonTrial, runBesideModule, shown } from "./run-python.ts";
import { LISTER, TESTER } from "./scripts.ts";

export interface UnitTests {
  tests: { name: string; about: string; unitTest: NonNullable<Case["unitTest"]> }[];
  /** The student's module, if the file's imports tell it. */
  module: string;
  data: HeldFile[];
  notes: string[];
}

interface Listing {
  tests: { id: string[]; about: string; isSkipped: boolean }[];
  imported: string[];
  absent: string[];
}

const MOST_BYTES = 4 * 2 ** 20;
const MOST_TESTS = 1000;
const FOLDER = ".course-tests";

function listingOf(bytes: Buffer, path: string): Listing {
  const { error, status, stdout, stderr } = spawnSync("python3", ["-I", "-c", LISTER], {
    input: bytes,
    encoding: "utf8",
  });
  if (error) throw new CheckError(`${path} needs python3, which is not installed here`);
  if (status !== 0) throw new CheckError(`${path}:${stderr.trim().split("\n").at(-1)}`);
  return JSON.parse(stdout);
}

export function readUnitTests(path: string): UnitTests {
  const read = (file: string): Buffer => tryTo(`read ${file}`, () => readInput(file, MOST_BYTES));
  const { tests, imported, absent } = listingOf(read(path), path);
  const chosen = tests.filter(({ isSkipped }) => !isSkipped);
  if (chosen.length === 0)
    throw new CheckError(`${path} has no function or method whose name starts with test`);
  if (chosen.length > MOST_TESTS)
    throw new CheckError(`${path} has more tests than the limit of ${MOST_TESTS}`);
  const stem = basename(path).replace(/^tests?_|(?:_tests?)?\.py$/gi, "");
  const module = imported.includes(stem) ? stem : (absent.find((name) => !isLibrary(name)) ?? "");
  const isUnique = (name: string | undefined): boolean =>
    tests.filter(({ id }) => id.at(-1) === name).length === 1;
  return {
    tests: chosen.map(({ id, about }) => ({
      name: isUnique(id.at(-1)) ? (id.at(-1) as string) : id.join("."),
      about: about.slice(0, 200),
      unitTest: { file: `${FOLDER}/${basename(path)}`, id, module, imported },
    })),
    module,
    data: [path, join(dirname(path), "conftest.py")]
      .filter((file) => existsSync(file))
      .map((file) => fileHolding([FOLDER, basename(file)], read(file))),
    notes: tests.flatMap(({ id, isSkipped }) =>
      isSkipped ? `${path} skips ${id.join(".")}, so it is no case` : [],
    ),
  };
}

export async function runUnitTest(
  test: NonNullable<Case["unitTest"]>,
  setup: Setup,
  candidate: Candidate,
): Promise<PythonTrial> {
  const run = await runBesideModule(TESTER, test, setup, candidate);
  if (Array.isArray(run)) return failed(...run);
  const [answer] = run.answers;
  if (!answer) return failed(`${run.stopped} in the test`);
  const { lacks, raised, place, got } = answer;
  if (lacks) throw new JudgeError(`${test.id.join(".")} gave no verdict: ${lacks}`);
  return raised === undefined
    ? { failure: undefined }
    : failed(
        `the test failed${place && `, in ${place}`}`,
        ...(got ? shown("test", got) : []),
        ...shown("raised", raised),
      );
}
