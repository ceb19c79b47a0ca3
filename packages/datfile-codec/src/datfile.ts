/** The largest file that is read: 1 MiB. */
export const MAX_DATFILE_BYTES: number = 2 ** 20;

/** The lines that the assignment fixes, in order. */
export const FIELDS = ["time", "happiness", "food", "sleep", "name"] as const;

/** A local date and time, with no zone. The month counts from 1. */
export interface Stamp {
  year: number;
  month: number;
  day: number;
  hour: number;
  minute: number;
  second: number;
}

/** What the five lines cannot say. Times are epoch milliseconds. */
export interface DatfileClock {
  hours: number;
  hourEndedAt: number;
  seenAt: number;
  caredAt: number | null;
  diedAt: number | null;
  asleep: boolean;
}

/** The contents of an eekotsi.dat. */
export interface Datfile {
  stamp: Stamp;
  /** -9 to 9, like `food` and `sleep`; -X and +X are -10 and 10. */
  happiness: number;
  food: number;
  sleep: number;
  name: string;
  /** Absent from a plain five-line file. */
  clock?: DatfileClock | undefined;
  onHoliday: boolean;
  /** Another implementation's lines, kept as they are. */
  otherLines: string[];
  /** The indexes of the other lines that are in ISO-8859-1, if any are. They are written back so. */
  latin1Lines?: number[] | undefined;
}

/** Something wrong with a file. Lines and columns count from 1. */
export interface DatfileProblem {
  code:
    | "too-large"
    | "empty"
    | "encoding"
    | "line-ending"
    | "no-last-newline"
    | "missing-line"
    | "blank-line"
    | "stray-space"
    | "bad-time"
    | "bad-value"
    | "bad-name"
    | "damaged-extras"
    | "newer-format";
  message: string;
  line: number;
  column: number;
}
