// @pelikone/datfile-codec
// Exports Datfile, DatfileClock, DatfileProblem, DatfileResult, MAX_DATFILE_BYTES, RepairCode,
// RepairResult, RepairTime, Stamp, formatDatfile, formatValue, parseDatfile, repairDatfile.

/** The contents of an eekotsi.dat. */
interface Datfile {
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

/** What the five lines cannot say. Times are epoch milliseconds. */
interface DatfileClock {
    hours: number;
    hourEndedAt: number;
    seenAt: number;
    caredAt: number | null;
    diedAt: number | null;
    asleep: boolean;
}

/** Something wrong with a file. Lines and columns count from 1. */
interface DatfileProblem {
    code: "too-large" | "empty" | "encoding" | "line-ending" | "no-last-newline" | "missing-line" | "blank-line" | "stray-space" | "bad-time" | "bad-value" | "bad-name" | "damaged-extras" | "newer-format";
    message: string;
    line: number;
    column: number;
}

/**
 * A record or the reasons why there is none. A `warning` says that our own extra lines are damaged or of a
 * newer format; the record then has the five lines and no clock.
 */
type DatfileResult = {
    ok: true;
    record: Datfile;
    warning?: DatfileProblem;
} | {
    ok: false;
    errors: DatfileProblem[];
};

/** The largest file that is read: 1 MiB. */
declare const MAX_DATFILE_BYTES: number;

/** A kind of change that a repair makes. */
type RepairCode = "encoding" | "line-ending" | "no-last-newline" | "stray-space" | "small-x" | "blank-line" | "future-time" | "damaged-extras";

/**
 * The mended record and what was changed (nothing, for a sound file), or what has no single meaning. `codes` has the
 * kind of each of the `changes`.
 */
type RepairResult = {
    ok: true;
    record: Datfile;
    changes: string[];
    codes?: RepairCode[];
} | {
    ok: false;
    errors: DatfileProblem[];
};

interface RepairTime {
    stamp: Stamp;
    instant: number;
}

/** A local date and time, with no zone. The month counts from 1. */
interface Stamp {
    year: number;
    month: number;
    day: number;
    hour: number;
    minute: number;
    second: number;
}

/** The bytes of a record. One that would break the format, or not read back, throws a TypeError. */
declare function formatDatfile(record: Datfile): Uint8Array;

/** A value as the file and the game write it: "+4", "+0", "-X". */
declare function formatValue(value: number): string;

/** Reads an eekotsi.dat: each line is UTF-8, or else ISO-8859-1. It never throws on a file's contents. */
declare function parseDatfile(input: Uint8Array | string): DatfileResult;

/** Mends each fault that has one meaning, and brings a time in the future back to `now`. */
declare function repairDatfile(input: Uint8Array | string, now: RepairTime): RepairResult;
