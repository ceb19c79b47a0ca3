/** The digits of a numeric seed. 5 and 5n are one seed. */
export function seedDigits(seed: number | bigint): string {
  if (typeof seed === "bigint" || Number.isInteger(seed)) return BigInt(seed).toString();
  if (Number.isFinite(seed)) return String(seed);
  throw new TypeError(`a seed must be a string, a finite number or a bigint, not ${String(seed)}`);
}
