import { countsOf, type Result } from "./result.ts";
import { failureLines } from "./text.ts";

const escaped = (text: string): string =>
  text
    .replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, "\ufffd")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

function testcase(game: string, result: Result): string {
  const opening = `  <testcase classname="${game}" name="${result.name}" time="${result.seconds}"`;
  if (result.status !== "failed")
    return result.status === "passed" ? `${opening}/>` : `${opening}><skipped/></testcase>`;
  const failure = `<failure message="${escaped(result.message)}">${escaped(failureLines(result).join("\n"))}</failure>`;
  return `${opening}>${failure}</testcase>`;
}

export function junitReport(game: string, results: Result[]): string {
  const { failed, skipped } = countsOf(results);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuite name="${game}" tests="${results.length}" failures="${failed}" errors="0" skipped="${skipped}">`,
    ...results.map((result) => testcase(game, result)),
    "</testsuite>\n",
  ].join("\n");
}
