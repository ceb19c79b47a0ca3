import { fstatSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { ifPossible, UsageError } from "./errors.ts";
import { realTarget } from "./paths.ts";

/** The same for every name of one file, through links and in any letter case, and also before it exists. */
export function identityOf(path: string): string {
  const found = ifPossible(() => statSync(path, { bigint: true }));
  return found ? `${found.dev} ${found.ino}` : (ifPossible(() => realTarget(path)) ?? resolve(path));
}

const identityOfStdin = (): string | undefined =>
  ifPossible(() => {
    const { dev, ino } = fstatSync(0, { bigint: true });
    return `${dev} ${ino}`;
  });

/** Refuses outputs, given by their options, that would replace an input or each other. */
export function refuseToOverwrite(
  outputs: Record<string, string | undefined>,
  inputs: readonly string[],
): void {
  const taken = new Map(
    inputs.map((path) => [path === "-" ? identityOfStdin() : identityOf(path), `the input ${path}`]),
  );
  for (const [option, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    const other = taken.get(identityOf(path));
    if (other) throw new UsageError(`${option} ${path} would overwrite ${other}`);
    taken.set(identityOf(path), `the file of ${option}`);
  }
}
