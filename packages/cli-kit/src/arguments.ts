import { UsageError } from "./errors.ts";
import { inLanguage } from "./language.ts";
import { quote } from "./text.ts";

/** What an option takes: nothing, a value, maybe a value, many values, or maybe one of these words. */
type Takes = "flag" | "value" | "optional" | "many" | readonly string[];

export interface Arguments<Name extends string> {
  /** A flag, or an option given without its optional value, holds `true`. */
  options: Partial<Record<Name, string | true>>;
  /** Every value of the "many" options. */
  lists: Partial<Record<Name, string[]>>;
  positionals: string[];
  problems: { argument: string; message: string }[];
}

export function needsValue(name: string): string {
  return `${name} ${inLanguage("needs a value", "tarvitsee arvon")}`;
}

function splitAttachedValue(word: string): [name: string, value: string | undefined] {
  if (!word.startsWith("--")) return [word.slice(0, 2), word.slice(2) || undefined];
  const equals = word.indexOf("=");
  return equals < 0 ? [word, undefined] : [word.slice(0, equals), word.slice(equals + 1)];
}

/** Sorts a command line, collecting its problems. A value may start with a dash, as in `--seed -14`. */
export function scanArguments<Name extends string>(
  argv: readonly string[],
  spec: Record<Name, Takes>,
): Arguments<Name> {
  const found: Arguments<Name> = { options: {}, lists: {}, positionals: [], problems: [] };
  const words = [...argv];
  const isKnown = (name: string): name is Name => Object.hasOwn(spec, name);

  function takeValue(takes: Takes): string | undefined {
    const next = words[0];
    if (next === undefined || takes === "flag") return undefined;
    if (typeof takes !== "string") return takes.includes(next) ? words.shift() : undefined;
    if (next === "--" && words.length > 1) return words.splice(0, 2)[1];
    const isLongOption = next.startsWith("--") && isKnown(splitAttachedValue(next)[0]);
    return isLongOption || (takes === "optional" && next.startsWith("-")) ? undefined : words.shift();
  }

  function takeOption(word: string): string | undefined {
    const [name, attached] = splitAttachedValue(word);
    if (!isKnown(name)) return `${inLanguage("unknown option", "tuntematon valitsin")} ${quote(word)}`;
    const takes: Takes = spec[name];
    const value = attached ?? takeValue(takes);
    if (takes === "flag" && value !== undefined)
      return `${name} ${inLanguage("takes no value", "ei ota arvoa")}`;
    if ((takes === "value" || takes === "many") && value === undefined) return needsValue(name);
    if (takes === "many") found.lists[name] = [...(found.lists[name] ?? []), String(value)];
    else if (name in found.options) return `${name} ${inLanguage("is given twice", "on annettu kahdesti")}`;
    else found.options[name] = value ?? true;
    return undefined;
  }

  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === "--") found.positionals.push(...words.splice(0));
    else if (word === "-" || !word.startsWith("-")) found.positionals.push(word);
    else {
      const message = takeOption(word);
      if (message) found.problems.push({ argument: word, message });
    }
  }
  return found;
}

/** Sorts a command line; the first problem is a usage error. */
export function parseArguments<Name extends string>(
  argv: readonly string[],
  spec: Record<Name, Takes>,
  maxPositionals = 0,
): Arguments<Name> {
  const found = scanArguments(argv, spec);
  if (found.problems[0]) throw new UsageError(found.problems[0].message);
  const extra = found.positionals[maxPositionals];
  if (extra !== undefined) throw new UsageError(`unexpected argument ${quote(extra)}`);
  return found;
}
