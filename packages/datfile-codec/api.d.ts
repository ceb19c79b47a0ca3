// index.d.ts
declare const MAX_DATFILE_BYTES: number;
interface Stamp {
    year: number;
    month: number;
    day: number;
    hour: number;
    minute: number;
    second: number;
}
interface DatfileClock {
    hours: number;
    hourEndedAt: number;
    seenAt: number;
    caredAt: number | null;
    diedAt: number | null;
    asleep: boolean;
}
interface Datfile {
    stamp: Stamp;
    happiness: number;
    food: number;
    sleep: number;
    name: string;
    clock?: DatfileClock | undefined;
    onHoliday: boolean;
    otherLines: string[];
}
interface DatfileProblem {
    code: "too-large" | "empty" | "encoding" | "line-ending" | "no-last-newline" | "missing-line" | "blank-line" | "stray-space" | "bad-time" | "bad-value" | "bad-name" | "damaged-extras" | "newer-format";
    message: string;
    line: number;
    column: number;
}

declare function formatDatfile(record: Datfile): Uint8Array;

type DatfileResult = {
    ok: true;
    record: Datfile;
    warning?: DatfileProblem;
} | {
    ok: false;
    errors: DatfileProblem[];
};
declare function parseDatfile(input: Uint8Array | string): DatfileResult;

type RepairResult = {
    ok: true;
    record: Datfile;
    changes: string[];
} | {
    ok: false;
    errors: DatfileProblem[];
};
interface Now {
    stamp: Stamp;
    instant: number;
}
declare function repairDatfile(input: Uint8Array | string, now: Now): RepairResult;

declare function formatValue(value: number): string;

export { type Datfile, type DatfileClock, type DatfileProblem, type DatfileResult, MAX_DATFILE_BYTES, type RepairResult, type Stamp, formatDatfile, formatValue, parseDatfile, repairDatfile };
