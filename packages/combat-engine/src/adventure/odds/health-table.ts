/** A range of healths: maximum hit points, and the wound (maximum minus current), each from low to high. */
export interface HealthRange {
  readonly lowMax: number;
  readonly highMax: number;
  readonly lowWound: number;
  readonly highWound: number;
}

/** A number for each health in a box, with a row for each maximum. Cells where the hero is dead are never read. */
export interface HealthTable {
  readonly box: HealthRange;
  readonly cells: Float64Array;
}

export function boxAround({ hp, maxHp }: { hp: number; maxHp: number }): HealthRange {
  return { lowMax: maxHp, highMax: maxHp, lowWound: maxHp - hp, highWound: maxHp - hp };
}

export function union(a: HealthRange, b: HealthRange = a): HealthRange {
  return {
    lowMax: Math.min(a.lowMax, b.lowMax),
    highMax: Math.max(a.highMax, b.highMax),
    lowWound: Math.min(a.lowWound, b.lowWound),
    highWound: Math.max(a.highWound, b.highWound),
  };
}

export function widthOf(box: HealthRange): number {
  return box.highWound - box.lowWound + 1;
}

export function sizeOf(box: HealthRange): number {
  return (box.highMax - box.lowMax + 1) * widthOf(box);
}

/** Add a wound to this to get the index of its cell. */
export function rowStart(box: HealthRange, maxHp: number): number {
  return (maxHp - box.lowMax) * widthOf(box) - box.lowWound;
}

/** The worst wound in the box that a hero with this maximum survives. */
export function lastLiving(box: HealthRange, maxHp: number): number {
  return Math.min(box.highWound, maxHp - 1);
}

/** For each function of hit points, the sum of each chance in a table times that function. */
export function weighted({ box, cells }: HealthTable, functions: ((hp: number) => number)[]): number[] {
  const fewest = Math.max(1, box.lowMax - box.highWound);
  const byHp = new Float64Array(box.highMax - box.lowWound - fewest + 1);
  for (let maxHp = box.lowMax; maxHp <= box.highMax; maxHp++) {
    const start = rowStart(box, maxHp);
    for (let wound = box.lowWound, last = lastLiving(box, maxHp); wound <= last; wound++)
      byHp[maxHp - wound - fewest] = byHp[maxHp - wound - fewest] + cells[start + wound];
  }
  return functions.map((of) =>
    byHp.reduce((sum, chance, at) => (chance > 0 ? sum + chance * of(fewest + at) : sum), 0),
  );
}

/** The sum of a table of chances, and of each chance times its hit points. */
export function sums({ box, cells }: HealthTable): { chance: number; hp: number } {
  let [chance, hp] = [0, 0];
  for (let maxHp = box.lowMax; maxHp <= box.highMax; maxHp++) {
    const start = rowStart(box, maxHp);
    for (let wound = box.lowWound, last = lastLiving(box, maxHp); wound <= last; wound++) {
      const cell = cells[start + wound];
      chance += cell;
      hp += cell * (maxHp - wound);
    }
  }
  return { chance, hp };
}
