// Every expected value is worked out from the assignment's pseudocode.
import { fixedZone, zoneAfterMidnight, zoneInSummer } from "./zones.ts";

export interface EekotsiCase {
  name: string;
  about: string;
  /** eekotsi.dat at the start: I, R and U, how long ago it was saved, and a name if not Kiki. Text is a broken file. */
  before?: { values: string; minutesAgo: number | ((now: number) => number); name?: string } | string;
  /** eekotsi.dat is a folder, which cannot be opened even by root. */
  unopenable?: true;
  /** A time zone other than UTC. */
  zone?: (now: number) => string;
  /** The first run only looks, and the last must say more than that. */
  complains?: true;
  /** The cases that show that this one is not passed by doing nothing. */
  proofs?: string[];
  runs: string[][];
  /** I, R and U after it, under each honest reading. 0 and X take either sign. Without this, any will do. */
  after?: string[];
  /** The name after it, if it changes; null for any. */
  named?: string | null;
  /** The command cannot be done: only the file is judged, since the error may stand in place of the pet. */
  refused?: true;
  /** A file that must hold the old pet. */
  copy?: string;
}

const HOUR = 60;
const DAY = 24 * HOUR;
const LONGEST_NAME = "Kiki".repeat(64);

type Options = Pick<EekotsiCase, "named" | "refused" | "copy" | "complains" | "proofs" | "zone">;

const WORKS = ["new-pet", "play", "feed"];
const error = (...proofs: string[]): Options => ({ refused: true, complains: true, proofs });
const unchanged = (...proofs: string[]): Options => ({ refused: true, proofs });

/** An hour more than since this day of the latest month that has such a day. */
function sinceLastMonth(now: number): number {
  let days = 28;
  while (new Date(now - days * DAY * 60_000).getUTCDate() !== new Date(now).getUTCDate()) days++;
  return days * DAY + HOUR;
}

/** An hour and a bit, so that the file's minutes are 08 or 09, which C's %i reads as broken octal. */
const sinceMinute08 = (now: number): number =>
  HOUR + ((new Date(now).getUTCMinutes() + 52) % 60) - Number(new Date(now).getUTCMinutes() === 7);

type Row = [
  name: string,
  about: string,
  values: string,
  minutesAgo: number | ((now: number) => number),
  args: string[],
  after: string[],
  options?: Options,
];

// biome-ignore format: a table reads best one row to a line
const ROWS: Row[] = [
  ["look", "looking changes nothing", "+4 +2 +1", 0, [], ["+4 +2 +1"]],
  ["signs", "negative values and zero are read and written", "-3 +0 -9", 0, [], ["-3 0 -9"]],
  ["play", "-l adds happiness and tires", "+4 +2 +3", 0, ["-l"], ["+5 +2 +2"]],
  ["feed", "-r n adds n food, and no happiness from R = 0", "+4 +0 +3", 0, ["-r", "3"], ["+4 +3 +3"]],
  ["feed-hungry", "feeding a hungry pet adds one happiness", "+4 -7 +3", 0, ["-r", "12"], ["+5 +5 +3"]],
  ["rename", "-n renames", "+4 +2 +1", 0, ["-n", "Herra Hakkarainen"], ["+4 +2 +1"], { named: "Herra Hakkarainen" }],
  ["replace", "-u makes a new pet, also for a dead one", "-2 -X +5", 0, ["-u"], ["+5 +5 +5"], { named: null }],
  ["replace-copy", "-u FILE first copies the old pet", "+4 +2 +1", 0, ["-u", "old.dat"], ["+5 +5 +5"], { named: null, copy: "old.dat" }],
  ["failed-copy", "-u is not done if the copy fails", "+4 +2 +1", 0, ["-u", "no/such/folder"], ["+4 +2 +1"], error("replace")],
  ["bad-amount", "-r with a word for an amount is not done", "+4 -2 +1", 0, ["-r", "paljon"], ["+4 -2 +1"], error("feed")],
  ["percent-name", "a name is text, not a format", "+4 +2 +1", 0, ["-n", "100%d %s"], ["+4 +2 +1"], { named: "100%d %s" }],
  ["unknown-command", "an unknown command is not done", "+4 +2 +1", 0, ["-@"], ["+4 +2 +1"], error(...WORKS)],
  ["missing-amount", "-r without an amount is not done", "+4 +2 +1", 0, ["-r"], ["+4 +2 +1"], error("feed")],
  ["missing-name", "-n without a name is not done", "+4 +2 +1", 0, ["-n"], ["+4 +2 +1"], error("rename")],

  // Two readings: tiredness comes with each elapsed hour, or each time that the clock strikes.
  ["part-hour", "only whole hours count", "+5 +5 +5", HOUR + 40, [], ["+4 +4 +4", "+4 +4 +3"]],
  ["one-hour", "the first hour takes one of each", "+5 +5 +5", HOUR, [], ["+4 +4 +4"]],
  ["third-hours", "time takes happiness every third hour", "+9 +9 +9", 7 * HOUR, [], ["+6 +2 +2"]],
  ["hunger", "an hour that starts hungry takes happiness", "+5 +1 +9", 3 * HOUR, [], ["+3 -2 +6"]],
  ["age-first", "time passes before the command", "+5 +0 +5", HOUR, ["-r", "2"], ["+5 +1 +4"]],

  // Two readings: the hour of falling asleep is spent awake, or it is also the first hour of sleep.
  ["sleep", "sleep restores U and halves hunger", "+5 +5 +0", 4 * HOUR, [], ["+4 +3 +2", "+4 +2 +3"]],
  ["hungry-sleep", "hunger takes no happiness in sleep", "+5 -1 +0", 4 * HOUR, [], ["+3 -3 +2", "+3 -4 +3"]],
  ["wake", "it wakes at U = +9", "+5 +9 +0", 12 * HOUR, [], ["+4 +2 +8", "+4 +1 +7"]],
  ["next-day", "days count, and time stops at death", "+5 +5 +5", DAY + HOUR, [], ["-2 X +5", "-3 X +5"]],
  ["next-month", "months count", "+5 +5 +5", sinceLastMonth, [], ["-2 X +5", "-3 X +5"]],
  ["sleep-starvation", "it can starve in its sleep", "+5 -8 +0", 4 * HOUR, [], ["+3 X +1", "+3 X +0"]],
  ["leading-zeros", "08 in a time is eight", "+5 +5 +5", sinceMinute08, [], ["+4 +4 +4", "+4 +4 +3"]],
  ["midnight", "hours count across midnight", "+5 +5 +5", 2 * HOUR, [], ["+4 +3 +3"], { zone: zoneAfterMidnight }],
  ["summer-time", "hours count in summer time", "+5 +5 +5", 2 * HOUR, [], ["+4 +3 +3"], { zone: zoneInSummer }],
  ["future-file", "a file from the future does not age the pet", "+5 +5 +5", -3 * HOUR, [], ["+5 +5 +5"], unchanged("one-hour")],
  ["next-year", "years count", "+5 +5 +5", 365 * DAY + HOUR, [], ["-2 X +5", "-3 X +5"]],

  ["grief", "it dies at I = -10", "-9 +5 +5", HOUR, [], ["X +4 +4"]],
  ["starvation", "it dies at R = -10", "+5 -9 +5", HOUR, [], ["+3 X +4"]],
  ["exhaustion", "it dies at U = -10", "+4 +2 -9", 0, ["-l"], ["+5 +2 X"]],
  ["joy", "it dies at I = +10, from play", "+9 +2 +3", 0, ["-l"], ["X +2 +2"]],
  ["joy-of-food", "it dies at I = +10, from a meal", "+9 -2 +3", 0, ["-r", "1"], ["X -1 +3"]],
  ["overeating", "it dies at R = +10", "+4 +7 +3", 0, ["-r", "3"], ["+4 X +3"]],
  ["past-ten", "it dies of a meal that passes +10", "+4 +7 +3", 0, ["-r", "5"], ["+4 X +3"]],
  ["past-minus-ten", "it dies when I falls past -10", "-9 -1 +5", HOUR, [], ["X -2 +4"]],
  ["tired-to-death", "it dies at U = -10, from time", "+5 +5 -9", HOUR, [], ["+4 +4 X", "+4 +3 X"]],
  ["too-late", "a meal does not save a pet that has starved", "+5 -9 +5", HOUR, ["-r", "5"], ["+3 X +4"], { refused: true }],
  ["dead-look", "a dead pet is printed", "+4 -X +3", 0, [], ["+4 X +3"]],
  ["dead-rename", "a dead pet keeps its name", "+4 -X +3", 0, ["-n", "Mirri"], ["+4 X +3"], unchanged("rename")],
  ["two-causes", "two values can be fatal at once", "-8 -9 +5", HOUR, [], ["X X +4"]],
  ["dead-time", "time does not change a dead pet", "+X +2 +3", 5 * HOUR, [], ["X +2 +3"], { proofs: ["one-hour"] }],
  ["dead-play", "play does not change a dead pet", "+4 -X +3", 0, ["-l"], ["+4 X +3"], unchanged("play")],
  ["dead-feed", "food does not change a dead pet", "+4 +2 -X", 0, ["-r", "1"], ["+4 +2 X"], unchanged("feed")],
];

const JUST_SAVED = { values: "+4 +2 +3", minutesAgo: 0 };

export const CASES: readonly EekotsiCase[] = [
  {
    name: "new-pet",
    about: "with no file, a pet starts at +5 +5 +5",
    runs: [[]],
    after: ["+5 +5 +5"],
    named: null,
  },
  ...ROWS.map(([name, about, values, minutesAgo, args, after, options]) => ({
    name,
    about,
    before: { values, minutesAgo },
    runs: options?.complains ? [[], args] : [args],
    after,
    ...options,
  })),
  {
    name: "own-file",
    about: "it reads the file that it wrote",
    runs: [["-n", "Mirri"], ["-l"], []],
    after: ["+6 +5 +4"],
    named: "Mirri",
  },
  {
    name: "longest-name",
    about: "a name of 256 characters is kept",
    before: { ...JUST_SAVED, name: LONGEST_NAME },
    runs: [[]],
    after: [JUST_SAVED.values],
  },
  {
    name: "too-long-name",
    about: "a longer name does not break the file",
    before: JUST_SAVED,
    runs: [["-n", `${LONGEST_NAME}!`]],
    after: [JUST_SAVED.values],
    named: null,
    ...unchanged("rename"),
  },
  {
    name: "huge-meal",
    about: "a meal far past +10 does not break the file",
    before: JUST_SAVED,
    runs: [["-r", "50"]],
    after: ["+4 X +3", JUST_SAVED.values],
    ...unchanged("feed"),
  },
  {
    name: "new-pet-command",
    about: "with no file, the command is done to the new pet",
    runs: [["-l"]],
    after: ["+6 +5 +4"],
    named: null,
  },
  {
    name: "nothing-to-copy",
    about: "-u FILE with no old pet does not crash it",
    runs: [["-u", "old.dat"], []],
    after: ["+5 +5 +5"],
    named: null,
  },
  {
    name: "spaced-name",
    about: "a name with spaces is read whole",
    before: { ...JUST_SAVED, name: "Herra Hakkarainen" },
    runs: [[]],
    after: [JUST_SAVED.values],
  },
  ...Object.entries({ east: 5, west: -5 }).map(([side, hours]) => ({
    name: `zone-${side}`,
    about: `${side} of Greenwich, it reads its own time as it wrote it`,
    runs: [["-n", "Mirri"], []],
    after: ["+5 +5 +5"],
    named: "Mirri",
    zone: () => fixedZone(hours),
  })),
  {
    name: "broken-file",
    about: "a file that is cut short gets an error message",
    before: "2007-11-27\n+4\n",
    runs: [[]],
    proofs: WORKS,
  },
  {
    name: "broken-value",
    about: "so does a value that is no number",
    before: "2007-11-27-13-24-15\n+4\n??\n+1\nKiki\n",
    runs: [[]],
    proofs: WORKS,
  },
  { name: "empty-file", about: "so does an empty file", before: "", runs: [[]], proofs: WORKS },
  {
    name: "unopenable-file",
    about: "so does a file that cannot be read",
    before: "",
    unopenable: true,
    runs: [[]],
    proofs: WORKS,
  },
];
