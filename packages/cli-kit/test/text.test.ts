import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lineReader, printable, safeJson, shellWord } from "../src/index.ts";

async function linesOf(chunks) {
  const readLine = lineReader(async () => chunks.shift());
  const lines = [];
  for (let line = await readLine(); line !== undefined; line = await readLine()) lines.push(line);
  return lines;
}

test("no line is lost, wherever the input is cut", async () => {
  const bytes = Buffer.from("\ufeffyksi\r\n\nkäksi 🐾\nlast");
  for (let cut = 1; cut < bytes.length; cut++) {
    expect(await linesOf([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual([
      "yksi",
      "",
      "käksi 🐾",
      "last",
    ]);
  }
});

test.each(["a\tb", "it's", "a\n", "\x1b[2J \u202e$x", ""])(
  "a shell reads the printed word for %j back",
  (text) => {
    const printed = printable(shellWord(text));
    expect(execFileSync("bash", ["-c", `printf %s ${printed}`], { encoding: "utf8" })).toBe(text);
  },
);

test("an endless line is refused", async () => {
  const readLine = lineReader(async () => Buffer.alloc(65_536, "a"));
  await expect(readLine()).rejects.toThrow("input line 1 is longer than 100000 characters");
});

test("control characters never reach a terminal", () => {
  expect(printable("a\x1b[2J\x9b\u202e\tä")).toBe("a\ufffd[2J\ufffd\ufffd ä");
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("a", "\n", "\x1b", "\x7f", "\x9b", "\u2028") }), (text) => {
      expect(safeJson(text)).toMatch(/^[ -~]*$/);
      expect(JSON.parse(safeJson(text))).toBe(text);
    }),
  );
});
