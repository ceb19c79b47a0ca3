// The words for what a story's own rules make happen.

import type { OwnHappening, RollSide, Story, StoryGame } from "@pelikone/combat-engine/story";
import { withBracesFilled } from "@pelikone/story-model";
import { type Line, signed, toned } from "../words.ts";
import { spansOf } from "./prose.ts";
import { amountText, numberName, statSheet, withBar } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";

/** More dice than this are told as their sum. */
const MOST_DICE = 8;

/** As in "3 + 4 + Skill 8 = 15". Where the parts do not simply add up, an arrow leads to the total. */
function sideText({ dice, stats, total }: RollSide, story: Story): string {
  const rolled = dice.reduce((sum, { face }) => sum + face, 0);
  const parts = [
    ...(dice.length > MOST_DICE ? [`${rolled}`] : dice.map(({ face }) => `${face}`)),
    ...stats.map(({ name, value }) => `${numberName(story, name)} ${value}`),
  ];
  if (total === null) return parts.join(stats.length > 0 ? ", " : " + ");
  const rest = total - stats.reduce((sum, { value }) => sum + value, rolled);
  if (parts.length === 0) return `${total}`;
  if (rest === 0) return parts.length === 1 ? `${parts[0]}` : `${parts.join(" + ")} = ${total}`;
  return `${parts.join(stats.length > 0 ? ", " : " + ")} → ${total}`;
}

export function ownLines(event: OwnHappening, game: StoryGame): Line[] {
  const { story } = game;
  const words = wordingOf(story).narration;
  switch (event.type) {
    case "threw": {
      const { roll, against } = event;
      const dice = [roll, against].flatMap((side) =>
        side?.dice.length && side.dice.length <= MOST_DICE ? [side.dice] : [],
      );
      const text = words.threw(sideText(roll, story), (against && sideText(against, story)) || undefined);
      return [{ text, tone: "mild", dice }];
    }
    case "determined":
      return [{ text: words.determined(event.stat, event.value) }];
    case "changed": {
      const stat = statSheet(game, event.stat, event.value);
      const line = withBar(`${stat.name} ${signed(event.by)}: ${amountText(stat)}.`, [stat]);
      // More of a stat is not known to be good, unless running out of it ends the game.
      return [stat.isVital ? { ...line, tone: event.by > 0 ? "good" : "bad" } : line];
    }
    case "dropped":
      return [toned("mild", words.dropped(event.item))];
  }
}

/** A paragraph with its stats in braces filled in, each from the next of `values` or else by name. */
function filledIn(text: string, { story, own }: StoryGame, values?: readonly number[]): string {
  let next = 0;
  return withBracesFilled(text, (name) => {
    const index = story.own.stats.findIndex((stat) => stat.name === name);
    return index < 0 ? undefined : String((values ? values[next++] : own.initial[index]) ?? "?");
  });
}

export function proseLine(written: string, game: StoryGame, values?: readonly number[]): Line {
  const text = filledIn(written, game, values);
  const spans = spansOf(text);
  return { text, tone: "prose", ...(spans && { spans }) };
}
