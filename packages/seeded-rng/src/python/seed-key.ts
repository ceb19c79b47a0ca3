// How each Python turns a seed into the twister's key, on 64-bit Linux.
import { sha512 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";

/** A whole number of any size, a fraction, text, bytes, or what `float` gives. */
export type PythonSeed = number | bigint | string | Uint8Array | { readonly float: number };

declare const crypto: { getRandomValues(array: Uint32Array): Uint32Array };

/** Marks a seed as Python's float, which JavaScript cannot tell from an integer: `float(-1)` is `-1.0`. */
export function float(value: number): { readonly float: number } {
  return { float: value };
}

/** The magnitude in 32-bit words, lowest first. */
function wordsOf(integer: bigint): number[] {
  const hex = (integer < 0n ? -integer : integer).toString(16);
  const words: number[] = [];
  for (let end = hex.length; end > 0; end -= 8)
    words.push(Number.parseInt(hex.slice(Math.max(0, end - 8), end), 16));
  return words;
}

/** A hash as the seeding sees it: unsigned, and never -1, which Python keeps for errors. */
function asSeed(hash: bigint): bigint {
  return BigInt.asUintN(64, BigInt.asIntN(64, hash) === -1n ? -2n : hash);
}

/** A fraction as a whole numerator over 2^shift. */
function asRatio(value: number): { numerator: bigint; shift: number } {
  let [scaled, shift] = [Math.abs(value), 0];
  for (; !Number.isInteger(scaled); shift++) scaled *= 2;
  return { numerator: BigInt(scaled), shift };
}

/** Python 3: the value modulo the prime 2^61 - 1, where 2^61 is 1. */
function fractionHash3(value: number): bigint {
  if (Number.isNaN(value)) throw new RangeError("NaN gives no repeatable seed in Python 3");
  if (!Number.isFinite(value)) return value > 0 ? 314159n : -314159n;
  const { numerator, shift } = asRatio(value);
  return BigInt(Math.sign(value)) * ((numerator << BigInt(61 - (shift % 61))) % (2n ** 61n - 1n));
}

/** Python 2.7: two 31-bit slices of the mantissa, plus the exponent times 2^15. */
function fractionHash2(value: number): bigint {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 0n : value > 0 ? 314159n : -271828n;
  const { numerator, shift } = asRatio(value);
  // A whole value hashes as that integer does.
  if (shift === 0) return BigInt(Math.sign(value)) * (numerator % (2n ** 64n - 1n));
  const length = numerator.toString(2).length;
  const mantissa = numerator << BigInt(62 - length);
  const slices = (mantissa >> 31n) + BigInt.asUintN(31, mantissa);
  return BigInt(Math.sign(value)) * slices + BigInt(length - shift) * 2n ** 15n;
}

function textHash2(seed: string | Uint8Array): bigint {
  const codes =
    typeof seed === "string" ? Array.from(seed, (character) => character.codePointAt(0) ?? 0) : seed;
  let hash = BigInt(codes[0] ?? 0) << 7n;
  for (const code of codes) hash = BigInt.asUintN(64, hash * 1000003n) ^ BigInt(code);
  return hash ^ BigInt(codes.length);
}

/** Python 3: the bytes followed by their SHA-512, read as one number. */
function textNumber3(seed: string | Uint8Array): bigint {
  if (typeof seed === "string" && /\p{Surrogate}/u.test(seed)) {
    throw new RangeError("a string seed cannot hold a lone surrogate in Python 3");
  }
  const bytes = typeof seed === "string" ? utf8ToBytes(seed) : seed;
  return BigInt(`0x${bytesToHex(bytes)}${bytesToHex(sha512(bytes))}`);
}

export function seedKey(seed: PythonSeed | null | undefined, python2: boolean, hashText: boolean): number[] {
  if (seed === undefined || seed === null) return [...crypto.getRandomValues(new Uint32Array(624))];
  if (typeof seed === "bigint" || (typeof seed === "number" && Number.isInteger(seed)))
    return wordsOf(BigInt(seed));
  const fraction = typeof seed === "object" && "float" in seed ? seed.float : seed;
  if (typeof fraction === "number")
    return wordsOf(asSeed(python2 ? fractionHash2(fraction) : fractionHash3(fraction)));
  if (typeof seed !== "string" && !(seed instanceof Uint8Array)) {
    throw new TypeError("a seed must be a number, a bigint, a string or a Uint8Array");
  }
  return wordsOf(hashText ? asSeed(textHash2(seed)) : textNumber3(seed));
}
