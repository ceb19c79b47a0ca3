import { needsValue } from "./arguments.ts";
import { UsageError } from "./errors.ts";
import { inLanguage } from "./language.ts";
import { quote } from "./text.ts";

/** An option as it was given: with a value, alone, or not at all. */
export type Given = string | true | undefined;

export function textOption(name: string, given: Given): string | undefined {
  if (given === "") throw new UsageError(needsValue(name));
  return given === true ? undefined : given;
}

/** "--max takes a number, not "x"". */
export function notTaken(name: string, wanted: string, given: string): string {
  return inLanguage(
    `${name} takes ${wanted}, not ${quote(given)}`,
    `${name}: anna ${wanted}, ei ${quote(given)}`,
  );
}

export function choiceOption<T extends string>(
  name: string,
  given: Given,
  choices: readonly T[],
): T | undefined {
  if (typeof given !== "string") return undefined;
  const choice = choices.find((candidate) => candidate === given);
  if (choice) return choice;
  const list = `${choices.slice(0, -1).join(", ")} ${inLanguage("or", "tai")} ${choices.at(-1)}`;
  throw new UsageError(notTaken(name, list, given));
}

export function integerOption(name: string, given: Given, min: number, max: number): number | undefined {
  if (typeof given !== "string") return undefined;
  const value = /^\+?\d+$/.test(given) ? Number(given) : Number.NaN;
  if (value >= min && value <= max) return value;
  const wanted = inLanguage(`a whole number from ${min} to ${max}`, `kokonaisluku väliltä ${min}-${max}`);
  throw new UsageError(notTaken(name, wanted, given));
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
