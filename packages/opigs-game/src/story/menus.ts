import {
  ATTRIBUTES,
  attributeBonus,
  nextBonusScore,
  WEAPON_TYPES,
  weaponDamage,
  weaponPrice,
} from "@pelikone/combat-engine";
import {
  type Hero,
  type Option,
  type Step,
  type StoryChoice,
  type StoryGame,
  storyChoices,
} from "@pelikone/combat-engine/story";
import { type OwnEntry, type OwnMenu, playing } from "../menu.ts";
import { capitalised, type Line, linesOf, signed, withHealth } from "../words.ts";
import { belongings } from "./sheets.ts";

type Wording = Omit<OwnEntry, "action" | "choices">;

export const stepAt = (
  { story }: StoryGame,
  { scene, step }: { scene: number; step: number },
): Step | undefined => story.scenes[scene]?.steps[step];

const firstWord = (label: string): string => /[\p{L}\p{M}]+/u.exec(label.toLowerCase())?.[0] ?? "";

function optionWording({ label, needs, without, costs }: Option, { items }: Hero): Wording {
  const [lacking, barred] = [
    needs.find((item) => !items.includes(item)),
    without.find((item) => items.includes(item)),
  ];
  const refusal = lacking
    ? `needs ${lacking}`
    : barred
      ? `not with ${barred}`
      : `costs $${costs}, more than you have`;
  return { word: firstWord(label), label, note: costs > 0 ? `costs $${costs}` : undefined, refusal };
}

function wordingOf(choice: StoryChoice, game: StoryGame): Wording {
  const { hero, rules, story } = game;
  const step = stepAt(game, game);
  switch (choice.type) {
    case "hero": {
      const picked = story.heroes[choice.index] ?? hero;
      const scores = ATTRIBUTES.map(
        (attribute) => `${capitalised(attribute)} ${signed(attributeBonus(picked[attribute]))}`,
      );
      return {
        word: firstWord(picked.name),
        label: picked.name,
        note: [`${picked.hp} hp`, ...scores, belongings(picked)].join(", "),
      };
    }
    case "choose":
      return optionWording(
        (step as Extract<Step, { type: "choices" }>).options[choice.index] as Option,
        hero,
      );
    case "attack":
      return { word: "attack", label: "Attack" };
    case "flee":
      return { word: "flee", label: "Flee", refusal: "there is no way out of this fight" };
    case "go":
      return { word: "go", label: "Go on" };
    case "drink":
      return {
        word: "drink",
        label: game.phase === "battle" ? "Drink" : "Drink a potion",
        note: `+${Math.min(rules.potionHeal, hero.maxHp - hero.hp)} hp, ${hero.potions} held`,
        refusal: hero.potions > 0 ? "you are unhurt" : "you have none",
      };
    case "buyPotion":
      return {
        word: "potion",
        label: `Buy a potion for $${rules.potionPrice}`,
        note: `heals ${rules.potionHeal}`,
        refusal: hero.potions >= rules.maxPotions ? "you can carry no more" : "too dear",
      };
    case "buy":
      return {
        word: choice.weapon,
        label: `Buy a ${capitalised(choice.weapon)} weapon for $${weaponPrice(choice.weapon)}`,
        note: `+${weaponDamage(choice.weapon)} damage`,
        refusal:
          weaponDamage(choice.weapon) > weaponDamage(hero.weapon) ? "too dear" : "no better than yours",
      };
    case "raise": {
      const [score, next] = [hero[choice.attribute], nextBonusScore(hero[choice.attribute])];
      const note =
        next === undefined
          ? undefined
          : `${score} to ${next}: the bonus becomes ${signed(attributeBonus(next))}`;
      return {
        word: choice.attribute,
        label: capitalised(choice.attribute),
        note,
        refusal: "it can go no higher",
      };
    }
  }
}

function offer(game: StoryGame): [title: string, choices: StoryChoice[]] {
  const step = stepAt(game, game);
  if (game.phase === "hero")
    return ["Who will you be?", game.story.heroes.map((_, index) => ({ type: "hero", index }))];
  if (game.phase === "attribute")
    return ["Which attribute will you raise?", ATTRIBUTES.map((attribute) => ({ type: "raise", attribute }))];
  if (game.phase === "battle") return ["", [{ type: "attack" }, { type: "drink" }, { type: "flee" }]];
  if (step?.type === "choices") {
    const options = step.options.map((_, index): StoryChoice => ({ type: "choose", index }));
    // It comes last, so it can be left out without moving a number.
    return ["What will you do?", [...options, ...storyChoices(game).filter(({ type }) => type === "drink")]];
  }
  const weapons = WEAPON_TYPES.slice(1).map((weapon): StoryChoice => ({ type: "buy", weapon }));
  return [
    "Anything before you go on?",
    [{ type: "go" }, { type: "drink" }, { type: "buyPotion" }, ...weapons],
  ];
}

export function storyMenu(game: StoryGame): OwnMenu {
  const { hero, phase } = game;
  const [[title, choices], legal] = [offer(game), storyChoices(game)];
  const status = withHealth(`${hero.hp}/${hero.maxHp} hp, ${belongings(hero)}`, hero);
  const lead: Line[] =
    phase === "battle"
      ? []
      : phase === "choice" || phase === "camp"
        ? linesOf("", { ...status, tone: "quiet" })
        : linesOf("");
  const entries = choices.map((choice) => playing(choice, legal, wordingOf(choice, game)));
  return { lead, leadAgain: [], title, entries, prompt: "> " };
}
