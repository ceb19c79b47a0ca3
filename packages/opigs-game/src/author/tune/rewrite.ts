import type { Knob } from "../knobs/knob.ts";

/** A file's code units, one to a character, and the way back. Digits and line endings are ASCII in every encoding that is read. */
function unitsOf(source: Uint8Array | string): [string, (units: string) => Uint8Array | string] {
  if (typeof source === "string") return [source, (units) => units];
  const zerosAt = (parity: number): number =>
    source.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  // No sound file holds a zero byte, unless it is UTF-16.
  const [size, low] = source.includes(0) ? [2, zerosAt(1) >= zerosAt(0) ? 0 : 1] : [1, 0];
  const unitAt = (at: number): number =>
    (source[size * at + low] as number) + (size > 1 ? (source[size * at + 1 - low] as number) << 8 : 0);
  const text = Array.from({ length: source.length / size }, (_, at) => String.fromCharCode(unitAt(at))).join(
    "",
  );
  const byteAt = (units: string, at: number): number =>
    units.charCodeAt(Math.floor(at / size)) >> (at % size === low ? 0 : 8);
  return [text, (units) => Uint8Array.from({ length: units.length * size }, (_, at) => byteAt(units, at))];
}

/** The file with the knobs' values in place of their digits. Every other byte stays. */
export function rewritten(source: Uint8Array | string, knobs: Knob[]): Uint8Array | string {
  const [units, encode] = unitsOf(source);
  const lines = units.split(/(?<=\n|\r(?!\n))/);
  for (const { place, value } of knobs) {
    let runsBefore =
      [...place.lineText]
        .slice(0, place.column - 1)
        .join("")
        .match(/\d+/g)?.length ?? 0;
    lines[place.line - 1] = (lines[place.line - 1] as string).replace(/\d+/g, (digits) =>
      runsBefore-- === 0 ? String(value) : digits,
    );
  }
  return encode(lines.join(""));
}
