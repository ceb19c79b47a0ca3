// The menus as data. An entry keeps its number even when it cannot be chosen, so scripts stay in step.
import {
  ATTRIBUTES,
  type Choice,
  choicesOf,
  type Encounter,
  type Game,
  WEAPON_TYPES,
  weaponDamage,
  weaponPrice,
} from "@pelikone/combat-engine";
import { attributeLines } from "../view/sheets.ts";
import {
  capitalised,
  hpBar,
  INDENT,
  indented,
  nameOf,
  percent,
  type Style,
  weaponName,
} from "../view/words.ts";

export interface Entry {
  /** What may be typed in place of its number. */
  word: string;
  label: string;
  action: Choice | "shop" | "back" | "show" | "save" | "quit";
  /** Said when it is chosen. */
  acting?: string;
  /** Why it cannot be chosen now. */
  refusal?: string | undefined;
}

export interface Menu {
  /** Shown above the title: the first time, and after bad input. */
  lead: string[];
  leadAgain: string[];
  title: string;
  noun: string;
  entries: Entry[];
}

export type Hints = readonly { choice: Choice; winProbability: number }[];

export function leadsTo({ action }: Entry, choice: Choice): boolean {
  return action === "shop" ? choice.type === "buy" : JSON.stringify(action) === JSON.stringify(choice);
}

function unless(game: Game, entry: Entry, refusal: string): Entry {
  return choicesOf(game).some((choice) => leadsTo(entry, choice)) ? entry : { ...entry, refusal };
}

export function campLines({ hero, encounter, adventure }: Game, style: Style): string[] {
  const { hp, maxHp, level, xp, cash, weapon } = hero;
  return [
    "",
    style.paint("bold", `Camp before encounter ${encounter + 1} of ${adventure.encounters.length}`),
    ...indented(
      `${nameOf(hero)} has ${hp}/${maxHp} hp.${hpBar(hp, maxHp, style)}`,
      `Level ${level}, ${xp} xp, $${cash}, weapon ${capitalised(weapon.type)}`,
    ),
  ];
}

function campMenu(game: Game, style: Style): Menu {
  const entries: Entry[] = [
    { word: "go", label: "Go on", action: { type: "go" }, acting: "Going on" },
    unless(
      game,
      { word: "rest", label: "Rest", action: { type: "rest" }, acting: "Resting" },
      "no rests left in this camp",
    ),
    unless(
      game,
      { word: "buy", label: "Buy a weapon", action: "shop", acting: "Looking at weapons" },
      "nothing better that you can afford",
    ),
    { word: "show", label: "Show the character", action: "show", acting: "Showing the character" },
    { word: "save", label: "Save", action: "save" },
    { word: "quit", label: "Quit", action: "quit", acting: "Quitting" },
  ];
  return {
    lead: campLines(game, style),
    leadAgain: [],
    title: "Select the next action",
    noun: "an Action",
    entries,
  };
}

export function shopMenu(game: Game): Menu {
  const weapons = WEAPON_TYPES.slice(1).map((weapon) => {
    const label = `${capitalised(weapon)}: +${weaponDamage(weapon)} damage for $${weaponPrice(weapon)}`;
    const entry: Entry = {
      word: weapon,
      label,
      action: { type: "buy", weapon },
      acting: `Buying ${capitalised(weapon)}`,
    };
    return unless(
      game,
      entry,
      weaponDamage(weapon) > weaponDamage(game.hero.weapon.type) ? "too dear" : "no better than yours",
    );
  });
  const entries: Entry[] = [
    { word: "back", label: "Buy nothing", action: "back", acting: "Buying nothing" },
    ...weapons,
  ];
  return {
    lead: ["", `${nameOf(game.hero)} has $${game.hero.cash}.`],
    leadAgain: [],
    title: "Select a weapon to buy",
    noun: "a Weapon",
    entries,
  };
}

function lootMenu({ adventure, encounter, hero }: Game): Menu {
  const { opponent } = adventure.encounters[encounter] as Encounter;
  const [found, owned] = [opponent.weapon, hero.weapon].map(
    (weapon) => `${weaponName(weapon)} (${capitalised(weapon.type)}, +${weaponDamage(weapon.type)} damage)`,
  );
  const entries: Entry[] = [
    { word: "take", label: `Take ${found}`, action: { type: "take" }, acting: "Taking it" },
    { word: "leave", label: `Keep ${owned}`, action: { type: "leave" }, acting: "Leaving it" },
  ];
  return {
    lead: ["", `${nameOf(opponent)} had a better weapon.`],
    leadAgain: [],
    title: "Select the weapon to carry",
    noun: "a Weapon",
    entries,
  };
}

function attributeMenu(game: Game): Menu {
  const scores = ["", `${nameOf(game.hero)} has the following attributes:`, ...attributeLines(game.hero)];
  const entries = ATTRIBUTES.map((attribute) =>
    unless(
      game,
      { word: attribute, label: capitalised(attribute), action: { type: "raise", attribute } },
      "it can go no higher",
    ),
  );
  // The assignment shows this menu twice: with a blank line after an advancement, and without one alone.
  return {
    lead: [...scores, ""],
    leadAgain: scores,
    title: "Select an attribute to modify",
    noun: "an Attribute",
    entries,
  };
}

export function menuOf(game: Game, style: Style): Menu {
  if (game.phase === "camp") return campMenu(game, style);
  return game.phase === "loot" ? lootMenu(game) : attributeMenu(game);
}

export function menuLines({ title, entries }: Menu, hints: Hints, { paint }: Style): string[] {
  const best = Math.max(...hints.map((hint) => hint.winProbability));
  const rows = entries.map((entry, number) => {
    const row = `${INDENT}${number} .......... ${entry.label}`;
    if (entry.refusal) return paint("dim", `${row} (${entry.refusal})`);
    const fits = (choice: Choice): boolean =>
      entry.action === "back" ? choice.type !== "buy" : leadsTo(entry, choice);
    const chance = Math.max(...hints.filter(({ choice }) => fits(choice)).map((hint) => hint.winProbability));
    return chance < 0
      ? row
      : `${row.padEnd(48)} ${paint(chance > best - 1e-9 ? "green" : "dim", `${percent(chance, 2)} to win`)}`;
  });
  return [title, ` ${"_".repeat(31)}`, ...rows];
}

export function promptOf({ noun, entries }: Menu): string {
  return `Please select ${noun} 0-${entries.length - 1}> `;
}
