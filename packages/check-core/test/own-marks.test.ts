import { expect, test } from "vitest";
import { parseOwnMarks } from "../src/index.ts";

const read = (text) => parseOwnMarks(text, "own.yaml", 10);

test.each(["\n", "\r\n", "\r"])("own marks read alike with the line ending %j", (ending) => {
  const lines = ["007:", "  points: 4,5", "  comment: no", 'Bo: { comment: "Good, but late." }', ""];
  expect(read(lines.join(ending))).toEqual([
    { name: "007", points: 4.5, comment: "no" },
    { name: "Bo", comment: "Good, but late." },
  ]);
});

test("an empty file holds no marks", () => {
  expect(read("")).toEqual([]);
});

test.each([
  [
    "Ada: { points: 4 }\nBo: { points: 11 }",
    "own.yaml:2:1: Bo: the points are a number from 0 to 10; write lines like",
  ],
  ["Ada: { points: 4", /^own.yaml:1:\d+: .*; write lines like/],
  ["- Ada", "own.yaml:1:1: this is no list of names"],
  ["Ada: { points: 4 }\nAda: { points: 5 }", "own.yaml:2:1: Map keys must be unique"],
  ["Ada: { comment: “Good, but late.” }", "own.yaml:1:17: these are curly quotes"],
  ["Ada:\u00a0{ points: 4 }", "no-break spaces"],
])("a mistake in %j is named with its place", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
