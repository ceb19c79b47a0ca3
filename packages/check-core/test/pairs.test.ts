import { join } from "node:path";
import { hasSandbox } from "@pelikone/cli-kit/testing";
import { expect, test } from "vitest";
import { check, pairsSuite, parseSuite, stripSuite } from "../src/index.ts";
import { folderOf, resultsOf, zipOf } from "./classes.ts";

const FILES = {
  "sample/1.in": "a\r\nb",
  "sample/1.ans": "\ufeff4 \r\n\r\n",
  "secret/2.in": Buffer.from([0xff, 0, 0xe4]),
  "secret/2.out": "3",
  "input/input10.txt": "",
  "output/output10.txt": "0\n",
  "lonely.in": "",
  "README.md": "",
};
const COUNTS = ["sh", "-c", "echo $(wc -c); exit 3"];
const verdicts = ({ cases }) =>
  cases.map(({ name, status, hidden }) => `${name} ${status}${hidden ? " hidden" : ""}`);

test.each([
  ["folder", folderOf],
  ["zip", zipOf],
])("a %s of pairs is a suite, whose input goes byte for byte", async (_, make) => {
  const report = await check(await pairsSuite(await make(FILES)), COUNTS);
  expect(verdicts(report)).toEqual(["10 passed", "sample/1 passed", "secret/2 passed hidden"]);
  expect(report.notes).toEqual([expect.stringMatching(/lonely\.in has no partner/)]);
});

test("a suite takes in a folder, with points and a way of comparing, and its students' copy has no secret", async () => {
  const folder = folderOf({
    "t/a.in": "2\n",
    "t/a.out": "2.0\n",
    "t/hidden/b.in": "77\n",
    "t/hidden/b.out": "78\n",
  });
  const [yaml, name] = [
    "status: 0\ntests: [{ folder: t, points: 5, compare: numbers }]",
    join(folder, "s.yaml"),
  ];
  expect(await check(parseSuite(yaml, name), ["cat"])).toMatchObject({ points: 5, max: 10 });
  expect(await check(parseSuite(yaml, name), ["sh", "-c", "cat; exit 1"])).toMatchObject({ points: 0 });
  const stripped = stripSuite(yaml, name);
  expect(stripped).not.toContain("77");
  expect(await check(parseSuite(stripped), ["cat"])).toMatchObject({ points: 5, max: 5 });
});

test("a folder with no pair says so", async () => {
  await expect(pairsSuite(folderOf({ "a.in": "" }))).rejects.toThrow(/no pair.*a\.in has no partner/s);
});

test.runIf(hasSandbox())("a program cannot read the answers", async () => {
  const tests = folderOf({ "a.in": "", "a.out": "42\n" });
  const works = folderOf({ "cheat.sh": `cat ${tests}/a.out`, "fair.sh": "echo 42" });
  expect(
    await resultsOf(works, ["sh", "{}"], await pairsSuite(tests), { share: [join(tests, "..")] }),
  ).toEqual({ cheat: 0, fair: 1 });
});

test("a slip that YAML takes for an alias gets its line", () => {
  expect(() => parseSuite("cases:\n  - name: a\n    dialogue:\n      - contains: ***\n", "s.yaml")).toThrow(
    /^s\.yaml:4:19: .*quotes/,
  );
});
