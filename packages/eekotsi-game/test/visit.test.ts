import { expect, test } from "vitest";
import {
  lookAtPet,
  outlookOf,
  parseTime,
  parseVisitingHours,
  readGraveyard,
  statusLine,
  viewOf,
  visitPet,
} from "../src/index.ts";

const HOUR = 3_600_000;
const NOON = Date.UTC(2026, 0, 5, 10);
const at = (hours, more) => ({ now: NOON + hours * HOUR, zone: "Europe/Helsinki", language: "en", ...more });
const plain = (values, name = "Kiki") =>
  Buffer.from(`2026-01-05-12-00-00\n${values.replaceAll(" ", "\n")}\n${name}\n`);
const valuesOf = ({ view }) => view.gauges.map(({ text }) => text).join(" ");
const textOf = ({ view }) => view.notes.map(({ text }) => text).join("\n");
const LOOK = { type: "look" };
const kiki = lookAtPet(plain("+4 +2 +1"), at(0)).scene.pet;

test("looking every 50 minutes neither freezes the pet nor ages it twice", () => {
  let visit = visitPet(undefined, LOOK, at(0));
  for (let look = 1; look <= 20; look++)
    visit = visitPet(visit.file, LOOK, at((look * 5) / 6, { now: NOON + look * 3e6 }));
  expect(valuesOf(visit)).toBe("+3 -6 +9");
});

test.each([
  ["2007-10-28T03:30", "Europe/Helsinki", "2007-10-28T01:30Z"],
  ["2007-03-25T03:30", "Europe/Helsinki", "2007-03-25T01:30Z"],
  ["1900-01-01T12:00", "Europe/Helsinki", "1900-01-01T10:20:11Z"],
  ["2026-01-05T00:00", "America/St_Johns", "2026-01-05T03:30Z"],
  ["2026-01-05", "UTC", "2026-01-05T00:00Z"],
])("%s in %s", (text, zone, utc) => expect(parseTime(text, zone)).toBe(Date.parse(utc)));

test("a caller's mistake throws", () => {
  for (const setting of [{ now: NOON }, at(0, { zone: "Mars/Olympus" }), at(Number.NaN)])
    expect(() => visitPet(plain("+1 +1 +1"), LOOK, setting)).toThrow();
});

test("several plays stop at the one that kills", () => {
  expect(valuesOf(visitPet(plain("+4 +2 +1"), { type: "play", times: 3 }, at(0)))).toBe("+7 +2 -2");
  const fatal = visitPet(plain("+8 +2 +1"), { type: "play", times: 5 }, at(0, { language: "fi" }));
  expect([fatal.ok, valuesOf(fatal)]).toEqual([true, "+X +2 -1"]);
  expect(textOf(fatal)).toContain("Pakahtui onnesta tänään klo 12.");
});

test("it warns of the play and the meal that would kill, and does not ask for them", () => {
  const visit = visitPet(plain("+8 +6 +5"), { type: "play" }, at(0));
  expect(textOf(visit)).toContain("One more play would be fatal.\nA meal over 3 would be fatal.");
  expect(visit.view.reaction).toContain("No more games");
});

test("care says what it did, and a span within the owner's hours", () => {
  const visitingHours = parseVisitingHours("07:30-08:30, 18-22");
  const visit = visitPet(plain("+5 +5 +5"), { type: "care" }, at(8, { visitingHours, language: "fi" }));
  expect(textOf(visit)).toMatch(
    /Annoit ruokaa 11 ja leikit \d kertaa\..*Tule takaisin huomenna klo (7\.30-8\.30|18-\d+)\.$/s,
  );
});

test("hours that cannot save it lead to the holiday", () => {
  const { scene } = lookAtPet(plain("+5 +5 +5"), at(0));
  const outlook = outlookOf(scene.pet, at(0, { visitingHours: parseVisitingHours("9-10") }));
  expect([outlook.visit, outlook.advice]).toEqual([undefined, expect.stringContaining("holiday")]);
});

test("visiting hours", () => {
  expect(parseVisitingHours("22:30-1")).toEqual([{ from: 1350, to: 1500 }]);
  for (const bad of ["", "7", "7-7", "7-25", "7:60-8", "1-2-3", "7-8,"])
    expect(parseVisitingHours(bad)).toBeUndefined();
});

const STAGES = [0, 24, 168, 720, 2400];
const shown = (pet, events = [], more = {}) =>
  viewOf({ pet: { ...kiki, ...pet }, events, hoursBefore: 0 }, at(0, more));

test("every stage has its own picture of every mood, in plain ASCII", () => {
  const needs = ["happiness", "food", "sleep"].flatMap((need) =>
    [-10, -3, 10].map((value) => ({ [need]: value })),
  );
  const moods = [{}, { happiness: 8 }, { food: 9 }, { asleep: true }, { onHoliday: true }, ...needs];
  const pictures = STAGES.flatMap((hours) =>
    moods.map((mood) => shown({ ...mood, hours }).picture.join("\n")),
  );
  expect(new Set(pictures).size).toBe(5 * 14);
  expect(pictures.join("")).toMatch(/^[ -~\n]+$/);
});

test.each(["played", "fed"].flatMap((type) => ["fi", "en"].map((language) => [type, language])))(
  "a pet that is %s answers in %s by its stage, its mood and the time of day",
  (type, language) => {
    const answers = (pet) =>
      Array.from(
        { length: 20 },
        (_, hour) => shown({ ...pet, hours: (pet.hours ?? 0) + hour }, [{ type }], { language }).reaction,
      );
    const usual = new Set(answers({}));
    expect(usual.size).toBe(8);
    for (const other of [{ hours: 720 }, { happiness: -3 }, { seenAt: NOON + 8 * HOUR }])
      expect(answers(other).filter((answer) => !usual.has(answer))).not.toEqual([]);
  },
);

test("a milestone and a record are noticed once", () => {
  const notes = (hoursBefore, hours) =>
    viewOf({ pet: { ...kiki, hours }, events: [], hoursBefore }, at(0, { recordHours: 170 })).notes.filter(
      ({ kind }) => kind === "milestone",
    );
  expect(notes(160, 171).map(({ text }) => text.split("!")[0])).toEqual(["A week old", "A new record"]);
  expect(notes(171, 180)).toEqual([]);
});

test("the graveyard ages each pet to its replacement, and passes over a repair's backup", () => {
  const starved = plain("+5 +5 +5", "Eka");
  const second = visitPet(starved, { type: "new" }, at(30)).file;
  const damaged = Buffer.from(Buffer.from(second).toString().replaceAll("\n", "\r\n"));
  const third = visitPet(second, { type: "new" }, at(33)).file;
  const backups = [starved, Buffer.from("?"), damaged, second].map((file) => ({ file }));
  expect(readGraveyard(backups, third, at(34)).lines).toEqual([
    "1. Eka: 0 d 20 h, died of starvation",
    "2. Kiki: 0 d 3 h, moved away alive",
    "The record: Eka, 0 d 20 h.",
  ]);
});

test("the status line shortens a long name", () => {
  expect(statusLine({ ...kiki, name: "🐾".repeat(99) })).toMatch(/^(🐾){15}… I\+4 R\+2 U\+1 \d+h$/u);
});

test("a pet is not among the earlier ones after a rename or a holiday, but its namesake is", () => {
  const first = visitPet(undefined, LOOK, at(0)).file;
  const after = (file, ...visits) =>
    visits.reduce((now, [command, hour]) => visitPet(now, command, at(hour)).file, file);
  const names = (backup, current) =>
    readGraveyard([{ file: backup }], current, at(100)).graves.map(({ name }) => name);
  const renamed = after(first, [{ type: "rename", name: "Mirri" }, 1]);
  const rested = after(renamed, [{ type: "holiday", on: true }, 2], [{ type: "holiday", on: false }, 99]);
  const damaged = Buffer.from(Buffer.from(first).toString().replace("hours=", "ours="));
  const repaired = after(damaged, [{ type: "repair" }, 1], [{ type: "rename", name: "Mirri" }, 2]);
  expect([names(first, renamed), names(first, rested), names(damaged, repaired)]).toEqual([[], [], []]);
  const fed = after(first, [{ type: "feed", amount: 1 }, 1]);
  const namesake = visitPet(undefined, LOOK, at(-1)).file;
  expect([names(fed, first), names(fed, namesake)]).toEqual([["Kiki"], ["Kiki"]]);
});
