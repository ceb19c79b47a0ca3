import { resolve } from "node:path";
import { quote } from "@pelikone/cli-kit";
import type { Trial } from "./candidate.ts";
import type { Case, Result, Suite } from "./case.ts";
import { CheckError } from "./check-error.ts";
import { type ConfinementOptions, withConfinement } from "./confinement/one-program.ts";
import { runCase } from "./run-case.ts";
import { type Command, commandIn, isOurOwn } from "./running/command.ts";
import { DEFAULT_LIMITS, type Limits } from "./running/limits.ts";
import { type OnTerminal, terminals } from "./running/terminal.ts";
import { essenceOf } from "./stderr.ts";

export interface CheckOptions extends ConfinementOptions {
  /** The folder in which the command is meant to be typed. The default is the current one. */
  cwd?: string | undefined;
  only?: readonly string[] | undefined;
  skip?: readonly string[] | undefined;
  /** Seconds for one run. The default is the suite's, or 5. */
  timeout?: number | undefined;
  /** Run dialogues through pipes alone. */
  pipes?: boolean | undefined;
  /** Variables for the program. Of your own, it gets only those that say where tools are. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  /** Where root has no sandbox, keep the program from the hidden files all the same, by running it as another user. */
  mustHide?: boolean | undefined;
  onResult?: (result: Result) => void;
}

export interface Report {
  ok: boolean;
  passed: number;
  failed: number;
  skipped: number;
  points: number;
  max: number;
  /** Whether the program ran in a sandbox. */
  confined?: boolean;
  /** What to know about the run as a whole. */
  notes: string[];
  cases: Result[];
}

export const DEFAULT_SECONDS = 5;
const MAX_KEPT = 2000;
const NOTHING_GIVEN = { files: {}, runs: [], input: "" };

let sharedTerminals: Promise<OnTerminal | undefined> | undefined;

/** The chosen cases, each with the points that it can give. */
function chosenCases(suite: Suite, { only, skip = [] }: CheckOptions): { testCase: Case; max: number }[] {
  const unknown = [...(only ?? []), ...skip].find((given) => !suite.cases.some(({ name }) => name === given));
  if (unknown !== undefined) throw new CheckError(`${suite.name} has no case ${quote(unknown)}`);
  const weightOf = ({ name, weight }: Case): number => (skip.includes(name) ? 0 : weight);
  const total = suite.cases.reduce((sum, testCase) => sum + weightOf(testCase), 0);
  const scale = suite.points === undefined ? 1 : suite.points / (total || 1);
  return suite.cases
    .filter(({ name }) => only?.includes(name) ?? true)
    .map((testCase) => ({ testCase, max: scale * weightOf(testCase) }));
}

/** Builds a report from what `trialOf` says of each chosen case. */
async function reportOn(
  suite: Suite,
  options: CheckOptions,
  notes: string[],
  trialOf: (testCase: Case) => Promise<Trial>,
): Promise<Report> {
  const cases: Result[] = [];
  const firstWithCause = new Map<string, string>();

  async function resultOf(testCase: Case, max: number): Promise<Result> {
    const { name, about, hidden } = testCase;
    if (options.skip?.includes(name)) return { name, about, seconds: 0, points: 0, max, status: "skipped" };
    const startedAt = Date.now();
    const { failure, setup, stderr, answer } = await trialOf(testCase);
    const common = { name, about, seconds: (Date.now() - startedAt) / 1000, max, ...(hidden && { hidden }) };
    if (!failure) return { ...common, points: max, status: "passed", ...(answer && { answer }) };
    const { message, hint, difference, screens } = failure;
    const essence = essenceOf(stderr);
    const seen = screens?.difference ?? difference ?? screens ?? failure.output;
    const cause = JSON.stringify([message, hint, seen, essence, hidden, testCase.hint]);
    const sameAs = firstWithCause.get(cause);
    if (!sameAs) firstWithCause.set(cause, name);
    const output = failure.output?.slice(-MAX_KEPT);
    return {
      ...common,
      points: 0,
      status: "failed",
      ...failure,
      ...(output && { output }),
      ...setup,
      stderr: essence,
      ...(testCase.hint && { advice: testCase.hint }),
      ...(sameAs && { sameAs }),
    };
  }

  for (const { testCase, max } of chosenCases(suite, options)) {
    const result = await resultOf(testCase, max);
    cases.push(result);
    options.onResult?.(result);
  }
  const count = (wanted: Result["status"]): number => cases.filter(({ status }) => status === wanted).length;
  const total = (field: "points" | "max"): number =>
    Math.round(100 * cases.reduce((sum, result) => sum + result[field], 0)) / 100;
  return {
    ok: count("failed") === 0,
    passed: count("passed"),
    failed: count("failed"),
    skipped: count("skipped"),
    points: total("points"),
    max: total("max"),
    notes,
    cases,
  };
}

/** The report of a program that could not be tried at all: every case fails with this message. */
export function failedReport(suite: Suite, options: CheckOptions, message: string): Promise<Report> {
  return reportOn(suite, options, [], async () => ({
    failure: { message },
    setup: NOTHING_GIVEN,
    stderr: "",
  }));
}

/** The suite's files and whatever else the options hide. */
export const secretsOf = ({ secrets = [] }: Suite, { hide = [] }: CheckOptions): string[] => [
  ...secrets,
  ...hide,
];

export const limitsOf = (suite: Suite): Limits => ({ ...DEFAULT_LIMITS, ...suite.limits });

/**
 * Runs `command` against the suite's cases, each in a temporary folder, and in a sandbox if the machine has one. A small
 * folder that has the program is copied there.
 */
export async function check(
  suite: Suite,
  command: readonly string[],
  options: CheckOptions = {},
): Promise<Report> {
  const secret = secretsOf(suite, options);
  const found = commandIn(resolve(options.cwd ?? "."), command, { ownFiles: suite.ownFiles, secret });
  return withConfinement(
    { ...found, passed: options.env },
    secret,
    options,
    async (confinement, confined) => ({
      ...(await checkCommand(suite, { ...found, confinement }, options)),
      confined,
    }),
  );
}

export async function checkCommand(suite: Suite, command: Command, options: CheckOptions): Promise<Report> {
  const seconds = options.timeout ?? suite.timeout ?? DEFAULT_SECONDS;
  const talks = suite.cases.some(
    ({ dialogue = [], referee, hearsStderr }) => dialogue.length > 1 || referee || hearsStderr,
  );
  if (talks && !options.pipes) sharedTerminals ??= terminals();
  const onTerminal = options.pipes ? undefined : await sharedTerminals;
  const candidate = {
    command: { ...command, passed: options.env, limits: limitsOf(suite) },
    seconds,
    onTerminal,
  };

  const notes = [...(suite.notes ?? [])];
  const program = command.typed ?? "";
  if (talks && !onTerminal)
    notes.push(
      `${options.pipes ? "" : "no terminal can be had here, so "}dialogues ran through pipes, which cannot tell whether a prompt came before its answer`,
    );
  if (isOurOwn(program))
    notes.push(
      `${program} on PATH is Pelikone's own program; to check yours, give its path, such as ./${program}`,
    );

  const trials = new Map<Case, Trial>();
  async function trialOf(testCase: Case): Promise<Trial> {
    const trial = trials.get(testCase) ?? (await runCase(testCase, candidate));
    trials.set(testCase, trial);
    const { proofs } = testCase;
    if (trial.failure || !proofs) return trial;
    for (const proof of suite.cases.filter(({ name }) => proofs.includes(name))) {
      if (!(await trialOf(proof)).failure) return trial;
    }
    const needed = proofs.length > 3 ? "a case that expects output" : proofs.join(" or ");
    return {
      ...trial,
      failure: {
        message: `doing nothing would pass this, so it counts only when the program passes ${needed}`,
      },
    };
  }
  return reportOn(suite, options, notes, trialOf);
}
