import { statSync } from "node:fs";
import { MAX_ADVENTURE_BYTES, type ParsedAdventure, parseAdventure } from "@pelikone/adventure-parser";
import { CliError, counted, noPaint, readInput, writeError } from "@pelikone/cli-kit";
import type { Adventure } from "@pelikone/combat-engine";
import { problemLines } from "../view/problem.ts";
import { BUILT_IN } from "./built-in.ts";

const ERRORS_SHOWN = 3;

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Reads a file or, where there is none of that name, a built-in adventure. */
export function readAdventure(name: string): ParsedAdventure {
  const builtIn = BUILT_IN.find((each) => each.name === name.toLowerCase().replace(/\.adv$/, ""));
  return parseAdventure(builtIn && !isFile(name) ? builtIn.text : readInput(name, MAX_ADVENTURE_BYTES));
}

/** An adventure to play or solve. A broken one shows its first errors and throws. */
export function loadAdventure(name: string): Adventure {
  const parsed = readAdventure(name);
  if (parsed.ok) return parsed.adventure;
  for (const error of parsed.errors.slice(0, ERRORS_SHOWN)) {
    writeError(`${problemLines(name, { ...error, severity: "error" }, noPaint).join("\n")}\n`);
  }
  const more = parsed.errors.length > ERRORS_SHOWN ? '; "opigs check" lists them' : "";
  throw new CliError(`${name} has ${counted(parsed.errors.length, "error")}${more}`);
}
