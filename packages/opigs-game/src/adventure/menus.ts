import {
  ATTRIBUTES,
  type Attribute,
  attributeBonus,
  type Choice,
  choicesOf,
  type Encounter,
  type Game,
  MAX_ATTRIBUTE,
  nextBonusScore,
  WEAPON_TYPES,
  weaponDamage,
  weaponPrice,
} from "@pelikone/combat-engine";
import { type OwnEntry, type OwnMenu, playing } from "../menu.ts";
import {
  capitalised,
  indented,
  type Line,
  linesOf,
  signed,
  toned,
  weaponName,
  withHealth,
} from "../words.ts";
import { attributeLines } from "./sheets.ts";

/** Where each choice is offered. A new one does not compile until it has a menu. */
const MENUS: Record<Choice["type"], "camp" | "shop" | "loot" | "attribute"> = {
  go: "camp",
  rest: "camp",
  buy: "shop",
  take: "loot",
  leave: "loot",
  raise: "attribute",
};

const offeredIn = (menu: "camp" | "shop", game: Game): Choice[] =>
  choicesOf(game).filter(({ type }) => MENUS[type] === menu);

function menuWith(
  title: string,
  noun: string,
  lead: Line[],
  entries: OwnEntry[],
  leadAgain: Line[] = [],
): OwnMenu {
  return { lead, leadAgain, title, entries, prompt: `Please select ${noun} 0-${entries.length - 1}> ` };
}

export function campLines({ hero, encounter, adventure }: Game): Line[] {
  const { name, hp, maxHp, level, xp, cash, weapon } = hero;
  return linesOf(
    "",
    toned("heading", `Camp before encounter ${encounter + 1} of ${adventure.encounters.length}`),
    ...indented(
      withHealth(`${name} has ${hp}/${maxHp} hp.`, hero),
      `Level ${level}, ${xp} xp, $${cash}, weapon ${capitalised(weapon.type)}`,
    ),
  );
}

function campMenu(game: Game): OwnMenu {
  const [legal, onSale] = [offeredIn("camp", game), offeredIn("shop", game)];
  const refusal = onSale.length > 0 ? undefined : "nothing better that you can afford";
  return menuWith("Select the next action", "an Action", campLines(game), [
    playing({ type: "go" }, legal, { word: "go", label: "Go on", acting: "Going on" }),
    playing({ type: "rest" }, legal, {
      word: "rest",
      label: "Rest",
      acting: "Resting",
      refusal: "no rests left in this camp",
    }),
    {
      word: "buy",
      label: "Buy a weapon",
      action: "shop",
      choices: onSale,
      acting: "Looking at weapons",
      refusal,
    },
    {
      word: "show",
      label: "Show the character",
      action: "show",
      choices: [],
      acting: "Showing the character",
    },
    { word: "save", label: "Save", action: "save", choices: [] },
    { word: "quit", label: "Quit", action: "quit", choices: [] },
  ]);
}

function shopMenu(game: Game): OwnMenu {
  const { name, cash, weapon: owned } = game.hero;
  const weapons = WEAPON_TYPES.slice(1).map((weapon) =>
    playing({ type: "buy", weapon }, offeredIn("shop", game), {
      word: weapon,
      label: `${capitalised(weapon)}: +${weaponDamage(weapon)} damage for $${weaponPrice(weapon)}`,
      acting: `Buying ${capitalised(weapon)}`,
      refusal: weaponDamage(weapon) > weaponDamage(owned.type) ? "too dear" : "no better than yours",
    }),
  );
  const back: OwnEntry = {
    word: "back",
    label: "Buy nothing",
    action: "back",
    choices: offeredIn("camp", game),
    acting: "Buying nothing",
  };
  return menuWith("Select a weapon to buy", "a Weapon", linesOf("", `${name} has $${cash}.`), [
    back,
    ...weapons,
  ]);
}

function lootMenu(game: Game): OwnMenu {
  const { opponent } = game.adventure.encounters[game.encounter] as Encounter;
  const [found, owned] = [opponent.weapon, game.hero.weapon].map(
    (weapon) => `${weaponName(weapon)} (${capitalised(weapon.type)}, +${weaponDamage(weapon.type)} damage)`,
  );
  return menuWith(
    "Select the weapon to carry",
    "a Weapon",
    linesOf("", toned("mild", `${opponent.name} had a better weapon.`)),
    [
      playing({ type: "take" }, choicesOf(game), {
        word: "take",
        label: `Take ${found}`,
        acting: "Taking it",
      }),
      playing({ type: "leave" }, choicesOf(game), {
        word: "leave",
        label: `Keep ${owned}`,
        acting: "Leaving it",
      }),
    ],
  );
}

function raiseNote({ hero, rules }: Game, attribute: Attribute): string {
  const [before, after] = [hero[attribute], Math.min(MAX_ATTRIBUTE, hero[attribute] + rules.attributeGain)];
  if (attributeBonus(after) > attributeBonus(before))
    return `to ${after}: the bonus becomes ${signed(attributeBonus(after))}`;
  return `to ${after}: no new bonus until ${nextBonusScore(after)}`;
}

function attributeMenu(game: Game): OwnMenu {
  const scores = linesOf("", `${game.hero.name} has the following attributes:`, ...attributeLines(game.hero));
  const entries = ATTRIBUTES.map((attribute) =>
    playing({ type: "raise", attribute }, choicesOf(game), {
      word: attribute,
      label: capitalised(attribute),
      note: game.hero[attribute] < MAX_ATTRIBUTE ? raiseNote(game, attribute) : undefined,
      refusal: "it can go no higher",
    }),
  );
  // The assignment shows this menu twice: with a blank line after an advancement, and without one alone.
  return menuWith("Select an attribute to modify", "an Attribute", linesOf(...scores, ""), entries, scores);
}

export function adventureMenu(game: Game, inShop: boolean): OwnMenu {
  if (game.phase === "camp") return inShop ? shopMenu(game) : campMenu(game);
  return game.phase === "loot" ? lootMenu(game) : attributeMenu(game);
}
