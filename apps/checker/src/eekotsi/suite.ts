import type { Case, Failure, Outcome, Setup } from "../case.ts";
import { CLOCK_SLACK_MS } from "../clock.ts";
import { lineFailure, linesOf } from "../difference.ts";
import { CASES, type EekotsiCase } from "./cases.ts";
import { fileFailure, outputFailure, stampOf, timeOf } from "./format.ts";

const FILE = "eekotsi.dat";
const NAME = "Kiki";

function setupOf({ before, runs }: EekotsiCase, now: number): Setup {
  if (typeof before !== "object")
    return { files: before === undefined ? {} : { [FILE]: before }, runs, input: "" };
  const stamp = stampOf(now - CLOCK_SLACK_MS - before.minutesAgo * 60_000);
  return {
    files: { [FILE]: `${[stamp, ...before.values.split(" "), before.name ?? NAME].join("\n")}\n` },
    runs,
    input: "",
  };
}

function stampFailure(saved: string, startedAt: number, endedAt: number): Failure | undefined {
  const [line = ""] = linesOf(saved);
  // A stamp drops the fraction of its second.
  if (timeOf(line) >= startedAt - CLOCK_SLACK_MS - 1000 && timeOf(line) <= endedAt + CLOCK_SLACK_MS)
    return undefined;
  return lineFailure(`line 0 of ${FILE} should be the time of this run`, `${stampOf(endedAt)}\n`, line);
}

function judge(
  data: EekotsiCase,
  { stdout, read, endedAt }: Outcome,
  startedAt: number,
): Failure | undefined {
  const { before, after = [], named, refused, copy } = data;
  // The assignment asks only for an error, and does not say where it goes.
  if (typeof before === "string") return undefined;
  const oldName = before?.name ?? NAME;
  const saved = read(FILE);
  const wrongFile = fileFailure(FILE, saved, {
    readings: after,
    name: named === undefined ? oldName : named,
  });
  if (wrongFile || saved === undefined || refused) return wrongFile;
  // A dead pet's file may keep the time of its death.
  const isDead = after.some((values) => values.includes("X"));
  return (
    (isDead ? undefined : stampFailure(saved, startedAt, endedAt)) ??
    outputFailure(stdout, saved) ??
    (copy && before ? fileFailure(copy, read(copy), { readings: [before.values], name: oldName }) : undefined)
  );
}

export function eekotsiSuite(): Case[] {
  return CASES.map((data) => ({
    name: data.name,
    about: data.about,
    readsClock: true,
    setup: (now) => setupOf(data, now),
    judge: (outcome, startedAt) => judge(data, outcome, startedAt),
  }));
}
