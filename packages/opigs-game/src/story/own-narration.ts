// The words for what a story's own rules make happen.
import type { OwnHappening, Shown, Story, StoryGame } from "@pelikone/combat-engine/story";
import { isShowable, sceneReferredTo, withBracesFilled } from "@pelikone/story-model";
import { type Line, signed, toned } from "../words.ts";
import { spansOf } from "./prose.ts";
import { rollLine } from "./rolls.ts";
import { amountText, countedItem, statSheet, withBar } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";

export function ownLines(event: OwnHappening, game: StoryGame): Line[] {
  const { story } = game;
  const words = wordingOf(story).narration;
  switch (event.type) {
    case "threw":
      return [rollLine(event, story)];
    case "determined":
      return [{ text: words.determined(event.stat, event.value) }];
    case "changed": {
      const stat = statSheet(game, event.stat, event.value, event.max);
      if (event.by === 0) return [withBar(words.atMost(stat.name, amountText(stat)), [stat])];
      const line = withBar(
        `${stat.name} ${signed(event.by)}: ${amountText(stat)}.${event.isCapped ? ` ${words.capped}` : ""}`,
        [stat],
      );
      // More of a stat is not known to be good, unless running out of it ends the game.
      return [stat.isVital ? { ...line, tone: event.by > 0 ? "good" : "bad" } : line];
    }
    case "dropped":
      return [toned("mild", words.dropped(countedItem(event.item, event.quantity)))];
    case "left":
      return [toned("mild", words.left(event.item))];
    case "took":
    case "wentOn":
      return [];
  }
}

/** A text with its names in braces filled in, each from the next of `values`, and its scenes by their names. */
export function filledIn(text: string, story: Story, values: readonly (Shown | undefined)[] = []): string {
  let next = 0;
  return withBracesFilled(text, (name) =>
    isShowable(name, story)
      ? String(values[next++] ?? "?")
      : story.scenes[sceneReferredTo(name, story) ?? -1]?.name,
  );
}

export function proseLine(
  written: string,
  story: Story,
  values: readonly (Shown | undefined)[] | undefined,
): Line {
  const text = filledIn(written, story, values);
  const spans = spansOf(text);
  return { text, tone: "prose", ...(spans && { spans }) };
}
