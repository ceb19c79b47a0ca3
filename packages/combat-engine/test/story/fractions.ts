// Exact fractions, as [top, bottom].
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
export const fraction = (top, bottom = 1n) => {
  const divisor = gcd(top < 0n ? -top : top, bottom);
  return [top / divisor, bottom / divisor];
};
export const [ZERO, ONE] = [fraction(0n), fraction(1n)];
export const plus = ([a, b], [c, d]) => fraction(a * d + c * b, b * d);
export const times = ([a, b], [c, d]) => fraction(a * c, b * d);
export const isMore = ([a, b], [c, d]) => a * d > c * b;
