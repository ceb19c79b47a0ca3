import * as z from "zod/mini";

type Whole = z.ZodMiniType<number>;
type Member<Event, Type> = Event extends { type: infer Types } ? (Type extends Types ? Event : never) : never;

/** For each type of event, a schema for each of its fields but the `Common` ones. */
export type Shapes<Event extends { type: string }, Common extends string> = {
  [Type in Event["type"]]: {
    [Field in Exclude<keyof Member<Event, Type>, "type" | Common>]: z.ZodMiniType<Member<Event, Type>[Field]>;
  };
};

/** The schemas that the parts of a save share. */
export function stored(): Record<"int" | "natural", Whole> & {
  text: z.ZodMiniType<string>;
  side: z.ZodMiniType<"hero" | "opponent">;
  health: Record<"hp" | "maxHp", Whole>;
} {
  const between = (min: number, max: number): Whole => z.int().check(z.gte(min), z.lte(max));
  return {
    int: z.int(),
    natural: z.int().check(z.gte(0)),
    text: z.string().check(z.maxLength(10_000)),
    side: z.enum(["hero", "opponent"]),
    health: { hp: between(-1e10, 1e9), maxHp: between(1, 1e9) },
  };
}

export function eventUnion<Event>(
  shapes: Record<string, z.core.$ZodLooseShape>,
  common: z.core.$ZodLooseShape,
): z.ZodMiniType<Event> {
  const members = Object.entries(shapes).map(([type, shape]) =>
    z.object({ type: z.literal(type), ...common, ...shape }),
  );
  return z.discriminatedUnion(
    "type",
    members as [(typeof members)[number]],
  ) as z.ZodMiniType as z.ZodMiniType<Event>;
}
