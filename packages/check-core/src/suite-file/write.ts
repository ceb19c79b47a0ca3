import { isUtf8 } from "node:buffer";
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

/** The students' copy of a suite: no hidden case, and no comment or unused anchor, since those may tell of one. Pairs are written out in it. */
export function stripSuite(text: string, fileName = "suite.yaml"): string {
  const read = readSuiteText(text, fileName);
  const { tests: _, cases: own = [], ...written } = read.written;
  const shown = takenIn(read, fileName).entries.filter(({ hidden }) => !hidden);
  const cases = [
    ...own.filter((_, index) => !read.data.cases[index]?.hidden),
    ...shown.map(({ pair, about, args, files, after, hidden, ...entry }) => {
      if (!isUtf8(pair.input))
        throw new CheckError(
          `${fileName}: the input of ${pair.name} is not UTF-8 text, so YAML cannot hold it`,
        );
      return {
        ...entry,
        stdin: Buffer.from(pair.input).toString(),
        status: entry.status ?? read.data.status ?? "any",
      };
    }),
  ];
  if (cases.length === 0)
    throw new CheckError(`${fileName}: every case is hidden, so nothing is left for the students`);
  const yaml = suiteYaml({ ...written, cases });
  parseSuite(yaml, `the students' copy of ${fileName}`);
  return yaml;
}
