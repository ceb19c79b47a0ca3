// Python 2.7's jumpahead: a hash of the argument and of the state's printed form decides a shuffle of the state.
import { sha512 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import { STATE_WORDS, type Twister } from "./twister.ts";

function floatRepr(value: number): string {
  if (value !== 0 && Math.abs(value) < 1e-4) return value.toExponential().replace(/e-(\d)$/, "e-0$1");
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

export function jumpAhead(twister: Twister, distance: bigint, nextGauss: number | null): void {
  const { words } = twister;
  const suffix = BigInt.asIntN(64, distance) === distance ? "" : "L";
  const longs = Array.from(words, (word) => `${word >>> 0}L`).join(", ");
  const printed = `${distance}${suffix}(3, (${longs}, ${twister.position}L), ${nextGauss === null ? "None" : floatRepr(nextGauss)})`;
  const hash = BigInt(`0x${bytesToHex(sha512(utf8ToBytes(printed)))}`);
  for (let index = STATE_WORDS - 1; index > 1; index--) {
    const other = Number(hash % BigInt(index));
    [words[index], words[other]] = [words[other] as number, words[index] as number];
  }
  words.set(words.map((word, index) => word + index + 1));
  twister.position = STATE_WORDS;
}
