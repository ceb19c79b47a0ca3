// Math.exp and Math.log may differ in the last digit between engines, and learning would blow that up. These use only
// operations that every machine rounds alike. They are good to about six digits.

export function exp(x: number): number {
  if (x < -40) return 0;
  const small = x / 256;
  let power = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small / 24)));
  for (let times = 0; times < 8; times++) power *= power;
  return power;
}

/** For x above 0. */
export function log(x: number): number {
  let near = x;
  let times = 2;
  for (; near < 0.8 || near > 1.25; times *= 2) near = Math.sqrt(near);
  const z = (near - 1) / (near + 1);
  return times * z * (1 + z * z * (1 / 3 + (z * z) / 5));
}

export const logistic = (x: number): number => (x < -30 ? 0 : 1 / (1 + exp(-x)));
