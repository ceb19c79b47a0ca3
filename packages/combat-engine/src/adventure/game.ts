import type { Adventure, Character, Encounter } from "./adventure.ts";
import { checkRules, type Rules } from "./settings.ts";

/** A game between decisions, as plain data. */
export interface Game {
  readonly adventure: Adventure;
  readonly rules: Rules;
  /** The decision that is pending, or how the game ended. */
  phase: "camp" | "loot" | "attribute" | "won" | "lost";
  /** The encounter in progress, from 0; after a win, their number. */
  encounter: number;
  /** The part of it that was entered last: where the hero advanced, or died. */
  stage: "camp" | "battle" | "challenge";
  restsLeft: number;
  hero: Character;
}

/** A game on its way to the next decision. */
export interface Running extends Omit<Game, "phase"> {
  phase: Game["phase"] | "battle" | "challenge" | "levelUp";
}

export function currentEncounter(game: Running): Encounter {
  return game.adventure.encounters[game.encounter];
}

/** Field by field, so that every copy has one shape and the simulator stays fast. */
export function cloneGame<State extends Running>(game: State): State {
  const { adventure, rules, phase, encounter, stage, restsLeft } = game;
  const { name, beef, brains, hammer, coruba, hp, maxHp, hitDice, level, xp, cash, weapon } = game.hero;
  const hero = { name, beef, brains, hammer, coruba, hp, maxHp, hitDice, level, xp, cash, weapon };
  return { adventure, rules, phase, encounter, stage, restsLeft, hero } as State;
}

export function makeCamp(game: Running, encounter: number): void {
  game.encounter = encounter;
  game.stage = "camp";
  game.restsLeft = game.rules.restsPerCamp;
  game.phase = encounter < game.adventure.encounters.length ? "camp" : "won";
}

/** A new game at its first camp. Bad settings throw a RangeError. */
export function startGame(adventure: Adventure, settings: Partial<Rules> = {}): Game {
  const checked = checkRules(settings);
  if (!checked.ok) throw new RangeError(checked.errors[0]?.message);
  const { hero } = adventure;
  const game = cloneGame<Game>({
    adventure,
    rules: checked.rules,
    phase: "camp",
    encounter: 0,
    stage: "camp",
    restsLeft: 0,
    hero,
  });
  makeCamp(game, 0);
  return game;
}

/** Whether the game has been won or lost. */
export function isOver(game: Game): boolean {
  return game.phase === "won" || game.phase === "lost";
}
