// What a menu says of one of the author's choices. It names nothing that is hidden from the reader.

import {
  type Expression,
  type Option,
  type Story,
  type StoryGame,
  unmetTerms,
} from "@pelikone/combat-engine/story";
import { expressionText, lackedItem, partsOf, pricesOf } from "@pelikone/story-model";
import type { Entry } from "../menu.ts";
import { numberName } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";

export const firstWord = (label: string): string => /[\p{L}\p{M}]+/u.exec(label.toLowerCase())?.[0] ?? "";

const isShown = ({ own }: Story, name: string): boolean =>
  !own.codewords.includes(name) && !own.stats.some((stat) => stat.name === name && stat.hidden);

function priceOf(story: Story, option: Option): string {
  return pricesOf(story, option)
    .filter(({ stat, amount }) => amount > 0 && isShown(story, stat))
    .map(({ stat, amount }) =>
      stat === "cash" && story.heroes.length > 0 ? `$${amount}` : `${amount} ${numberName(story, stat)}`,
    )
    .join(", ");
}

function conditionText(story: Story, condition: Expression): string | undefined {
  const { operators, initial } = wordingOf(story).menu;
  const isOpen = partsOf(condition).every(
    (part) => part.type !== "visited" && (!("name" in part) || isShown(story, part.name)),
  );
  if (!isOpen) return undefined;
  return expressionText(condition, story, {
    operators,
    leaf: (leaf) =>
      leaf.type === "initial"
        ? initial(leaf.name)
        : leaf.type === "stat"
          ? numberName(story, leaf.name)
          : undefined,
  });
}

function refusalOf(game: StoryGame, option: Option): string {
  const { story } = game;
  const { menu } = wordingOf(story);
  const unmet = unmetTerms(game, option);
  const { conditions, effects } = unmet;
  const [lacking] = conditions.flatMap((each) =>
    lackedItem(each) ? [] : (conditionText(story, each) ?? []),
  );
  const barring = conditions.map(lackedItem).find((item) => item && isShown(story, item));
  const price = priceOf(story, unmet);
  if (lacking) return menu.needs(lacking);
  if (barring) return menu.barredBy(barring);
  if (price) return menu.cannotPay(price);
  return menu.refusals[conditions.length + effects.length > 0 ? "secret" : "taken"];
}

export function optionWording(game: StoryGame, option: Option, isOpen: boolean): Omit<Entry, "choices"> {
  const price = priceOf(game.story, option);
  return {
    word: firstWord(option.label),
    label: option.label,
    note: price ? wordingOf(game.story).menu.costs(price) : undefined,
    refusal: isOpen ? undefined : refusalOf(game, option),
  };
}
