import type { Comparison } from "./schema.ts";

export const NUMBER: RegExp = /([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)/i;
const WHOLE = /^[-+]?\d+$/;
const MOST_DIGITS = 100_000;

/** The whole part of a written number, with every digit kept. */
function wholePart(written: string): bigint | undefined {
  const [, sign, digits = "", decimals = "", power = "0"] =
    /^(-?)\+?(\d*)\.?(\d*)(?:e(.*))?$/i.exec(written) ?? [];
  const length = digits.length + Number(power);
  if (length > MOST_DIGITS) return undefined;
  return BigInt(`${sign}0${(digits + decimals).padEnd(length, "0").slice(0, Math.max(0, length))}`);
}

export function isSameNumber(
  expected: string,
  actual: string,
  { compare, tolerance, relativeTolerance }: Comparison,
): boolean {
  if (expected === actual) return true;
  const [wanted, found] = [Number(expected), Number(actual)];
  const isWhole = WHOLE.test(expected);
  const relative =
    isWhole && WHOLE.test(actual) && compare !== "tokens" ? 0 : relativeTolerance * Math.abs(wanted);
  // The last term lets 0.3 and 0.4 be 0.1 apart, as they are on paper.
  const allowed = Math.max(tolerance, relative || 0) * (1 + 1e-9);
  if (!isWhole || Number.isSafeInteger(wanted)) return Math.abs(wanted - found) <= allowed;
  const [a, b] = [wholePart(expected), wholePart(actual)];
  return a !== undefined && b !== undefined && a - b <= allowed && b - a <= allowed;
}
