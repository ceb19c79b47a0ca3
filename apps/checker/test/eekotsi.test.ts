import { expect, test } from "vitest";
import { clockStruck } from "../src/clock.ts";
import { CASES } from "../src/eekotsi/cases.ts";
import { student } from "./helpers.ts";

test("a minimal right program passes", () => {
  expect(student("eekotsi").check()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`\n${CASES.length} passed, 0 failed\n`),
  });
});

test("so does one that takes the other reading wherever there are two", () => {
  const other = student(
    "eekotsi",
    ["if (wasAsleep)", "if (asleep)"],
    ['value < 0 ? "-"', 'value <= 0 || value >= 10 ? "-"'],
    [
      "return pet;",
      "if (!isDead(pet) && Math.floor(Date.now() / 36e5) - Math.floor(then / 36e5) > hours) pet.U--; return pet;",
    ],
    ["let pet = load();", 'let pet = load(); process.exitCode = 3; console.error("noise");'],
  );
  expect(other.check()).toMatchObject({ status: 0, stdout: expect.stringContaining(" 0 failed") });
});

const DIE = 'process.kill(process.pid, "SIGSEGV")';
const immortal = (value) => [
  "const now =",
  `for (const key of "IRU") if (key + pet[key] === "${value}") pet[key] *= 0.9; const now =`,
];

// biome-ignore format: a table reads best one row to a line
const FAULTS = [
  ["new-pet", "I: 5,", "I: 0,", "should give I as +5"],
  ["new-pet", '"Otsi"', '""', "a name of 1 to 256"],
  ["look", 'of "IRU"', 'of "RIU"', "line 1 of the output"],
  ["look", "------\\n$", "$", "line 4 of the output should be a separator"],
  ["look", "------\\n$", "------\\nSee $", "should start with the name"],
  ["look", " blinks", "\\nblinks", "line 6 of the output should be a separator"],
  ["look", "(o.o)", "", "no picture"],
  ["look", '.join("\\n")', '.join("\\r\\n")', "CRLF"],
  ["look", ', ""]', "]", "the last newline is missing"],
  ["look", "/[T:]/g", "/T/g", "line 0 of eekotsi.dat should be a time"],
  ["look", "new Date().to", "new Date(0).to", "the time of this run"],
  ["signs", 'value < 0 ? "-"', 'value === 0 ? "" : value < 0 ? "-"', "line 2 of eekotsi.dat"],
  ["play", "pet.U - 1", "pet.U", "give U as +2"],
  ["feed", "< 0) pet.I++", "<= 0) pet.I++", "give I as +4"],
  ["feed-hungry", "Number(argument)", "Number(argument[0])", "give R as +5"],
  ["rename", "argument.slice(0, 256)", 'argument.split(" ")[0]', "should be the name"],
  ["replace", '=== "-u"', '=== "-u" && !isDead(pet)', "give I as +5"],
  ["replace-copy", "if (argument) fs", "if (false) fs", "there is no old.dat"],
  ["failed-copy", "return old", "return newPet()", "give I as +4"],
  ["unknown-command", 'command === "-l"', "command", "give I as +4"],
  ["missing-amount", '"-r" && argument', '"-r"', "give R as +2"],
  ["missing-name", '"-n" && argument) pet.name = argument', '"-n") pet.name = String(argument)', "should be the name"],
  ["part-hour", "Math.floor", "Math.round", "give R as +4"],
  ["one-hour", "% 3 === 0", "% 3 === 2", "give I as +4"],
  ["third-hours", "% 3 === 0", "% 4 === 0", "give I as +6"],
  ["hunger", "< 0) pet.I--", "<= 0) pet.I--", "give I as +3"],
  ["age-first", "hour < hours", "!command && hour < hours", "give R as +1"],
  ["sleep", "if (hour % 2 === 0) pet.R--", "pet.R -= 2", "give R as +3 or +2"],
  ["hungry-sleep", "pet.U++;", "pet.U++; if (pet.R < 0) pet.I--;", "give I as +3"],
  ["wake", "pet.U < 9", "pet.U < 5", "should give"],
  ["next-day", "hour < hours", "hour < hours % 24", "give I as -2 or -3"],
  ["next-year", "hour < hours", "hour < hours % 8760", "give I as -2 or -3"],
  ["grief", ...immortal("I-10"), "give I as X"],
  ["starvation", ...immortal("R-10"), "give R as X"],
  ["exhaustion", ...immortal("U-10"), "give U as X"],
  ["joy", ...immortal("I10"), "give I as X"],
  ["joy-of-food", "pet.I++", "pet.I = Math.min(9, pet.I + 1)", "give I as X"],
  ["overeating", ...immortal("R10"), "give R as X"],
  ["two-causes", "if (hour % 3 === 0)", "if (hour % 3 === 0 && !isDead(pet))", "give I as X"],
  ["dead-time", "hours && !isDead(pet)", "hours", "give I as X"],
  ["dead-play", '"-l" && !isDead(pet)', '"-l"', "give I as +4"],
  ["dead-feed", "argument && !isDead(pet)", "argument", "give R as +2"],
  ["own-file", "if (lines.length < 5)", "if (lines[3] === 'Mirri') return newPet(); if (lines.length < 5)", "should be the name"],
  ["longest-name", "name: lines[3]", "name: lines[3].slice(0, 255)", "should be the name"],
  ["too-long-name", "slice(0, 256)", "slice(0)", "a name of 1 to 256"],
  ["huge-meal", '>= 10 ? "X"', '=== 10 ? "X"', "a sign and a digit or X"],
  ["broken-file", "process.exit(1)", DIE, "crashed with SIGSEGV"],
];

test.each(FAULTS)("%s catches %j made %j", (name, from, to, message) => {
  expect(student("eekotsi", [from, to]).check("--only", name)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(message),
  });
});

test("every case has a fault that it catches", () => {
  expect(new Set(FAULTS.map(([name]) => name))).toEqual(new Set(CASES.map(({ name }) => name)));
});

test.each([
  ["11:59:58", "11:59:59", false],
  ["11:59:59", "12:00:00", true],
  ["12:00:02", "12:00:03", true],
  ["12:00:04", "12:00:05", false],
])("a case from %s to %s heard the clock strike: %s", (from, to, struck) => {
  expect(clockStruck(...[from, to].map((time) => Date.parse(`2007-11-27T${time}Z`)))).toBe(struck);
});
