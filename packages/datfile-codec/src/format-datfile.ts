import { type Datfile, FIELDS } from "./datfile.ts";
import { encodeLines } from "./decode.ts";
import { formatExtras } from "./extra-lines.ts";
import { parseDatfile } from "./parse-datfile.ts";
import { invalidField } from "./schema.ts";
import { formatStamp } from "./stamp.ts";
import { formatValue } from "./value.ts";

/** The bytes of a record. One that would break the format, or not read back, throws a TypeError. */
export function formatDatfile(record: Datfile): Uint8Array {
  const invalid = invalidField(record);
  if (invalid !== undefined) throw new TypeError(`eekotsi.dat cannot hold this record: check "${invalid}"`);
  const values = [record.happiness, record.food, record.sleep].map(formatValue);
  // Other lines stay next to the five, where their own program expects them.
  const lines = [
    formatStamp(record.stamp),
    ...values,
    record.name,
    ...record.otherLines,
    ...formatExtras(record),
  ];
  const latin1 = new Set(record.latin1Lines);
  const bytes = encodeLines(lines, (index) => latin1.has(index - FIELDS.length));
  const read = parseDatfile(bytes);
  const problem = read.ok ? read.warning : read.errors[0];
  if (problem) throw new TypeError(`eekotsi.dat cannot hold this record: on reading it, ${problem.message}`);
  return bytes;
}
