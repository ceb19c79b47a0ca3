import { UsageError } from "./errors.ts";
import { quote } from "./text.ts";

/** An option as it was given: with a value, alone, or not at all. */
export type Given = string | true | undefined;

export function textOption(name: string, given: Given): string | undefined {
  if (given === "") throw new UsageError(`${name} needs a value`);
  return given === true ? undefined : given;
}

export function choiceOption<T extends string>(
  name: string,
  given: Given,
  choices: readonly T[],
): T | undefined {
  if (typeof given !== "string") return undefined;
  const choice = choices.find((candidate) => candidate === given);
  if (choice) return choice;
  const list = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  throw new UsageError(`${name} takes ${list}, not ${quote(given)}`);
}

export function integerOption(name: string, given: Given, min: number, max: number): number | undefined {
  if (typeof given !== "string") return undefined;
  const value = /^\+?\d+$/.test(given) ? Number(given) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new UsageError(`${name} takes a whole number from ${min} to ${max}, not ${quote(given)}`);
}

const LANGUAGES = ["fi", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** `--lang`, else PELIKONE_LANG, else Finnish. */
export function languageOption(given: Given): Language {
  return (
    choiceOption("--lang", given, LANGUAGES) ??
    choiceOption("PELIKONE_LANG", process.env.PELIKONE_LANG || undefined, LANGUAGES) ??
    "fi"
  );
}
