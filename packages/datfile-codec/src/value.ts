const X = 10;

export function parseValue(text: string): number | undefined {
  if (!/^[+-][0-9X]$/.test(text)) return undefined;
  const size = text[1] === "X" ? X : Number(text[1]);
  return text[0] === "-" ? 0 - size : size;
}

/** A value as the file and the game write it: "+4", "+0", "-X". */
export function formatValue(value: number): string {
  return `${value < 0 ? "-" : "+"}${Math.abs(value) >= X ? "X" : Math.abs(value)}`;
}
