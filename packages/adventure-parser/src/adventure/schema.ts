import * as z from "zod/mini";
import { NOT_TEXT, tidy } from "../text/lines.ts";
import {
  type Adventure,
  ATTRIBUTES,
  type Challenge,
  type Character,
  MAX_ENCOUNTERS,
  MAX_TEXT_LENGTH,
  WEAPON_TYPES,
} from "./adventure.ts";
import { RANGES } from "./fields.ts";

interface Schemas {
  character: z.ZodMiniType<Character>;
  challenge: z.ZodMiniType<Challenge>;
  adventure: z.ZodMiniType<Adventure>;
}

function whole([min, max]: readonly [number, number]): z.ZodMiniType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .number(error)
    .check(z.refine((value) => Number.isInteger(value) && value >= min && value <= max, error));
}

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.literal(words, `must be one of ${words.join(", ")}`);
}

function build(): Schemas {
  const object = <Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape> =>
    z.object(shape, "must be an object");
  const isPlain = (text: string): boolean => !NOT_TEXT.test(text) && tidy(text) === text;
  const maybeEmpty = z
    .string("must be text")
    .check(
      z.maxLength(MAX_TEXT_LENGTH, `is longer than ${MAX_TEXT_LENGTH} characters`),
      z.refine(isPlain, "must be plain text on one line, with no padding"),
    );
  const text = maybeEmpty.check(z.minLength(1, "is empty"));
  const [score, hp, amount] = [whole(RANGES.score), whole(RANGES.hp), whole(RANGES.amount)];
  const character = object({
    name: text.check(z.refine((name) => !name.includes(":"), "cannot hold a colon")),
    beef: score,
    brains: score,
    hammer: score,
    coruba: score,
    hp,
    maxHp: hp,
    hitDice: object({ count: whole(RANGES.diceCount), sides: whole(RANGES.diceSides) }),
    level: whole(RANGES.level),
    xp: amount,
    cash: amount,
    weapon: object({ type: oneOf(WEAPON_TYPES), description: maybeEmpty }),
  });
  const challenge = object({
    name: text,
    description: text,
    attribute: oneOf(ATTRIBUTES),
    level: score,
    damage: amount,
    xp: amount,
    cash: amount,
  });
  const adventure = object({
    hero: character.check(
      z.refine(({ name }) => !name.startsWith("#"), { path: ["name"], error: "cannot start with #" }),
    ),
    encounters: z
      .array(object({ opponent: character, challenge }), "must be a list")
      .check(z.maxLength(MAX_ENCOUNTERS, `are more than ${MAX_ENCOUNTERS}`)),
  });
  return { character, challenge, adventure };
}

let built: Schemas | undefined;

/** Built on first use, so that importing the library costs nothing. */
export function schemas(): Schemas {
  built ??= build();
  return built;
}
