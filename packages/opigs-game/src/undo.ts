// Takes back a choice by playing the game again from its seed, as far as that choice.
import { SeedRandom } from "@pelikone/seeded-rng";
import { type AnyChoice, isSameChoice } from "./menu.ts";
import type { AnyGame, Rulebook } from "./rulebook.ts";
import { jsonOf, type Snapshot } from "./save.ts";

/** undefined if the same choices no longer give this game, as for a save whose rules have been mended since. */
export function beforeLastChoice<State extends AnyGame, Event>(
  book: Rulebook<State, Event>,
  now: Snapshot<State, Event>,
): Snapshot<State, Event> | undefined {
  const game = book.restart(now.game, now.log[0]);
  const dice = new SeedRandom(now.seed);
  const log: Event[] = [];
  const made = now.log.flatMap((event) => book.choiceBehind?.(event) ?? []);
  const foregone = book.foregone(game);
  const choices: AnyChoice[] = foregone
    ? [foregone, ...made.filter(({ type }) => type !== foregone.type)]
    : made;
  let earlier: Snapshot<State, Event> | undefined;
  for (const [index, choice] of choices.entries()) {
    if (index === choices.length - 1)
      earlier = { ...now, game: book.copy(game), dice: dice.clone(), log: [...log], shown: log.length };
    if (!book.choices(game).some((open) => isSameChoice(open, choice))) return undefined;
    book.advance(game, choice, dice, (event) => log.push(event));
  }
  return jsonOf(dice) === jsonOf(now.dice) && game.phase === now.game.phase ? earlier : undefined;
}
