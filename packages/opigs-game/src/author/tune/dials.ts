// The numbers that tuning may change, and how far.
import { attributeBonus } from "@pelikone/combat-engine";
import { isAttribute, type Knob, stepped } from "../knobs.ts";

export type Direction = 1 | -1;

/** A boss does not become a mouse: no number is more than halved or doubled, unless it is very small. */
function isPlausible({ field, written }: Knob, value: number): boolean {
  if (isAttribute(field))
    return value >= Math.floor(written / 2) && Math.abs(attributeBonus(value) - attributeBonus(written)) <= 3;
  return value >= Math.ceil(written / 2) && value <= Math.max(2 * written, written + 4);
}

/** A higher value of any of these makes the game harder. */
export function isDial({ owner, field }: Knob): boolean {
  return (
    (owner === "opponent" && ["hammer", "beef", "hp"].includes(field)) ||
    (owner === "challenge" && ["level", "damage"].includes(field))
  );
}

/** The next value that way: a usual step or, with `fine`, the least that there is. */
export function turned(dial: Knob, direction: Direction, fine = false): number | undefined {
  const usual = stepped(dial, direction);
  const values =
    usual === undefined
      ? []
      : isAttribute(dial.field)
        ? [usual]
        : fine
          ? [dial.value + direction]
          : [usual, dial.value + direction];
  const next = values.find((value) => isPlausible(dial, value));
  // Going back across the written bonus restores the written score.
  return next !== undefined &&
    isAttribute(dial.field) &&
    attributeBonus(next) === attributeBonus(dial.written)
    ? dial.written
    : next;
}

/** What `measure` gives with the dial at another value. */
export function withValue<Result>(dial: Knob, value: number, measure: () => Result): Result {
  const before = dial.value;
  dial.value = value;
  const result = measure();
  dial.value = before;
  return result;
}
