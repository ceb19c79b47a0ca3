import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDatfile, parseDatfile, repairDatfile } from "../src/index.ts";
import { format1, now, plain, textOf } from "./fixtures.ts";

test("the assignment's Kiki", () => {
  const stamp = { year: 2007, month: 11, day: 27, hour: 13, minute: 24, second: 15 };
  const record = { stamp, happiness: 4, food: 2, sleep: 1, name: "Kiki", onHoliday: false, otherLines: [] };
  expect(parseDatfile(plain)).toEqual({ ok: true, record });
  expect(textOf(formatDatfile(record))).toBe(plain);
});

test("format version 1 opens whole and is written back the same", () => {
  const { record, warning } = parseDatfile(format1);
  const at = (hour, minute) => Date.UTC(2026, 11, 25, hour, minute);
  expect(warning).toBeUndefined();
  expect(record).toMatchObject({ name: "Möykky", onHoliday: true, otherLines: ["weight=12"] });
  expect(record.clock).toEqual({
    hours: 54,
    hourEndedAt: at(10, 0),
    seenAt: at(10, 30),
    caredAt: at(7, 15),
    diedAt: null,
    asleep: true,
  });
  expect(textOf(formatDatfile(record))).toBe(format1);
});

test("any record makes the round trip", () => {
  const value = fc.integer({ min: -10, max: 10 });
  const text = fc.string({ unit: "grapheme", minLength: 1, maxLength: 40 });
  const name = fc.oneof(text, fc.constantFrom("pelikone-format: 1", " ", "🐾".repeat(256)));
  const { clock, stamp } = parseDatfile(format1).record;
  const fields = {
    happiness: value,
    food: value,
    sleep: value,
    name,
    onHoliday: fc.boolean(),
    otherLines: fc.array(text),
  };
  fc.assert(
    fc.property(fc.record(fields), (parts) => {
      const record = { ...parts, stamp, clock: { ...clock, asleep: false } };
      expect(parseDatfile(formatDatfile(record))).toEqual({ ok: true, record });
    }),
  );
});

test("each line has its own encoding, and another program's lines keep theirs", () => {
  const bytes = Buffer.concat([
    Buffer.from("2026-01-05-12-30-00\n+4\n+5\n-2\nMörkö\nlelu: pää\n"),
    Buffer.from("lelu: pää\nMörkö\n", "latin1"),
  ]);
  const { record } = parseDatfile(bytes);
  expect(record).toMatchObject({ name: "Mörkö", otherLines: ["lelu: pää", "lelu: pää", "Mörkö"] });
  expect(Buffer.from(formatDatfile(JSON.parse(JSON.stringify(record))))).toEqual(bytes);
  const fromWindows = Buffer.from(bytes.toString("latin1").replaceAll("\n", "\r\n"), "latin1");
  expect(Buffer.from(formatDatfile(repairDatfile(fromWindows, now).record))).toEqual(bytes);
});

test.each([
  { name: "pelikone-format: 1", clock: undefined },
  { otherLines: ["x".repeat(2 ** 20)] },
  { otherLines: ["\ud83d"] },
  { stamp: now.stamp },
])("record %# would not read back, so it is not written", (change) => {
  expect(() => formatDatfile({ ...parseDatfile(format1).record, ...change })).toThrow(TypeError);
});

test("-0 is zero, X is ten, and bytes that are not UTF-8 are ISO-8859-1", () => {
  const { record } = parseDatfile(Buffer.from("2008-02-29-00-00-00\n-0\n-X\n+X\nPörrö\n", "latin1"));
  expect(record).toMatchObject({ happiness: 0, food: -10, sleep: 10, name: "Pörrö" });
  expect(textOf(formatDatfile(record))).toBe("2008-02-29-00-00-00\n+0\n-X\n+X\nPörrö\n");
});

test.each([
  ["", "empty", 1],
  [plain.slice(0, 23), "missing-line", 3],
  [plain.replace("+2", "+12"), "bad-value", 3],
  [plain.replace("+2", "2"), "bad-value", 3],
  [plain.replace("11-27", "02-30"), "bad-time", 1],
  [plain.replace("2007-11-27", "1900-02-29"), "bad-time", 1],
  [plain.replace("13-24", "24-00"), "bad-time", 1],
  [plain.replace("Kiki", "K\x1b[2J"), "bad-name", 5],
  [plain.replace("Kiki", "k".repeat(257)), "bad-name", 5],
  [plain.replace("Kiki", ""), "blank-line", 5],
  [format1.replace("Möykky\nweight=12\n", ""), "missing-line", 5],
  [plain + "x".repeat(2 ** 20), "too-large", 1],
])("broken file %# is located, and beyond repair", (text, code, line) => {
  expect(parseDatfile(text).errors[0]).toMatchObject({ code, line });
  expect(repairDatfile(text, now).ok).toBe(false);
});

test("edited lines drop the clock, but not the holiday", () => {
  for (const edited of [format1.replace("+3\n", "+4\n"), format1.replace("12-30-00\n", "09-30-00\n")]) {
    const { record, warning } = parseDatfile(edited);
    expect([record.clock, record.onHoliday, warning]).toEqual([undefined, true, undefined]);
  }
  expect(parseDatfile(format1.replace("Möykky", "Other")).record.clock).toBeDefined();
});

test.each([
  format1.replace("hours=54", "hours=many"),
  format1.replace("format: 1", "format: one"),
  format1.replace("holiday: on", "holiday: o"),
  format1.replace("T10:00", "T02:00"),
  format1.replaceAll("=2026", "=2126"),
  format1.replace(/pelikone-written.*\n/, ""),
  format1.replace("asleep=yes", "asleep=yes\r"),
  `${format1}pelikone-format: 1\n`,
  Buffer.concat([Buffer.from(format1.slice(0, -4)), Buffer.from([0xff, 10])]),
])("damage %# to our own lines keeps the pet", (input) => {
  const { record, warning } = parseDatfile(input);
  expect(warning.code).toBe("damaged-extras");
  expect(record).toMatchObject({ happiness: 3, name: "Möykky", onHoliday: true, otherLines: ["weight=12"] });
  expect(record.clock).toBeUndefined();
});

test("a cut anywhere in our own lines keeps the pet", () => {
  for (let end = format1.indexOf("pelikone-") + 1; end < format1.length - 1; end++) {
    expect(parseDatfile(format1.slice(0, end))).toMatchObject({
      ok: true,
      warning: { code: "damaged-extras" },
    });
  }
});

test("a newer format is read as far as its five lines, and never repaired", () => {
  const newer = format1.replace("format: 1", "format: 2");
  expect(parseDatfile(newer)).toMatchObject({
    record: { food: -1 },
    warning: { code: "newer-format", line: 7 },
  });
  expect(repairDatfile(newer.replaceAll("\n", "\r\n"), now).errors[0].code).toBe("newer-format");
});

test.each([{ name: "a\nb" }, { food: 11 }, { otherLines: ["a\rb"] }, { sleep: 9 }])(
  "%j is never written",
  (change) => {
    expect(() => formatDatfile({ ...parseDatfile(format1).record, ...change })).toThrow(TypeError);
  },
);

test("a mutated file gives a record that can be saved, or a located error", () => {
  const insertion = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom("\n", "\r", " ", "9", "x").map(Buffer.from),
  );
  const edits = fc.array(fc.tuple(fc.nat(320), fc.nat(4), insertion), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(plain, format1), edits, (original, changes) => {
      const bytes = [...Buffer.from(original)];
      for (const [at, removed, added] of changes) bytes.splice(at % bytes.length, removed, ...added);
      for (const result of [
        parseDatfile(Uint8Array.from(bytes)),
        repairDatfile(Uint8Array.from(bytes), now),
      ]) {
        if (result.ok)
          expect(parseDatfile(formatDatfile(result.record))).toEqual({ ok: true, record: result.record });
        else
          expect(result.errors[0]).toMatchObject({
            line: expect.any(Number),
            message: expect.stringMatching(/^\P{Cc}+$/u),
          });
      }
    }),
    { numRuns: 3000 },
  );
});
