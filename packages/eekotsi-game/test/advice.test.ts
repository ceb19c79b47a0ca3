import fc from "fast-check";
import { expect, test } from "vitest";
import { outlookOf, parseVisitingHours, visitPet } from "../src/index.ts";

const [MINUTE, HOUR] = [60_000, 3_600_000];
const CARE = { type: "care" };
const adviceOf = ({ view }) => view.notes.find(({ kind }) => kind === "advice").text;
const settingOf = (zone, hours) => (now) => ({
  now,
  zone,
  language: "en",
  visitingHours: parseVisitingHours(hours),
});

test("care in the evening names tomorrow's visit", () => {
  const at = settingOf("UTC", "18-22");
  expect(adviceOf(visitPet(undefined, CARE, at(Date.UTC(2026, 0, 5, 19, 52))))).toMatch(
    /^Come back tomorrow between 18:00 and/,
  );
});

test("an owner who follows the advice keeps the pet, or is told that those hours cannot", () => {
  const clock = (minute) => `${Math.floor(minute / 60) % 24}:${String(minute % 60).padStart(2, "0")}`;
  const span = fc
    .tuple(fc.nat(1439), fc.integer({ min: 5, max: 900 }))
    .map(([from, length]) => `${clock(from)}-${clock(from + length)}`);
  const zones = fc.constantFrom(
    "UTC",
    "Europe/Helsinki",
    "America/St_Johns",
    "Australia/Lord_Howe",
    "Asia/Kathmandu",
  );
  // The clocks change in these zones within three weeks of the start.
  const starts = fc.nat(21 * 24 * 3600).map((second) => Date.UTC(2026, 2, 5) + second * 1000);
  const punctuality = fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 8, maxLength: 8 });
  let kept = 0;
  fc.assert(
    fc.property(
      fc.array(span, { minLength: 1, maxLength: 2 }),
      zones,
      starts,
      punctuality,
      (hours, zone, start, shares) => {
        const at = settingOf(zone, hours.join());
        let now = start;
        let visit = visitPet(undefined, CARE, at(now));
        for (const share of shares) {
          const outlook = outlookOf(visit.scene.pet, at(now));
          expect(adviceOf(visit)).toBe(outlook.advice);
          if (!outlook.visit) return void expect(outlook.advice).toContain("No visit in your hours");
          const { from, to } = outlook.visit;
          expect(outlook.advice).toMatch(/^Come back/);
          expect(from).toBeGreaterThan(now);
          expect(visitPet(visit.file, { type: "look" }, at(to + MINUTE - 1)).view.state).toBe("alive");
          now = Math.round(from + share * (to - from));
          visit = visitPet(visit.file, CARE, at(now));
          expect(visit.view.state).toBe("alive");
        }
        kept++;
      },
    ),
    { numRuns: 40 },
  );
  expect(kept).toBeGreaterThan(20);
});

test("in its last minute, a pet needs care at once", () => {
  const file = Buffer.from("2026-01-05-12-00-00\n+5\n-9\n+5\nKiki\n");
  const setting = settingOf("UTC", "7-23")(Date.UTC(2026, 0, 5, 13) - 30_000);
  expect(outlookOf(visitPet(file, { type: "look" }, setting).scene.pet, setting).advice).toBe(
    "It needs care at once.",
  );
});

test.each([12, 24])("care every %d hours gets varied answers, and none asks for the fatal play", (hours) => {
  const at = settingOf("UTC", "0-24");
  const reactions = [];
  let file = null;
  for (let index = 0; index < 21; index++) {
    const visit = visitPet(file ?? undefined, CARE, at(Date.UTC(2026, 0, 5, 8) + index * hours * HOUR));
    file = visit.file;
    expect(visit.view.state).toBe("alive");
    reactions.push(visit.view.reaction);
  }
  expect(new Set(reactions).size).toBeGreaterThan(9);
  expect(reactions.join()).not.toContain("Again!");
});

test.each([
  [{ type: "play", times: 0 }, "bad-amount", "from 1 to 100"],
  [{ type: "play", times: "many" }, "bad-amount", "from 1 to 100"],
  [{ type: "feed" }, "bad-amount", "amount of food"],
  [{ type: "rename" }, "bad-name", "a name is"],
  [{ type: "holiday" }, "bad-holiday", "true or false"],
])("the command %j is refused with a notice, and the pet is stored", (command, code, words) => {
  const { ok, notices, file } = visitPet(undefined, command, settingOf("UTC", "7-23")(0));
  expect([ok, notices]).toMatchObject([false, [{ code, message: expect.stringContaining(words) }]]);
  expect(file).toBeDefined();
});
