/** What `int()` takes in both Python 2.7 and 3, or undefined. */
export function pythonInt(text: string): bigint | undefined {
  const [, sign, digits] = /^[ \t\v\f\r\n]*([+-]?)([0-9]+)[ \t\v\f\r\n]*$/.exec(text) ?? [];
  if (digits === undefined) return undefined;
  return sign === "-" ? -BigInt(digits) : BigInt(digits);
}
