import { CliError, type Given, quote, readInput, textOption, UsageError } from "@pelikone/cli-kit";
import { checkRules, DEFAULT_RULES, type Rules } from "@pelikone/combat-engine";
import { parseJson } from "./json.ts";

export const POLICIES = ["reckless", "steady", "best"] as const;
export type PolicyName = (typeof POLICIES)[number];

export const SEED: RegExp = /^[+-]?\d{1,100}$/;
const MAX_RULES_BYTES = 2 ** 16;

/** The given seed, or a fresh one. It is a number, since seedrandom gives the strings "11" and "111" one stream. */
export function seedOption(given: Given): bigint {
  if (typeof given !== "string") return BigInt(Math.floor(Math.random() * 1e9));
  if (SEED.test(given)) return BigInt(given);
  throw new UsageError(`--seed takes a whole number of up to 100 digits, not ${quote(given)}`);
}

export function rulesOption(given: Given): Rules {
  const path = textOption("--rules", given);
  if (path === undefined) return DEFAULT_RULES;
  const checked = checkRules(parseJson(readInput(path, MAX_RULES_BYTES), path));
  if (checked.ok) return checked.rules;
  throw new CliError(
    `${path}: ${checked.errors
      .slice(0, 5)
      .map(({ message }) => message)
      .join("; ")}`,
  );
}

export function required(what: string, given: string | undefined): string {
  if (!given) throw new UsageError(`name ${what}`);
  return given;
}
