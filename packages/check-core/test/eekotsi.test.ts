import { expect, test } from "vitest";
import { clockStruck } from "../src/clock.ts";
import { CASES } from "../src/eekotsi/cases.ts";
import { student } from "./helpers.ts";

test("a minimal right program passes, with all 20 points", async () => {
  expect(await student("eekotsi").check()).toMatchObject({ text: "", passed: CASES.length, points: 20 });
});

test("so does one that takes the other reading wherever there are two", { tags: ["slow"] }, async () => {
  const other = student(
    "eekotsi",
    ["if (wasAsleep", "if (asleep"],
    ["new Date(local)", "new Date()"],
    ["new Date(year,", "Date.UTC(year,"],
    ["console.error(message);\n\n", "console.log(message);\n\n"],
    ['value < 0 ? "-"', 'value <= 0 || value >= 10 ? "-"'],
    [
      "return pet;",
      "if (!isDead(pet) && Math.floor(Date.now() / 36e5) - Math.floor(then / 36e5) > hours) pet.U--; return pet;",
    ],
    ["let pet = load();", 'let pet = load(); process.exitCode = 3; console.error("noise");'],
  );
  expect((await other.check()).text).toBe("");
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
  ["look", "new Date(local)", "new Date(0)", "the time of this run"],
  ["signs", 'value < 0 ? "-"', 'value === 0 ? "" : value < 0 ? "-"', "line 2 of eekotsi.dat"],
  ["play", "pet.U - 1", "pet.U", "give U as +2"],
  ["feed", "< 0) pet.I++", "<= 0) pet.I++", "give I as +4"],
  ["feed-hungry", "Number(argument)", "Number(argument[0])", "give R as +5"],
  ["rename", "argument.slice(0, 256)", 'argument.split(" ")[0]', "should be the name"],
  ["replace", '=== "-u"', '=== "-u" && !isDead(pet)', "give I as +5"],
  ["replace-copy", "if (argument) fs", "if (false) fs", "there is no old.dat"],
  ["failed-copy", "return old", "return newPet()", "give I as +4"],
  ["unknown-command", 'command === "-l"', "command", "give I as +4"],
  ["missing-amount", 'argument > 0', 'true', "give R as +2"],
  ["missing-name", '"-n" && argument && !isDead(pet)) pet.name = argument', '"-n") pet.name = String(argument)', "should be the name"],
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
  ["dead-feed", "> 0 && !isDead(pet)", "> 0", "give R as +2"],
  ["dead-rename", "argument && !isDead(pet)", "argument", "should be the name"],
  ["dead-look", "for (const label", "if (isDead(pet)) process.exit(); for (const label", "line 1 of the output"],
  ["dead-play", 'command === "-l"', "false", "counts only when the program passes play"],
  ["tired-to-death", "pet.U--;", "pet.U = Math.max(-9, pet.U - 1);", "give U as X"],
  ["past-ten", "pet.R += Number(argument)", "pet.R += Number(argument); if (pet.R > 10) pet.R = 9", "give R as X"],
  ["past-minus-ten", ...immortal("I-11"), "line 1 of eekotsi.dat"],
  ["too-late", "> 0 && !isDead(pet)", "> 0", "should give"],
  ["sleep-starvation", "=== 0) pet.R--", "=== 0 && pet.R > -9) pet.R--", "give R as X"],
  ["unknown-command", 'complain("not done")', "{}", "no error message"],
  ["failed-copy", 'complain("no copy")', "", "no error message"],
  ["bad-amount", "argument > 0", "argument", "give I as +4"],
  ["percent-name", "blinks\\n------\\n(o.o)`", "blinks\\n------\\n(o.o)`, 1", "should start with the name"],
  ["spaced-name", "name: lines[3]", 'name: lines[3].split(" ")[0]', "should be the name"],
  ["next-month", "year, month - 1,", "new Date().getFullYear(), new Date().getMonth(),", "should give"],
  ["leading-zeros", 'split("-").map(Number)', 'split("-").map((part) => (/^0[89]/.test(part) ? NaN : +part))', "give I as +4"],
  ["midnight", "Math.floor((Date.now() - then) / 3600000)", "new Date().getHours() - then.getHours()", "give I as +4"],
  ["summer-time", "Date.now() - then", "Date.now() - then - 3600000", "give R as +3"],
  ["future-file", "(Date.now() - then)", "Math.abs(Date.now() - then)", "give I as +5"],
  ["zone-east", "new Date(local)", "new Date()", "give I as +5"],
  ["zone-west", "new Date(year,", "Date.UTC(year,", "give I as +5"],
  ["new-pet-command", "let pet = load();", "let pet = load(); if (!fs.existsSync(FILE)) pet.I--;", "give I as +6"],
  ["nothing-to-copy", 'complain("no copy")', DIE, "crashed"],
  ["broken-file", 'giveUp("too short")', "return newPet()", "no error message"],
  ["broken-value", 'giveUp("bad value")', "{}", "no error message"],
  ["empty-file", "if (lines.length < 5)", "if (!stamp) return newPet(); if (lines.length < 5)", "no error message"],
  ["unopenable-file", 'giveUp("unreadable")', "{}", "stack trace"],
  ["own-file", "if (lines.length < 5)", "if (lines[3] === 'Mirri') return newPet(); if (lines.length < 5)", "should be the name"],
  ["longest-name", "name: lines[3]", "name: lines[3].slice(0, 255)", "should be the name"],
  ["too-long-name", "slice(0, 256)", "slice(0)", "a name of 1 to 256"],
  ["huge-meal", '>= 10 ? "X"', '=== 10 ? "X"', "give R as X"],
  ["broken-file", "process.exit(1)", DIE, "crashed with SIGSEGV"],
];

test.each(FAULTS)("%s catches %j made %j", async (name, from, to, message) => {
  expect((await student("eekotsi", [from, to]).check({ only: [name] })).text).toContain(message);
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
