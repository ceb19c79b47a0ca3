// The numbers that tuning may change, and how far.

import { nameKey } from "@pelikone/adventure-parser/story";
import { attributeBonus } from "@pelikone/combat-engine";
import { type Failure, failure } from "../../json.ts";
import { isAttribute, isWeapon, type Lever, stepped } from "../levers/lever.ts";

export type Direction = 1 | -1;

const isScore = ({ field, range }: Lever): boolean => !range && isAttribute(field);

/** A boss does not become a mouse: no number is more than halved or doubled, unless it is very small. */
function isPlausible(lever: Lever, value: number): boolean {
  const { written } = lever;
  if (isScore(lever))
    return value >= Math.floor(written / 2) && Math.abs(attributeBonus(value) - attributeBonus(written)) <= 3;
  return value >= Math.ceil(written / 2) && value <= Math.max(2 * written, written + 4);
}

/** A higher value of any of these makes the game harder. */
export function isHazard({ owner, field }: Lever): boolean {
  return (
    (owner === "opponent" && ["hammer", "beef", "hp"].includes(field)) ||
    (owner === "challenge" && ["level", "damage"].includes(field))
  );
}

/** With these, either way may be the harder one. */
const isOpenLever = ({ owner, field }: Lever): boolean =>
  (owner === "test" && field === "level") || owner === "call";

const matches = ({ place, of, field }: Lever, name: string): boolean => {
  const [, first, last = first] = /^\s*(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(name) ?? [];
  if (first) return place.line >= Number(first) && place.line <= Number(last);
  const names = [
    of,
    of.replace(/^.*? in /, ""),
    of.replace(/ in .*/, ""),
    field,
    field.replace(/ \(.*/, ""),
    `${of} ${field}`,
  ];
  return names.some((each) => nameKey(each) === nameKey(name.trim()));
};

/** The levers that tuning may turn. `only` may name any number that is not a weapon. */
export function tunableLevers(
  allLevers: Lever[],
  only: readonly string[],
  keep: readonly string[],
): Lever[] | Failure {
  const unknown = [...only, ...keep].find((name) => !allLevers.some((lever) => matches(lever, name)));
  if (unknown !== undefined)
    return failure(
      "bad-request",
      `no number is on the line, or has the name, ${JSON.stringify(unknown)}; name a line such as 12 or 12-30, a scene, an opponent, a stat or a field such as hp`,
    );
  const usual = allLevers.filter((lever) => isHazard(lever) || isOpenLever(lever));
  // A name that fits some of the usual numbers means those alone.
  const named = only.flatMap((name) => {
    const fitting = usual.filter((lever) => matches(lever, name));
    return fitting.length > 0
      ? fitting
      : allLevers.filter((lever) => matches(lever, name) && (lever.range || !isWeapon(lever.field)));
  });
  return (only.length > 0 ? [...new Set(named)] : usual).filter(
    (lever) => !keep.some((name) => matches(lever, name)),
  );
}

/** The next value that way: a usual step or, with `fine`, the least that there is. */
export function turned(lever: Lever, direction: Direction, fine = false): number | undefined {
  const usual = stepped(lever, direction);
  const values =
    usual === undefined
      ? []
      : isScore(lever)
        ? [usual]
        : fine
          ? [lever.value + direction]
          : [usual, lever.value + direction];
  const next = values.find((value) => isPlausible(lever, value));
  // Going back across the written bonus restores the written score.
  return next !== undefined && isScore(lever) && attributeBonus(next) === attributeBonus(lever.written)
    ? lever.written
    : next;
}

/** What `measure` gives with the lever at another value. */
export function withValue<Result>(lever: Lever, value: number, measure: () => Result): Result {
  const before = lever.value;
  lever.value = value;
  const result = measure();
  lever.value = before;
  return result;
}
