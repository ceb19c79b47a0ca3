export interface Figure {
  work: string;
  value: number;
  unit: "x" | " MB" | " kB" | " points";
  /** What the ratio was made of. */
  detail?: string;
  atLeast?: number;
  atMost?: number;
}

export function isMet({ value, atLeast = 0, atMost = Number.POSITIVE_INFINITY }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

export const rounded = (value: number): string => String(Number(value.toPrecision(3)));

/** One cost over another, both in `unit`. */
export function costRatio(
  work: string,
  [cost, base]: [number, number],
  unit: string,
  atMost: number,
): Figure {
  return {
    work,
    value: cost / base,
    unit: "x",
    atMost,
    detail: `${rounded(cost)} ${unit}; ${rounded(base)} ${unit}`,
  };
}

export function figureLine(figure: Figure): string {
  const { work, value, unit, detail = "", atLeast, atMost } = figure;
  const target = [atLeast && `>= ${atLeast}`, atMost && `<= ${atMost}`].filter(Boolean).join(", ");
  const verdict = target && (isMet(figure) ? "met" : "MISSED");
  return `  ${work.padEnd(62)}${(rounded(value) + unit).padEnd(10)}${target.padEnd(13)}${verdict.padEnd(8)}${detail}`.trimEnd();
}
