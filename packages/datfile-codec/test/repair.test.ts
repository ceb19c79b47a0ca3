import { describe, expect, test } from "vitest";
import { formatDatfile, parseDatfile, repairDatfile } from "../src/index.ts";
import { format1, now, plain, textOf } from "./fixtures.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");

describe.each([
  ["plain", plain],
  ["format 1", format1],
])("a %s file", (_name, sound) => {
  test.each([
    ["CRLF", sound.replaceAll("\n", "\r\n"), "line-ending", 1],
    ["CR", sound.replaceAll("\n", "\r"), "line-ending", 1],
    ["LF CR", sound.replaceAll("\n", "\n\r"), "line-ending", 2],
    ["a BOM", `\ufeff${sound}`, "encoding", 1],
    ["UTF-16LE", utf16(`\ufeff${sound}`), "encoding", 1],
    ["UTF-16BE, unmarked", utf16(sound).swap16(), "encoding", 1],
    ["stray spaces", sound.replace(/\n(?!pelikone-format)/g, " \t\n"), "stray-space", 1],
    ["a blank first line", `\n${sound}`, "blank-line", 1],
    ["a blank line before the name", sound.replace(/\n(?=[KM])/, "\n\n"), "blank-line", 5],
  ])("with %s is refused, then mended", (_form, input, code, line) => {
    expect(parseDatfile(input).errors[0]).toMatchObject({ code, line });
    const { record, changes } = repairDatfile(input, now);
    expect(textOf(formatDatfile(record))).toBe(sound);
    expect(changes).not.toEqual([]);
  });

  test("that is sound needs no change", () => {
    expect(repairDatfile(sound, now)).toEqual({ ...parseDatfile(sound), changes: [] });
  });
});

test("each change is named", () => {
  expect(parseDatfile(plain.trim()).errors).toMatchObject([{ code: "no-last-newline", line: 5, column: 5 }]);
  expect(repairDatfile(plain.trim().replace("+2", "-x"), now)).toMatchObject({
    record: { food: -10 },
    changes: ["added the last newline", "line 3: changed x to X"],
  });
});

test("what stays broken is named by its line in the original", () => {
  expect(repairDatfile(`\n\n${plain.replace("+2", "two")}`, now).errors).toMatchObject([{ line: 5 }]);
});

test("a time in the future comes back to now, with the hour in progress", () => {
  expect(repairDatfile(plain.replace("2007", "9999"), now).record.stamp).toEqual(now.stamp);
  const { record } = repairDatfile(format1.replaceAll("2026", "2126"), now);
  expect(record.clock).toMatchObject({
    hours: 54,
    seenAt: now.instant,
    hourEndedAt: now.instant - 30 * 60_000,
  });
});
