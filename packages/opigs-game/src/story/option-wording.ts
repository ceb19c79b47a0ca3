// What a menu says of one of the author's choices. It names nothing that is hidden from the reader.

import {
  type Expression,
  type Option,
  type Story,
  type StoryGame,
  unmetTerms,
  valuesShown,
} from "@pelikone/combat-engine/story";
import { expressionText, isExit, lackedItem, namesShownIn, partsOf, pricesOf } from "@pelikone/story-model";
import type { Entry } from "../menu.ts";
import { filledIn } from "./own-narration.ts";
import { numberName } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";

export const firstWord = (label: string): string => /[\p{L}\p{M}]+/u.exec(label.toLowerCase())?.[0] ?? "";

const isShown = ({ own }: Story, name: string): boolean =>
  !own.codewords.includes(name) && !own.stats.some((stat) => stat.name === name && stat.hidden);

export function priceOf(story: Story, option: Pick<Option, "effects">): string {
  return pricesOf(story, option)
    .filter(({ stat, amount }) => amount > 0 && isShown(story, stat))
    .map(({ stat, amount }) =>
      stat === "cash" && story.heroes.length > 0
        ? `$${amount}`
        : wordingOf(story).menu.amount(amount, numberName(story, stat)),
    )
    .join(", ");
}

function conditionText(story: Story, condition: Expression): string | undefined {
  const { operators, initial } = wordingOf(story).menu;
  const isOpen = partsOf(condition).every(
    (part) =>
      part.type !== "visited" && part.type !== "local" && (!("name" in part) || isShown(story, part.name)),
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

/** The stat of a condition such as Grit < initial Grit. */
function unfilledStat(condition: Expression): string | undefined {
  const [stat, start] = condition.type === "operation" && condition.operator === "<" ? condition.of : [];
  return stat?.type === "stat" && start?.type === "initial" && stat.name === start.name
    ? stat.name
    : undefined;
}

function refusalOf(game: StoryGame, unmet: Option): string {
  const { story } = game;
  const { menu } = wordingOf(story);

  const { conditions, effects } = unmet;
  const [lacking] = conditions.flatMap((each) =>
    lackedItem(each) ? [] : (conditionText(story, each) ?? []),
  );
  const barring = conditions.map(lackedItem).find((item) => item && isShown(story, item));
  const price = priceOf(story, unmet);
  const full = conditions.map(unfilledStat).find((stat) => stat && isShown(story, stat));
  if (full && conditions.length === 1) return menu.isFull(full);
  if (lacking) return menu.needs(lacking);
  if (barring) return menu.barredBy(barring);
  if (price) return menu.cannotPay(price);
  return menu.refusals[conditions.length + effects.length > 0 ? "secret" : "taken"];
}

export function optionWording(game: StoryGame, option: Option, isOpen: boolean): Omit<Entry, "choices"> {
  const { story } = game;
  const price = priceOf(story, option);
  const names = namesShownIn(option.label, story);
  const label = filledIn(option.label, story, names.length > 0 ? valuesShown(game, names) : []);
  const unmet = isOpen ? undefined : unmetTerms(game, option);
  // A choice of every list would tell of an item before it is found, and one of a rule of an exit that this call lacks.
  const isBeside = (condition: Expression): boolean =>
    condition.type === "item"
      ? story.own.anytime.includes(option)
      : condition.type === "local" && isExit(story.scenes[option.to]);
  const isUnlisted =
    unmet &&
    (unmet.conditions.some(isBeside) ||
      pricesOf(story, unmet).some(
        ({ stat, isItem }) =>
          isItem && isBeside({ type: "item", name: stat }) && !game.hero.items.includes(stat),
      ));
  return {
    word: firstWord(label),
    label,
    note: price ? wordingOf(story).menu.costs(price) : undefined,
    refusal: unmet && refusalOf(game, unmet),
    ...(isUnlisted && { isUnlisted }),
  };
}
