import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseSuite } from "../src/index.ts";
import { folderOf, marksOf, RIGHT, resultsOf, WRONG, zipOf, zipped } from "./classes.ts";

describe.each([
  ["a folder", folderOf],
  ["a zip", zipOf],
])("a class in %s", (_, classOf) => {
  test("from each version of Moodle has one student for each person", async () => {
    const marks = await marksOf(
      await classOf({
        "Aino Ä_11_assignsubmission_file_main.sh": ". ./part.txt\n",
        "Aino Ä_11_assignsubmission_file_part.txt": RIGHT,
        "Bo B_12_assignsubmission_file_/main.sh": WRONG,
        "Bo B_12_assignsubmission_onlinetext/onlinetext.html": "<p>sorry</p>",
        "Bo B_13_assignsubmission_file/main.sh": RIGHT,
        "Participant_14_assignsubmission_onlinetext/onlinetext.html": "<p>ill</p>",
      }),
    );
    expect(
      Object.values(marks).map(({ student, origin, points, problem }) => [
        student,
        origin.id,
        points,
        problem,
      ]),
    ).toEqual([
      ["Aino Ä", "11", 1, undefined],
      ["Bo B 12", "12", 0, undefined],
      ["Bo B 13", "13", 1, undefined],
      ["Participant", "14", 0, "no file was handed in"],
    ]);
  });

  test("from Canvas gets its files' names back, except a student's own part-1", async () => {
    const path = await classOf({
      "aa_1_901_main-2.sh": "cat words.txt\n",
      "aa_1_902_words-1.txt": "hello\n",
      "aa_1_text.html": "hi",
      "bb_LATE_2_903_main.sh": "cat part-1.txt\n",
      "bb_LATE_2_904_part-1.txt": "hello\n",
      "LATE_anon_x7Yz_905_main.sh": WRONG,
    });
    expect(await resultsOf(path, ["sh", "main.sh"])).toEqual({ aa: 1, bb: 1, anon: 0 });
  });

  test("has zips opened, wrappers looked through, and junk left out", async () => {
    const path = await classOf({
      "ann.zip": await zipped({
        "task/task/main.sh": RIGHT,
        "task/README.md": "",
        "__MACOSX/task/._main.sh": "x",
      }),
      "bo/outer.zip": await zipped({ "inner.zip": await zipped({ "main.sh": RIGHT }) }),
      "cy/.git/hooks/hook.sh": WRONG,
      "cy/env/pyvenv.cfg": "",
      "cy/env/bin/activate.sh": WRONG,
      "cy/.venv/large": Buffer.alloc(65 * 2 ** 20),
      "cy/main.sh": RIGHT,
      "desktop.ini": "",
      "__MACOSX/._ann.zip": "",
    });
    expect(await resultsOf(path)).toEqual({ ann: 1, bo: 1, cy: 1 });
  });

  test("refuses a bad zip for its student alone", async () => {
    const escaping = await zipped({ "AA/BB/out.sh": RIGHT });
    let nested = await zipped({ "main.sh": RIGHT });
    for (let depth = 0; depth < 3; depth++) nested = await zipped({ "in.zip": nested });
    const path = await classOf({
      "cut.zip": (await zipped({ "main.sh": RIGHT })).subarray(0, 40),
      "deep.zip": await zipped({ [`${"d/".repeat(32)}main.sh`]: RIGHT }),
      "escape.zip": Buffer.from(escaping.toString("latin1").replaceAll("AA/BB", "../.."), "latin1"),
      "fine.sh": RIGHT,
      "large.zip": await zipped({ zeros: Buffer.alloc(65 * 2 ** 20) }),
      "locked.zip": await zipped({ "main.sh": RIGHT }, { password: "secret" }),
      "nested.zip": nested,
    });
    expect(await resultsOf(path)).toEqual({
      cut: expect.stringContaining("cut.zip cannot be read as a zip"),
      deep: "the work has folders deeper than the limit of 32",
      escape: "the path ../../out.sh in escape.zip leads out of its folder",
      fine: 1,
      large: "the work is larger than the limit of 64 MiB",
      locked: "main.sh cannot be unpacked: it has a password",
      nested: "the work has zips inside each other deeper than the limit of 3",
    });
  });
});

test("a class zipped by its folder is the same class", async () => {
  expect(await resultsOf(await zipOf({ "week1/a.sh": RIGHT, "week1/b.sh": WRONG }))).toEqual({ a: 1, b: 0 });
});

test("a zip that understates a file's size cannot pass the limit", async () => {
  const zip = await zipped({ "main.sh": Buffer.alloc(2 ** 22, "#") }, { dataDescriptor: false });
  zip.writeUInt32LE(10, 22);
  zip.writeUInt32LE(10, zip.indexOf("PK\x01\x02") + 24);
  expect((await resultsOf(folderOf({ "liar.zip": zip }))).liar).toContain("main.sh cannot be unpacked");
});

test("a path of the class's zip cannot lead out", async () => {
  const zip = await zipped({ "ann/AA/BB/out.sh": RIGHT, "bo/main.sh": RIGHT });
  const path = join(
    folderOf({ "c.zip": Buffer.from(zip.toString("latin1").replaceAll("AA/BB", "../.."), "latin1") }),
    "c.zip",
  );
  expect(await resultsOf(path)).toEqual({ ann: expect.stringContaining("leads out"), bo: 1 });
  expect(readdirSync(dirname(path))).toEqual(["c.zip"]);
});

test.runIf(process.platform === "linux")("a file's name need not be UTF-8", async () => {
  const folder = folderOf({});
  writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), Buffer.from("Väinö.sh", "latin1")]), RIGHT);
  expect(await resultsOf(folder)).toEqual({ Väinö: 1 });
});

test("every case starts from a clean copy, with the data that was handed in", async () => {
  const suite = parseSuite(
    'cases: [{ name: a, dialogue: &d [{ expect: "hello\\n" }] }, { name: b, dialogue: *d }]',
    "twice.yaml",
  );
  const folder = folderOf({
    "ann/main.sh": 'here=$(dirname "$0"); cat data.txt; echo more >> "$here/data.txt"; touch "$here/left"\n',
    "ann/data.txt": "hello\n",
  });
  expect(await resultsOf(folder, ["sh", "{}"], suite)).toEqual({ ann: 2 });
  expect(existsSync(join(folder, "ann/left"))).toBe(false);
});
