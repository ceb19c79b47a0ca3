// Every expected value is worked out from the assignment's pseudocode.

export interface EekotsiCase {
  name: string;
  about: string;
  /** eekotsi.dat at the start: I, R and U, how long ago it was saved, and a name if not Kiki. Text is a broken file. */
  before?: { values: string; minutesAgo: number; name?: string } | string;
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

type Options = Pick<EekotsiCase, "named" | "refused" | "copy">;
type Row = [
  name: string,
  about: string,
  values: string,
  minutesAgo: number,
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
  ["failed-copy", "-u is not done if the copy fails", "+4 +2 +1", 0, ["-u", "no/such/folder"], ["+4 +2 +1"], { refused: true }],
  ["unknown-command", "an unknown command is not done", "+4 +2 +1", 0, ["-@"], ["+4 +2 +1"], { refused: true }],
  ["missing-amount", "-r without an amount is not done", "+4 +2 +1", 0, ["-r"], ["+4 +2 +1"], { refused: true }],
  ["missing-name", "-n without a name is not done", "+4 +2 +1", 0, ["-n"], ["+4 +2 +1"], { refused: true }],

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
  ["next-year", "years count", "+5 +5 +5", 365 * DAY + HOUR, [], ["-2 X +5", "-3 X +5"]],

  ["grief", "it dies at I = -10", "-9 +5 +5", HOUR, [], ["X +4 +4"]],
  ["starvation", "it dies at R = -10", "+5 -9 +5", HOUR, [], ["+3 X +4"]],
  ["exhaustion", "it dies at U = -10", "+4 +2 -9", 0, ["-l"], ["+5 +2 X"]],
  ["joy", "it dies at I = +10, from play", "+9 +2 +3", 0, ["-l"], ["X +2 +2"]],
  ["joy-of-food", "it dies at I = +10, from a meal", "+9 -2 +3", 0, ["-r", "1"], ["X -1 +3"]],
  ["overeating", "it dies at R = +10", "+4 +7 +3", 0, ["-r", "3"], ["+4 X +3"]],
  ["two-causes", "two values can be fatal at once", "-8 -9 +5", HOUR, [], ["X X +4"]],
  ["dead-time", "time does not change a dead pet", "+X +2 +3", 5 * HOUR, [], ["X +2 +3"], { refused: true }],
  ["dead-play", "play does not change a dead pet", "+4 -X +3", 0, ["-l"], ["+4 X +3"], { refused: true }],
  ["dead-feed", "food does not change a dead pet", "+4 +2 -X", 0, ["-r", "1"], ["+4 +2 X"], { refused: true }],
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
    runs: [args],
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
    refused: true,
  },
  {
    name: "huge-meal",
    about: "a meal far past +10 does not break the file",
    before: JUST_SAVED,
    runs: [["-r", "50"]],
    refused: true,
  },
  { name: "broken-file", about: "a broken file does not crash it", before: "2007-11-27\n+4\n", runs: [[]] },
];
