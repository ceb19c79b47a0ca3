// A save, of either kind. The file, the settings, the state and the dice are checked by their own libraries.
import type { GameProblem } from "@pelikone/combat-engine";
import { SeedRandom } from "@pelikone/seeded-rng";
import * as z from "zod/mini";
import { stored } from "./event-schema.ts";
import { type Failure, failure } from "./json.ts";
import type { AnyGame, Rulebook } from "./rulebook.ts";

/** The size of the largest save: 256 MiB. */
export const MAX_SAVE_BYTES: number = 256 * 2 ** 20;
export const SEED: RegExp = /^[+-]?\d{1,100}$/;
export const MAX_ID_LENGTH = 10_000;
// Characters that could act on a terminal which shows the file.
const UNSAFE = /[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Everything that a save holds. */
export interface Snapshot<State, Event> {
  id: string;
  seed: bigint;
  /** The file, under its key, and a `version` if the save needs a later one than 1. */
  content: object;
  game: State;
  dice: SeedRandom;
  log: Event[];
  /** How many events the player has seen; fewer than all if a battle was interrupted. */
  shown: number;
  hints: boolean;
}

export function jsonOf(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function byteLength(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : new TextEncoder().encode(text).length;
}

export function formatSave(
  format: string,
  { id, seed, content, game, dice, shown, hints }: Omit<Snapshot<AnyGame, never>, "log">,
  log: string[],
): string {
  const { rules, ...rest } = game;
  const state = { ...rest, adventure: undefined, story: undefined };
  const head = {
    format,
    version: 1,
    id,
    seed: String(seed),
    ...content,
    rules,
    state,
    generator: dice.toJSON(),
    shown,
    ...(hints && { hints }),
  };
  return `${jsonOf(head).slice(0, -1)},"log":[${log.join()}]}\n`;
}

export function damagedState([problem]: GameProblem[]): Failure {
  return failure("damaged", `${problem?.path === "rules" ? "" : "state."}${problem?.message}`);
}

const schemas = new Map<string, unknown>();

function buildSchema<Event>(
  event: z.ZodMiniType<Event>,
): z.ZodMiniType<
  Pick<Snapshot<never, Event>, "id" | "shown" | "log"> & { seed: string; hints?: boolean | undefined }
> {
  const { text, natural } = stored();
  const seed = z.string().check(z.regex(SEED));
  return z.object({
    version: z.int().check(z.gte(1)),
    id: text,
    seed,
    shown: natural,
    hints: z.optional(z.boolean()),
    log: z.array(event),
  });
}

export function readSnapshot<State extends AnyGame, Event>(
  book: Rulebook<State, Event>,
  save: Record<string, unknown>,
): { ok: true; snapshot: Snapshot<State, Event> } | Failure {
  if (typeof save.version === "number" && save.version > book.version)
    return failure("newer-format", `it is a save of format ${save.version}; it needs a newer opigs`);
  // Built once, on first use: finding a free name reads every earlier save.
  if (!schemas.has(book.format)) schemas.set(book.format, buildSchema(book.eventSchema()));
  const { data, error } = (schemas.get(book.format) as ReturnType<typeof buildSchema<Event>>).safeParse(save);
  if (error) return failure("damaged", `${error.issues[0]?.path.join(".")} is missing or wrong`);
  const restored = book.restore(save);
  if (!restored.ok) return restored;
  const { game, content } = restored;
  const { id, seed, shown, log, hints = false } = data;
  const stray = log.findIndex((event) => !book.fits(game, event));
  if (shown > log.length || stray >= 0)
    return failure("damaged", `${stray < 0 ? "shown" : `log.${stray}`} does not fit the rest of the game`);
  try {
    return {
      ok: true,
      snapshot: {
        id,
        seed: BigInt(seed),
        content,
        game,
        dice: SeedRandom.fromJSON(save.generator),
        log,
        shown,
        hints,
      },
    };
  } catch (cause) {
    return failure("damaged", (cause as Error).message);
  }
}
