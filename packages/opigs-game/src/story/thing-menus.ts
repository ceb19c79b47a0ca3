// The entries of the menus at which a player takes or leaves a thing.
import { type StoryChoice, type StoryGame, waresLeft } from "@pelikone/combat-engine/story";
import type { Entry } from "../menu.ts";
import { firstWord, priceOf } from "./option-wording.ts";
import { itemText, packSheets, stepAt } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";

export function thingWording(
  game: StoryGame,
  { type, item }: Extract<StoryChoice, { item: string }>,
): Omit<Entry, "choices"> {
  const { story, hero, own } = game;
  const { menu } = wordingOf(story);
  const step = stepAt(game, game);
  const named = { word: firstWord(item), label: item };
  if (type === "leave")
    return {
      ...named,
      note: itemText(game, item) === item ? undefined : menu.carried(own.counts[item] as number),
    };
  const isHeld = hero.items.includes(item) || own.codewords.includes(item);
  const ware = step?.type === "offer" ? step.wares.find((each) => each.item === item) : undefined;
  if (!ware) return { ...named, refusal: menu.refusals[isHeld ? "held" : "secret"] };
  const left = waresLeft(game, item);
  const price = priceOf(story, { effects: ware.price ? [ware.price] : [] });
  const pack = story.own.packs.find(({ items }) => items.includes(item));
  const isPaidFromPack = ware.price?.isItem && pack?.items.includes(ware.price.stat);
  const full = packSheets(game).find(({ name, value, max = 0 }) => name === pack?.name && value >= max);
  const notes = [
    price && menu.costs(price),
    ware.quantity > 1 && menu.inStock(left),
    full && !isPaidFromPack && menu.noRoom(full.name),
  ];
  return {
    ...named,
    note: notes.filter(Boolean).join(", ") || undefined,
    refusal:
      left === 0
        ? menu.refusals.soldOut
        : isHeld && !pack
          ? menu.refusals.held
          : price
            ? menu.cannotPay(price)
            : menu.refusals.secret,
  };
}

export function leavingTitle(game: StoryGame, legal: StoryChoice[]): string {
  const [first] = legal;
  const pack = game.story.own.packs.find(
    ({ items }) => first?.type === "leave" && items.includes(first.item),
  );
  const isOver = packSheets(game).some(({ name, value, max = 0 }) => name === pack?.name && value > max);
  return wordingOf(game.story).menu.leave(isOver ? pack?.name : undefined);
}
