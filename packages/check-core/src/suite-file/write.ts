import { stringify } from "yaml";
import { CheckError } from "../check-error.ts";
import { parseSuite } from "./parse.ts";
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

/** The students' copy of a suite: no hidden case, and no comment or unused anchor, since those may tell of one. */
export function stripSuite(text: string, fileName = "suite.yaml"): string {
  const { written, data } = readSuiteText(text, fileName);
  const cases = written.cases.filter((_, index) => !data.cases[index]?.hidden);
  if (cases.length === 0)
    throw new CheckError(`${fileName}: every case is hidden, so nothing is left for the students`);
  const yaml = suiteYaml({ ...written, cases });
  parseSuite(yaml, `the students' copy of ${fileName}`);
  return yaml;
}
