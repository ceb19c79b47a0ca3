#!/usr/bin/env node
import { print, runApp, safeJson, stdoutPaint, writeAtomically } from "@pelikone/cli-kit";
import { version } from "../package.json";
import type { Case } from "./case.ts";
import { junitReport } from "./report/junit.ts";
import { countsOf, type Result } from "./report/result.ts";
import { closingLine, resultLines } from "./report/text.ts";
import { HELP, type Request, requestOf } from "./request.ts";
import { runCase } from "./run-case.ts";

const MAX_STDERR_KEPT = 2000;

async function resultOf(testCase: Case, request: Request): Promise<Result> {
  const { name, about } = testCase;
  if (request.skipped.includes(name)) return { name, about, seconds: 0, status: "skipped" };
  const startedAt = Date.now();
  const { failure, setup, stderr } = await runCase(testCase, request.command, request.seconds);
  const timed = { name, about, seconds: (Date.now() - startedAt) / 1000 };
  if (!failure) return { ...timed, status: "passed" };
  return {
    ...timed,
    status: "failed",
    ...failure,
    ...setup,
    stderr: stderr.slice(-MAX_STDERR_KEPT),
    repeat: request.repeat(name),
  };
}

async function main(argv: string[]): Promise<number> {
  const request = requestOf(argv);
  const { game, cases, json, junit } = request;
  if (request.list) {
    const listed = cases.map(({ name, about }) => ({ name, about }));
    print(
      json
        ? safeJson({ game, cases: listed })
        : listed.map(({ name, about }) => name.padEnd(18) + about).join("\n"),
    );
    return 0;
  }
  // A run that is cut short, as by a closed stdout, has not passed.
  process.exitCode = 1;

  const results: Result[] = [];
  for (const testCase of cases) {
    const result = await resultOf(testCase, request);
    results.push(result);
    if (!json) print(...resultLines(result, stdoutPaint()));
  }
  const counts = countsOf(results);
  const ok = counts.failed === 0;
  print(json ? safeJson({ game, ok, ...counts, cases: results }) : closingLine(results));
  if (junit) writeAtomically(junit, junitReport(game, results));
  return ok ? 0 : 1;
}

runApp({ name: "pelikone-check", version, help: HELP, main });
