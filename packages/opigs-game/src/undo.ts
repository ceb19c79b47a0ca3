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
  // These include the decisions that had one option, which play makes by itself.
  const made = now.log.flatMap((event) => book.choiceBehind?.(event) ?? []);
  let done = 0;
  function play(choice: AnyChoice): void {
    book.advance(game, choice, dice, (event) => {
      log.push(event);
      done += Number(book.choiceBehind?.(event) !== undefined);
    });
  }
  const foregone = book.foregone(game);
  if (foregone) play(foregone);
  let earlier: Omit<Snapshot<State, Event>, "log"> | undefined;
  for (let choice = made[done]; choice; choice = made[done]) {
    const next = choice;
    if (!book.choices(game).some((open) => isSameChoice(open, next))) return undefined;
    earlier = { ...now, game: book.copy(game), dice: dice.clone(), shown: log.length };
    play(next);
  }
  const isSame = jsonOf(dice) === jsonOf(now.dice) && game.phase === now.game.phase;
  return earlier && isSame ? { ...earlier, log: log.slice(0, earlier.shown) } : undefined;
}
