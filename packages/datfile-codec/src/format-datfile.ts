import type { Datfile } from "./datfile.ts";
import { bytesOf } from "./decode.ts";
import { formatExtras } from "./extra-lines.ts";
import { invalidField } from "./schema.ts";
import { formatStamp } from "./stamp.ts";
import { formatValue } from "./value.ts";

/** The UTF-8 bytes of a record. One that would break the format throws a TypeError. */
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
  return bytesOf(`${lines.join("\n")}\n`);
}
