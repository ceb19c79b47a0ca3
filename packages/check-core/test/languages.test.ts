import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { parseSuite } from "../src/index.ts";
import { folderOf, HELLO, marksOf, RIGHT, resultsOf } from "./classes.ts";

const has = (tool) => spawnSync("sh", ["-c", `command -v ${tool}`]).status === 0;
const alone = (files) =>
  folderOf(Object.fromEntries(Object.entries(files).map(([path, text]) => [`ann/${path}`, text])));
const C_MAIN = '#include <stdio.h>\n#include "word.h"\nint main(void) { puts(word()); }\n';

const WORKS = [
  ["node", { "main.js": 'console.log(require("./word.js"))', "word.js": 'module.exports = "hello"' }],
  [
    "python3",
    {
      "diary.py": "import word\nprint(word.IT)\n",
      "word.py": 'IT = "hello"\n',
      "test_diary.py": "assert False\n",
    },
  ],
  ["python3", { "src/app.py": 'print(open("word.txt").read())\n', "src/word.txt": "hello", "notes.txt": "" }],
  [
    "gcc",
    {
      "main.c": C_MAIN,
      "word.h": "const char *word(void);\n",
      "word.c": '/* main() { */\nconst char *word(void) { return "hello"; }\n',
    },
  ],
  ["g++", { "a b.cpp": '#include <iostream>\nint main() { std::cout << "hello\\n"; }\n' }],
  [
    "javac",
    {
      "src/fi/task/App.java":
        "package fi.task;\npublic class App { public static void main(String[] a) { System.out.println(Word.IT); } }\n",
      "src/fi/task/Word.java": 'package fi.task;\nclass Word { static String IT = "hello"; }\n',
    },
  ],
];
for (const [tool, files] of WORKS)
  test.runIf(has(tool))(`the program is found among ${Object.keys(files).join(", ")}`, async () => {
    expect(await resultsOf(alone({ ...files, "README.md": "# Mine" }), [])).toEqual({ ann: 1 });
  });

const TWO = { "new.js": 'console.log("hello")', "old.js": 'console.log("bye")' };

test.each([[[]], [["node", "{}"]]])(
  "with the command %j, two candidates are no mark until the suite names one",
  async (command) => {
    expect((await resultsOf(alone(TWO), command)).ann).toContain(
      "2 files could be the program: new.js, old.js",
    );
    expect(await resultsOf(alone(TWO), command, { ...HELLO, program: "NEW" })).toEqual({ ann: 1 });
  },
);

test("work with no program says what it has", async () => {
  expect(await resultsOf(alone({ "essay.pdf": "%PDF" }), [])).toEqual({
    ann: "no program was found among essay.pdf",
  });
});

test("a missing compiler is no mark, and a failed build is one", async () => {
  const path = process.env.PATH;
  process.env.PATH = folderOf({});
  const results = await resultsOf(alone({ "main.c": "int main(void) {}" }), [], HELLO, {
    unconfined: true,
  }).finally(() => {
    process.env.PATH = path;
  });
  expect(results).toEqual({ ann: "main.c needs gcc, which is not installed here" });
  const { ann } = await marksOf(alone({ "main.sh": RIGHT }), ["sh", "{}"], HELLO, {
    build: "echo no >&2; exit 1",
  });
  expect([ann.points, ann.couldNotRun, ann.problem]).toEqual([0, undefined, "the build failed\nno"]);
});

test("a mistyped command grades nobody", async () => {
  await expect(marksOf(alone(TWO), ["pyhton3", "{}"])).rejects.toThrow("there is no command pyhton3");
  await expect(marksOf(alone(TWO), ["./prog"], HELLO, { build: "gccc x.c" })).rejects.toThrow(
    "no command gccc",
  );
});

test.runIf(has("gcc"))("argv[0] is what was typed", async () => {
  const suite = parseSuite('cases: [{ name: a, dialogue: [{ expect: "./prog\\n" }] }]', "a.yaml");
  const work = alone({ "main.c": "#include <stdio.h>\nint main(int n, char **v) { puts(v[0]); }\n" });
  expect(await resultsOf(work, ["./prog"], suite, { build: "gcc -o prog {}" })).toEqual({ ann: 1 });
});

test.runIf(has("javac"))("a Java program may make a new Scanner for each line", async () => {
  const suite = parseSuite(
    'cases: [{ name: a, dialogue: [{ expect: "? " }, { send: "2" }, { expect: "? " }, { send: "3" }, { expect: "5\\n" }] }]',
    "a.yaml",
  );
  const source = `public class Sum {
    static int ask() { System.out.print("? "); return new java.util.Scanner(System.in).nextInt(); }
    public static void main(String[] a) { System.out.println(ask() + ask()); }
  }`;
  const canvas = folderOf({ "ann_1_901_Sum-1.java": source });
  expect(await resultsOf(canvas, [], suite, { pipes: false })).toEqual({ ann: 1 });
});
