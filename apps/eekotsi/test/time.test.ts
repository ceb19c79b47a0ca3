import { expect, test } from "vitest";
import { home, plainFile } from "./home.ts";

const HELSINKI = { TZ: "Europe/Helsinki" };
const [NEW, AFTER_1_HOUR, AFTER_2_HOURS] = ["+5 +5 +5", "+4 +4 +4", "+4 +3 +3"];

test("autumn: 03:50 and then 03:10 are twenty minutes apart", () => {
  const pet = home(undefined, HELSINKI);
  pet.run([], "2007-10-28T03:50+03:00");
  expect(pet.run([], "2007-10-28T03:10+02:00")).toMatchObject({ values: NEW, stderr: "" });
  expect(pet.read()).toMatch(/^2007-10-28-03-10-00\n/);
  expect(pet.run([], "2007-10-28T03:50+02:00").values).toBe(AFTER_1_HOUR);
});

test("spring: 02:50 and then 04:10 are twenty minutes apart", () => {
  const pet = home(undefined, HELSINKI);
  pet.run([], "2007-03-25T02:50");
  expect(pet.run([], "2007-03-25T04:10").values).toBe(NEW);
  expect(pet.run([], "2007-03-25T04:50").values).toBe(AFTER_1_HOUR);
});

test.each([
  ["twice", "2007-10-28-03-30-00", "2007-10-28T04:29+02:00", "2007-10-28T04:30+02:00"],
  ["never", "2007-03-25-03-30-00", "2007-03-25T05:29+03:00", "2007-03-25T05:30+03:00"],
  ["just before the change", "2007-03-25-02-30-00", "2007-03-25T04:29+03:00", "2007-03-25T04:30+03:00"],
])("a plain stamp that occurs %s", (_kind, stamp, justBefore, anHourLater) => {
  expect(home(plainFile(NEW, stamp), HELSINKI).run([], justBefore).values).toBe(NEW);
  expect(home(plainFile(NEW, stamp), HELSINKI).run([], anHourLater).values).toBe(AFTER_1_HOUR);
});

test("a change of time zone passes no time", () => {
  const pet = home();
  pet.run([], "2007-11-27T12:00Z", { TZ: "Pacific/Kiritimati" });
  expect(pet.run([], "2007-11-27T13:00Z", { TZ: "Pacific/Pago_Pago" })).toMatchObject({
    values: AFTER_1_HOUR,
    stderr: "",
  });
  expect(pet.run([], "2007-11-27T14:00Z", { TZ: "Asia/Tokyo" })).toMatchObject({
    values: AFTER_2_HOURS,
    stderr: "",
  });
});

test("a clock set back and then forward charges no hour twice", () => {
  const pet = home(plainFile(NEW));
  pet.run([], "2007-11-27T13:00Z");
  const before = pet.read();
  expect(pet.run([], "2007-11-20T00:00Z")).toMatchObject({
    values: AFTER_1_HOUR,
    status: 0,
    stderr: expect.stringContaining("behind"),
  });
  expect(pet.read()).toBe(before);
  expect(pet.run([], "2007-11-27T14:00Z").values).toBe(AFTER_2_HOURS);
});

test.each(["0000-01-01-00-00-00", "0099-12-31-23-59-59", "1900-01-01-00-00-00"])(
  "a pet from %s starved long ago",
  (stamp) => {
    const pet = home(plainFile(NEW, stamp), HELSINKI);
    for (const _visit of [1, 2]) expect(pet.run()).toMatchObject({ values: "-2 -X +5", stderr: "" });
  },
);

test("a stamp from 9999 is kept until --repair resets it", () => {
  const pet = home(plainFile(NEW, "9999-12-31-23-59-59"), { TZ: "America/Los_Angeles" });
  for (const _visit of [1, 2])
    expect(pet.run()).toMatchObject({ values: NEW, stderr: expect.stringMatching(/behind.*--repair/) });
  expect(pet.read()).toMatch(/^9999-12-31-23-59-59\n/);
  expect(pet.run(["--repair"]).stderr).toContain("moved the time back");
  expect(pet.run([], "2007-11-27T13:00Z")).toMatchObject({ values: AFTER_1_HOUR, stderr: "" });
});

test("120 runs 30 seconds apart are one hour, and the file does not grow", { tags: ["slow"] }, () => {
  const pet = home(plainFile(NEW));
  const runs = Array.from({ length: 120 }, (_, run) =>
    pet.run([], new Date(Date.UTC(2007, 10, 27, 12, 0, 30 * (run + 1))).toISOString()),
  );
  expect(runs.map(({ values }) => values)).toEqual([...new Array(119).fill(NEW), AFTER_1_HOUR]);
  expect(pet.read().split("\n")).toHaveLength(9);
});
