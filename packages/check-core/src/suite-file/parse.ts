import { dirname, resolve } from "node:path";
import { quote } from "@pelikone/cli-kit";
import type { Suite } from "../case.ts";
import { readSuiteText } from "./read.ts";
import { needsWork, toCase } from "./to-case.ts";

/**
 * Reads a suite file's text. A mistake throws a CheckError that starts with `fileName`, the line and the column. A judge runs
 * in the folder of that name.
 */
export function parseSuite(text: string, fileName = "suite.yaml"): Suite {
  const { data, notes, errorAt } = readSuiteText(text, fileName);
  const { name = fileName.replace(/^.*[\\/]|\.ya?ml$/g, ""), timeout, limits, program, cases } = data;
  const twice = cases.findIndex(
    (entry, index) => cases.findIndex((other) => other.name === entry.name) < index,
  );
  if (twice >= 0)
    throw errorAt(["cases", twice, "name"], `two cases are named ${quote(cases[twice]?.name ?? "")}`);
  const proofs = cases.filter(needsWork).map((entry) => entry.name);
  if (proofs.length === 0)
    throw errorAt(["cases"], "no case expects any output or file, so a program that does nothing would pass");
  const ownFiles = [
    ...new Set(cases.flatMap(({ files, after }) => [...Object.keys(files), ...Object.keys(after)])),
  ];
  const folder = dirname(resolve(fileName));
  return {
    name,
    ...(timeout && { timeout }),
    ...(limits && { limits }),
    file: resolve(fileName),
    ...(notes.length > 0 && { notes }),
    ...(program && { program }),
    ...(ownFiles.length > 0 && { ownFiles }),
    cases: cases.map((entry) => ({ ...toCase(entry, data, folder), ...(!needsWork(entry) && { proofs }) })),
  };
}
