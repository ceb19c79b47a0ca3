// How a policy or a plan shares a table of chances out among the choices.
import { restedHp } from "../../choices.ts";
import type { Tactics } from "../../odds/battle-flow.ts";
import { TIE } from "../../odds/budget.ts";
import type { Duel, Matchup } from "../../odds/duel.ts";
import type { Policy } from "../../policy.ts";
import { healthAllows } from "../choices.ts";
import type { Running, StoryChoice } from "../game.ts";
import { policyChoices, steadyDrinks } from "../policy.ts";
import type { BestValues } from "./best-values.ts";
import { chosenMove } from "./moves.ts";
import { firstOfTheBest } from "./plan.ts";

export interface Decider {
  split(game: Running, chances: Float64Array): [StoryChoice, Float64Array][];
  tactics(game: Running, matchup: Matchup): Tactics | undefined;
}

export function policyDecider(policy: Policy): Decider {
  return {
    split(game, chances) {
      const choices = policyChoices(game, policy);
      const share = choices.length === 1 ? chances : chances.map((chance) => chance / choices.length);
      return choices.map((choice) => [choice, share]);
    },
    tactics({ hero: { maxHp }, rules }, { duels }) {
      const { alwaysAttack } = duels[0] as Duel;
      if (policy === "reckless") return undefined;
      return {
        at: (_left, _duel, potions, hp) => (steadyDrinks(potions, hp, maxHp) ? 0 : alwaysAttack),
        healed: (hp) => restedHp(hp, maxHp, rules.potionHeal),
      };
    },
  };
}

/** What best play thinks of one of a scene's choices, over the heroes who come to it that way. */
export interface Verdict {
  scene: number;
  option: number;
  /** Whether some hero can do no better. */
  everBest: boolean;
  /** Whether another choice is ever open beside it. */
  hadRival: boolean;
  /** The most by which it differs from another open choice. */
  stakes: number;
}

function judge(game: Running, choices: StoryChoice[], worth: number[], verdicts: Map<string, Verdict>): void {
  const open = worth.filter((_, index) => choices[index]?.type === "choose");
  const [lowest, highest] = [Math.min(...open), Math.max(...open)];
  for (const [index, choice] of choices.entries()) {
    if (choice.type !== "choose") continue;
    const key = `${game.scene} ${choice.index}`;
    const verdict = verdicts.get(key) ?? {
      scene: game.scene,
      option: choice.index,
      everBest: false,
      hadRival: false,
      stakes: 0,
    };
    const value = worth[index] as number;
    verdict.hadRival ||= open.length > 1;
    verdict.everBest ||= value + TIE >= highest;
    verdict.stakes = Math.max(verdict.stakes, highest - value, value - lowest);
    verdicts.set(key, verdict);
  }
}

/** Tells `weighed` what the choices are worth, for each health that comes to a decision. */
function worthByCell(
  values: BestValues,
  game: Running,
  chances: Float64Array,
  weighed: (cell: number, choices: StoryChoice[], worth: number[]) => void,
): void {
  const width = game.hero.maxHp + 1;
  const choices = values.choicesAt(game);
  const tables: Float64Array[] = [];
  for (let cell = 0; cell < chances.length; cell++) {
    if (chances[cell] === 0) continue;
    const worth = choices.map((choice, index) => {
      if (!healthAllows(game, choice, Math.floor(cell / width), cell % width)) return -1;
      tables[index] ??= values.before(chosenMove(game, choice), width).cells;
      return tables[index][cell] as number;
    });
    weighed(cell, choices, worth);
  }
}

export function planDecider(values: BestValues): Decider {
  return {
    split(game, chances) {
      const shares = new Map<StoryChoice, Float64Array>();
      worthByCell(values, game, chances, (cell, choices, worth) => {
        const choice = choices[firstOfTheBest(worth)] as StoryChoice;
        const share = shares.get(choice) ?? new Float64Array(chances.length);
        share[cell] = chances[cell] as number;
        shares.set(choice, share);
      });
      return [...shares];
    },
    tactics: (game) => values.battle(game),
  };
}

/** Decides as `decider` does, and notes what best play thinks of every choice that it meets. */
export function judging(decider: Decider, values: BestValues, verdicts: Map<string, Verdict>): Decider {
  return {
    ...decider,
    split(game, chances) {
      if (game.phase === "choice")
        worthByCell(values, game, chances, (_cell, choices, worth) => judge(game, choices, worth, verdicts));
      return decider.split(game, chances);
    },
  };
}
