import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
export const plain = read("plain.dat");
export const format1 = read("format-1.dat");
export const textOf = (bytes) => Buffer.from(bytes).toString();

export const now = {
  stamp: { year: 2027, month: 1, day: 2, hour: 3, minute: 4, second: 5 },
  instant: Date.UTC(2027, 0, 2, 3, 4, 5),
};
