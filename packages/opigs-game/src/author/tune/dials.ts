// The numbers that tuning may change, and how far.

import { nameKey } from "@pelikone/adventure-parser/story";
import { attributeBonus } from "@pelikone/combat-engine";
import { type Failure, failure } from "../../json.ts";
import { isAttribute, isWeapon, type Knob, stepped } from "../knobs/knob.ts";

export type Direction = 1 | -1;

const isScore = ({ field, range }: Knob): boolean => !range && isAttribute(field);

/** A boss does not become a mouse: no number is more than halved or doubled, unless it is very small. */
function isPlausible(dial: Knob, value: number): boolean {
  const { written } = dial;
  if (isScore(dial))
    return value >= Math.floor(written / 2) && Math.abs(attributeBonus(value) - attributeBonus(written)) <= 3;
  return value >= Math.ceil(written / 2) && value <= Math.max(2 * written, written + 4);
}

/** A higher value of any of these makes the game harder. */
export function isHazard({ owner, field }: Knob): boolean {
  return (
    (owner === "opponent" && ["hammer", "beef", "hp"].includes(field)) ||
    (owner === "challenge" && ["level", "damage"].includes(field))
  );
}

/** With these, either way may be the harder one. */
export const isOpenDial = ({ owner, field }: Knob): boolean =>
  (owner === "test" && field === "level") || owner === "call";

const matches = ({ place, of, field }: Knob, name: string): boolean => {
  const [, first, last = first] = /^\s*(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(name) ?? [];
  if (first) return place.line >= Number(first) && place.line <= Number(last);
  const names = [of, of.replace(/^@\w+ in /, ""), field, field.replace(/ \(.*/, ""), `${of} ${field}`];
  return names.some((each) => nameKey(each) === nameKey(name.trim()));
};

/** The knobs that tuning may turn. `only` may name any number that is not a weapon. */
export function dialsOf(knobs: Knob[], only: readonly string[], keep: readonly string[]): Knob[] | Failure {
  const unknown = [...only, ...keep].find((name) => !knobs.some((knob) => matches(knob, name)));
  if (unknown !== undefined)
    return failure(
      "bad-request",
      `no number is on the line, or has the name, ${JSON.stringify(unknown)}; name a line such as 12 or 12-30, a scene, an opponent, a stat or a field such as hp`,
    );
  const usual = knobs.filter((knob) => isHazard(knob) || isOpenDial(knob));
  // A name that fits some of the usual numbers means those alone.
  const named = only.flatMap((name) => {
    const fitting = usual.filter((knob) => matches(knob, name));
    return fitting.length > 0
      ? fitting
      : knobs.filter((knob) => matches(knob, name) && (knob.range || !isWeapon(knob.field)));
  });
  return (only.length > 0 ? [...new Set(named)] : usual).filter(
    (knob) => !keep.some((name) => matches(knob, name)),
  );
}

/** The next value that way: a usual step or, with `fine`, the least that there is. */
export function turned(dial: Knob, direction: Direction, fine = false): number | undefined {
  const usual = stepped(dial, direction);
  const values =
    usual === undefined
      ? []
      : isScore(dial)
        ? [usual]
        : fine
          ? [dial.value + direction]
          : [usual, dial.value + direction];
  const next = values.find((value) => isPlausible(dial, value));
  // Going back across the written bonus restores the written score.
  return next !== undefined && isScore(dial) && attributeBonus(next) === attributeBonus(dial.written)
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
