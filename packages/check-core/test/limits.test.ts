import { expect, test } from "vitest";
import { parseSuite } from "../src/index.ts";
import { folderOf, marksOf } from "./classes.ts";

async function resultOf(program, top, command = ["node", "{}"]) {
  const suite = parseSuite(`${top}\ncases: [{ name: a, dialogue: [contains: done] }]`);
  const { ann } = await marksOf(folderOf({ "ann/main": program }), command, suite, { pipes: false });
  return ann.cases[0];
}

// Each takes a bounded amount, so a limit that fails harms nothing.
test.runIf(process.platform === "linux").each([
  [
    "memory",
    128,
    'const kept = Buffer.alloc(2 ** 28, 1); setTimeout(() => console.log("done", kept[0]), 500)',
    "more memory than the limit of 128 MiB",
  ],
  [
    "fileSize",
    1,
    'require("fs").writeFileSync("f", Buffer.alloc(2 ** 21)); console.log("done")',
    "file larger than the limit of 1 MiB",
  ],
  [
    "processes",
    32,
    'for (let n = 0; n < 40; n++) require("child_process").spawn("sleep", ["1"]); process.on("exit", () => console.log("done"))',
    "than the limit of 32",
  ],
])("a suite can limit %s, and the feedback names it", async (kind, most, program, message) => {
  expect((await resultOf(program, `limits: { ${kind}: ${most} }`)).message).toContain(message);
  expect((await resultOf(program, "")).status).toBe("passed");
});

test.runIf(process.platform === "linux")(
  "the timeout is for the processor time of a whole dialogue",
  async () => {
    const steps = Array(4).fill('contains: "?", send: x').join(", ");
    const suite = parseSuite(`timeout: 1\ncases: [{ name: a, dialogue: [${steps}, contains: done] }]`);
    const program = `
    const { readSync, writeSync } = require("fs");
    for (let turn = 1; turn <= 4; turn++) {
      while (process.cpuUsage().user < turn * 600_000);
      writeSync(1, "?");
      readSync(0, Buffer.alloc(2));
    }
    writeSync(1, "done");`;
    const { ann } = await marksOf(folderOf({ "ann.cjs": program }), ["node", "{}"], suite, { pipes: false });
    expect(ann.cases[0].message).toContain("did not end within 1 s");
  },
);
