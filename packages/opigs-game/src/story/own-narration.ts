// The words for what a story's own rules make happen.
import type { OwnHappening, Shown, Story, StoryGame } from "@pelikone/combat-engine/story";
import { bracedIn, isExit, isShowable, sceneReferredTo, withBracesFilled } from "@pelikone/story-model";
import { capitalised, type Line, signed, toned } from "../words.ts";
import { spansOf } from "./prose.ts";
import { rollLine } from "./rolls.ts";
import { amountText, countedItem, statSheet, withBar } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";

/** A rule's line for calls, without the brackets and sentences that send a reader of the book to another place. */
function callLines({ rule, values }: Extract<OwnHappening, { type: "called" }>, story: Story): Line[] {
  const line = story.scenes[rule]?.printedCall ?? "";
  const shownIn = (text: string): string[] => bracedIn(text).filter((name) => isShowable(name, story));
  const isForPaper = (text: string): boolean =>
    bracedIn(text).some(
      (name) => name.startsWith("->") || story.scenes.some((each) => isExit(each) && each.name === name),
    );
  const text = line
    .replace(/ ?\([^()]*\)/g, (aside) => (isForPaper(aside) ? "" : aside))
    .split(/(?<=[.!?]) /)
    .filter((sentence) => !isForPaper(sentence))
    .join(" ");
  const kept = shownIn(text).map((name) => values[shownIn(line).indexOf(name)]);
  return text ? [{ text: "" }, proseLine(text, story, kept)] : [];
}

export function ownLines(event: OwnHappening, game: StoryGame): Line[] {
  const { story } = game;
  const words = wordingOf(story).narration;
  switch (event.type) {
    case "threw":
      return [rollLine(event, story)];
    case "determined":
      return [{ text: words.determined(event.stat, event.value) }];
    case "called":
      return callLines(event, story);
    case "changed": {
      if (event.of) {
        const name =
          event.of === "initial" ? capitalised(wordingOf(story).menu.initial(event.stat)) : event.stat;
        return [{ text: `${name} ${signed(event.by)}: ${event.value}.` }];
      }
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
