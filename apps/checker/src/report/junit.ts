import { failureLines, type Report, type Result } from "@pelikone/check-core";
import { escaped } from "./escape.ts";
import { repeatLines } from "./text.ts";

function testcase(suite: string, result: Result & { repeat?: string }): string {
  const opening = `  <testcase classname="${escaped(suite)}" name="${escaped(result.name)}" time="${result.seconds}"`;
  if (result.status !== "failed")
    return result.status === "passed" ? `${opening}/>` : `${opening}><skipped/></testcase>`;
  const lines = [...failureLines(result), ...repeatLines(result, result.repeat)];
  return `${opening}><failure message="${escaped(result.message)}">${escaped(lines.join("\n"))}</failure></testcase>`;
}

export function junitSuite(name: string, { cases, failed, skipped }: Report): string {
  const time = cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  return [
    `<testsuite name="${escaped(name)}" tests="${cases.length}" failures="${failed}" errors="0" skipped="${skipped}" time="${time}">`,
    ...cases.map((result) => testcase(name, result)),
    "</testsuite>",
  ].join("\n");
}

export function junitReport(suites: string[], wrapper?: string): string {
  const body = wrapper ? [`<${wrapper}>`, ...suites, `</${wrapper}>`] : suites;
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...body, ""].join("\n");
}
