import { isUtf8 } from "node:buffer";
import { basename, dirname, join } from "node:path";
import { stringify } from "yaml";
import { CheckError } from "../check-error.ts";
import { parseSuite, takenIn } from "./parse.ts";
import { readSuiteText } from "./read.ts";

/** Quotes show every space and newline, and an editor cannot trim them. */
export const suiteYaml = (suite: object): string =>
  stringify(suite, {
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
  });

/** The students' copy of a suite: no hidden case, and no comment or unused anchor, since those may tell of one. Pairs are written out in it, and a file of unit tests is named. */
export function stripSuite(text: string, fileName = "suite.yaml"): string {
  const read = readSuiteText(text, fileName);
  const { tests: _, cases: own = [], ...written } = read.written;
  const taken = takenIn(read, fileName);
  function textOf(bytes: Uint8Array, what: string): string {
    if (!isUtf8(bytes))
      throw new CheckError(`${fileName}: ${what} is not UTF-8 text, so YAML cannot hold it`);
    return Buffer.from(bytes).toString();
  }
  const pairs = taken
    .flatMap(({ entries }) => entries)
    .flatMap(({ pair, about, args, files, after, hidden, data = [], ...entry }) => {
      if (!pair || hidden) return [];
      const given = data.map(({ path, bytes }) => [path.join("/"), textOf(bytes, path.join("/"))]);
      return {
        ...entry,
        ...(args.length > 0 && { args }),
        ...(given.length > 0 && { files: Object.fromEntries(given.toReversed()) }),
        stdin: textOf(pair.input, `the input of ${pair.name}`),
        status: entry.status ?? "any",
      };
    });
  const cases = [...own.filter((_, index) => !read.data.cases[index]?.hidden), ...pairs];
  const tests = read.data.tests.filter(({ file, hidden }) => file && !hidden);
  if (cases.length + tests.length === 0)
    throw new CheckError(`${fileName}: every case is hidden, so nothing is left for the students`);
  const { timeout, limits } = taken.find((each) => each.limits) ?? {};
  const yaml = suiteYaml({
    ...{ timeout: timeout && Math.max(1, timeout), limits, ...written },
    ...(tests.length > 0 && { tests }),
    cases,
  });
  parseSuite(yaml, join(dirname(fileName), `the students' copy of ${basename(fileName)}`));
  return yaml;
}
