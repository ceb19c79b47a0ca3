import { belowByRejection, smallBits } from "../bounded.ts";
import { whole } from "./keywords.ts";
import type { Twister } from "./twister.ts";

const TWO_53 = 2n ** 53n;
/** Far above real use, and inside every engine's own limit for a bigint. */
const MAX_BITS = 2 ** 20;

export function bigBits(twister: Twister, count: number): bigint {
  if (count > MAX_BITS) throw new RangeError(`at most ${MAX_BITS} bits can be drawn at once, not ${count}`);
  const words: string[] = [];
  for (let left = count; left > 0; left -= 32) {
    words.push(smallBits(twister, Math.min(left, 32)).toString(16).padStart(8, "0"));
  }
  return BigInt(`0x0${words.reverse().join("")}`);
}

/** The bytes of `getrandbits(8 * length)`, lowest first. */
export function randomBytes(twister: Twister, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let start = 0; start < length; start += 4) {
    const size = Math.min(4, length - start);
    const word = smallBits(twister, 8 * size);
    for (let offset = 0; offset < size; offset++) bytes[start + offset] = word >>> (8 * offset);
  }
  return bytes;
}

/** A place among `size`, as this Python picks one: 2.7 scales a fraction, 3 draws bits. */
export function pickIndex(twister: Twister, size: number): number {
  return twister.python2 ? Math.floor(twister.random() * size) : belowByRejection(twister, size);
}

/** Python 2.7 sizes its draw by a logarithm with a small margin, not by the bit length. */
function bitsForPython2(size: bigint): number {
  const dropped = Math.max(0, size.toString(2).length - 64);
  return Math.floor(1.00001 + dropped + Math.log2(Number((size - 1n) >> BigInt(dropped))));
}

function pickBigIndex(twister: Twister, size: bigint): bigint {
  if (size < TWO_53) return BigInt(pickIndex(twister, Number(size)));
  const count = twister.python2 ? bitsForPython2(size) : size.toString(2).length;
  for (;;) {
    const value = bigBits(twister, count);
    if (value < size) return value;
  }
}

/** One of start, start + step… before stop, or up to it if `inclusive`. Any bigint makes the result one. */
export function pickFromRange(
  twister: Twister,
  method: string,
  [start, stop, step]: readonly unknown[],
  inclusive = false,
): number | bigint {
  const first = BigInt(whole(method, "the start", start));
  const end = BigInt(whole(method, "the end", stop)) + (inclusive ? 1n : 0n);
  const stride = BigInt(whole(method, "the step", step));
  if (stride === 0n) throw new RangeError(`${method}() cannot take a step of 0`);
  const size = (end - first + stride + (stride > 0n ? -1n : 1n)) / stride;
  if (size <= 0n) throw new RangeError(`${method}() got an empty range, from ${start} to ${stop}`);
  const value = first + stride * pickBigIndex(twister, size);
  return [start, stop, step].some((bound) => typeof bound === "bigint") ? value : Number(value);
}
