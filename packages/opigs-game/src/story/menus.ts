import {
  ATTRIBUTES,
  attributeBonus,
  nextBonusScore,
  WEAPON_TYPES,
  weaponDamage,
  weaponPrice,
} from "@pelikone/combat-engine";
import { type Option, type StoryChoice, type StoryGame, storyChoices } from "@pelikone/combat-engine/story";
import { optionAt, optionsOf } from "@pelikone/story-model";
import { type Entry, isSameChoice, type OwnMenu, playing } from "../menu.ts";
import { type Line, linesOf, signed } from "../words.ts";
import { firstWord, optionWording } from "./option-wording.ts";
import { belongings, statusLines, stepAt } from "./sheets.ts";
import { leavingTitle, thingWording } from "./thing-menus.ts";
import { wordingOf } from "./wording/index.ts";

const labelled = (label: string): Pick<Entry, "word" | "label"> => ({ word: firstWord(label), label });

function entryWording(choice: StoryChoice, game: StoryGame, isOpen: boolean): Omit<Entry, "choices"> {
  const { hero, rules, story } = game;
  const { menu, sheet } = wordingOf(story);
  const { labels, refusals } = menu;
  switch (choice.type) {
    case "hero": {
      const picked = story.heroes[choice.index] ?? hero;
      const scores = ATTRIBUTES.map(
        (attribute) => `${sheet.attributes[attribute]} ${signed(attributeBonus(picked[attribute]))}`,
      );
      return {
        ...labelled(picked.name),
        note: [sheet.hp(picked.hp), ...scores, belongings(picked, sheet)].join(", "),
      };
    }
    case "choose":
      return optionWording(game, optionAt(story, game.scene, choice.index) as Option, isOpen);
    case "take":
    case "leave":
      return thingWording(game, choice);
    case "attack":
    case "go":
      return labelled(labels[choice.type]);
    case "flee":
      return { ...labelled(labels.flee), refusal: refusals.noWayOut };
    case "drink":
      return {
        ...labelled(game.phase === "battle" ? labels.drink : labels.drinkPotion),
        note: menu.held(sheet.hp(Math.min(rules.potionHeal, hero.maxHp - hero.hp)), hero.potions),
        refusal: hero.potions > 0 ? refusals.unhurt : refusals.noPotion,
      };
    case "buyPotion":
      return {
        word: menu.goods.potion,
        label: menu.buyPotion(rules.potionPrice),
        note: menu.heals(rules.potionHeal),
        refusal: hero.potions >= rules.maxPotions ? refusals.full : refusals.dear,
      };
    case "buy":
      return {
        word: menu.goods[choice.weapon],
        label: menu.buyWeapon(choice.weapon, weaponPrice(choice.weapon)),
        note: menu.addsDamage(weaponDamage(choice.weapon)),
        refusal: weaponDamage(choice.weapon) > weaponDamage(hero.weapon) ? refusals.dear : refusals.noBetter,
      };
    case "raise": {
      const score = hero[choice.attribute];
      const next = nextBonusScore(score);
      return {
        ...labelled(sheet.attributes[choice.attribute]),
        note: next === undefined ? undefined : menu.raises(score, next, signed(attributeBonus(next))),
        refusal: refusals.highest,
      };
    }
  }
}

function offered(game: StoryGame, legal: StoryChoice[]): StoryChoice[] {
  const { story, phase, own } = game;
  const step = stepAt(game, game);
  if (phase === "hero") return story.heroes.map((_, index) => ({ type: "hero", index }));
  if (phase === "attribute") return ATTRIBUTES.map((attribute) => ({ type: "raise", attribute }));
  if (phase === "battle") return [{ type: "attack" }, { type: "drink" }, { type: "flee" }];
  if (phase === "leave") return legal;
  if (step?.type === "choose") return step.items.map((item) => ({ type: "take", item }));
  if (step?.type !== "choices" && step?.type !== "offer") {
    const weapons = WEAPON_TYPES.slice(1).map((weapon): StoryChoice => ({ type: "buy", weapon }));
    return [{ type: "go" }, { type: "drink" }, { type: "buyPotion" }, ...weapons];
  }
  const anytime = own.calls.length === 0 ? story.own.anytime : [];
  // A gap in the numbers would give a hidden choice away.
  const listed = step.type === "choices" ? step.options : [];
  const first = optionsOf(story, game.scene).length - listed.length;
  const options = [...listed, ...anytime].flatMap(({ hidden }, index) => {
    const choice: StoryChoice = { type: "choose", index: first + index };
    return hidden && !legal.some((each) => isSameChoice(each, choice)) ? [] : choice;
  });
  if (step.type === "offer")
    return [
      { type: "go" },
      ...step.wares.map(({ item }): StoryChoice => ({ type: "take", item })),
      ...options,
    ];
  // It comes last, so it can be left out without moving a number.
  return [...options, ...legal.filter(({ type }) => type === "drink")];
}

function titleOf(game: StoryGame, legal: StoryChoice[]): string {
  const { phase, story, own } = game;
  const { menu } = wordingOf(story);
  if (phase === "leave") return leavingTitle(game, legal);
  // The decisions of a build are counted from its last.
  if (phase === "build") return menu.choose((own.nth ?? 0) + 1);
  return phase === "battle" || phase === "won" || phase === "lost" ? "" : menu.titles[phase];
}

export function storyMenu(game: StoryGame): OwnMenu {
  const { phase, story } = game;
  const { language } = wordingOf(story);
  const legal = storyChoices(game);
  const status = ["choice", "camp", "offer", "leave"].includes(phase) ? statusLines(game) : [];
  const lead =
    phase === "battle" ? [] : linesOf("", ...status.map((line): Line => ({ ...line, tone: "quiet" })));
  const entries = offered(game, legal).map((choice) => {
    const isOpen = legal.some((each) => isSameChoice(each, choice));
    return playing(choice, legal, entryWording(choice, game, isOpen));
  });

  return {
    lead,
    leadAgain: [],
    title: titleOf(game, legal),
    entries,
    prompt: "> ",
    ...(language !== "en" && { language }),
  };
}
