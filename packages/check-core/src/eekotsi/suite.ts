import type { Case, Failure, Outcome, Setup, Suite } from "../case.ts";
import { CLOCK_SLACK_MS } from "../clock.ts";
import { lineFailure, linesOf } from "../difference.ts";
import { CASES, type EekotsiCase } from "./cases.ts";
import { fileFailure, outputFailure, stampOf, timeOf } from "./format.ts";
import { commandMessageFailure, fileMessageFailure } from "./messages.ts";
import { offsetIn } from "./zones.ts";

const FILE = "eekotsi.dat";
const NAME = "Kiki";

function filesOf({ before, unopenable }: EekotsiCase, now: number, zone: string | undefined): Setup["files"] {
  if (typeof before !== "object")
    return before === undefined ? {} : { [unopenable ? `${FILE}/inside` : FILE]: before };
  const { minutesAgo, values, name = NAME } = before;
  const then =
    now -
    CLOCK_SLACK_MS -
    (typeof minutesAgo === "number" ? minutesAgo : minutesAgo(now - CLOCK_SLACK_MS)) * 60_000;
  return { [FILE]: `${[stampOf(then + offsetIn(zone, then)), ...values.split(" "), name].join("\n")}\n` };
}

function setupOf(data: EekotsiCase, now: number): Setup {
  const zone = data.zone?.(now);
  return { files: filesOf(data, now, zone), runs: data.runs, input: "", ...(zone && { zone }) };
}

function stampFailure(saved: string, startedAt: number, endedAt: number): Failure | undefined {
  const [line = ""] = linesOf(saved);
  // A stamp drops the fraction of its second.
  if (timeOf(line) >= startedAt - CLOCK_SLACK_MS - 1000 && timeOf(line) <= endedAt + CLOCK_SLACK_MS)
    return undefined;
  return lineFailure(`line 0 of ${FILE} should be the time of this run`, `${stampOf(endedAt)}\n`, line);
}

function judge(data: EekotsiCase, outcome: Outcome, startedAt: number): Failure | undefined {
  const { stdout, first, read, endedAt } = outcome;
  const { before, after = [], named, refused, complains, copy } = data;
  if (typeof before === "string") return fileMessageFailure(outcome);
  const oldName = before?.name ?? NAME;
  const saved = read(FILE);
  const offset = offsetIn(data.zone?.(startedAt), startedAt);
  // The assignment names no zone. A program that keeps its file in UTC rightly reads our local time as another time.
  const keepsUtc = offset !== 0 && !stampFailure(saved ?? "", startedAt, endedAt);
  const shift = keepsUtc ? 0 : offset;
  const wrongFile = fileFailure(FILE, saved, {
    readings: keepsUtc && before ? [] : after,
    name: named === undefined ? oldName : named,
  });
  if (wrongFile || saved === undefined) return wrongFile;
  if (refused) return complains && commandMessageFailure(outcome, first);
  // A dead pet's file may keep the time of its death.
  const isDead = after.some((values) => values.includes("X"));
  return (
    (isDead ? undefined : stampFailure(saved, startedAt + shift, endedAt + shift)) ??
    outputFailure(stdout, saved) ??
    (copy && before ? fileFailure(copy, read(copy), { readings: [before.values], name: oldName }) : undefined)
  );
}

/** The virtual pet, worth 20 points. */
export function eekotsiSuite(): Suite {
  const cases = CASES.map(
    (data): Case => ({
      name: data.name,
      about: data.about,
      weight: 1,
      readsClock: true,
      ...(data.proofs && { proofs: data.proofs }),
      setup: (now) => setupOf(data, now),
      judge: (outcome, startedAt) => judge(data, outcome, startedAt),
    }),
  );
  return {
    name: "eekotsi",
    points: 20,
    cases,
    ownFiles: [FILE, ...new Set(CASES.flatMap(({ copy }) => copy ?? []))],
  };
}
