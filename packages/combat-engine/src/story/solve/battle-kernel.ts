// OPIGS's battle as one hand-tuned region of the solver. A test holds it against the battle's own transitions.

import type { Meter } from "@pelikone/game-solver";
import { asIndex, type Kernel, type KernelCase, LEAST, type State, sumOf } from "@pelikone/game-solver";
import type { StepOf } from "@pelikone/story-model";
import { modifiersOf, skillKey } from "../../battle-odds/attack-chances.ts";
import { FLEES, type Tactics } from "../../battle-odds/battle-flow.ts";
import { matchupOf } from "../../battle-odds/duel.ts";
import { fighterOf } from "../../rules/attack.ts";
import type { AttackTable } from "../../rules/attack-table.ts";
import type { Policy } from "../../rules/choosing.ts";
import { restedHp } from "../../rules/hero.ts";
import type { StoryChoice } from "../game.ts";
import { heroIn, steadyDrinks } from "../machine/battle.ts";
import { FOE_HP, FOE_JAMMED, HERO_JAMMED, HP, MAX_HP, MODIFIER, POTIONS } from "../machine/slots.ts";
import { endsOf, KeptEnds } from "./battle-ends.ts";
import { type BattleTask, BattleValues } from "./battle-values.ts";
import { MODIFIERS } from "./blows.ts";

export interface BattleSetting {
  readonly fight: StepOf<"fight">;
  readonly table: AttackTable;
  readonly potionHeal: number;
  /** How the hero fights where there are no values to go by. */
  readonly policy: Policy;
  readonly isBest: boolean;
  readonly canFlee: boolean;
  /** What a guide tells the hero to do, in place of the policy. It serves only for carrying chances forwards. */
  readonly advice?:
    | ((foeHp: number, potions: number, hp: number, maxHp: number) => StoryChoice["type"])
    | undefined;
}

/** A battle from one cell costs about this share of one from a whole table. */
const SHARE_FROM_ONE_CELL = 0.3;

export const fitsKernel = (table: AttackTable): boolean => modifiersOf(table).length === MODIFIERS;

function battleCase(
  { fight, table, potionHeal, policy, isBest, canFlee, advice }: BattleSetting,
  state: State,
  meter: Meter,
): KernelCase {
  const maxHp = asIndex(state[MAX_HP]);
  const matchup = matchupOf(table, heroIn(state), fighterOf(fight, fight.weapon));
  const sides = { matchup, opponentHp: fight.hp, width: maxHp + 1 };
  const drinks = (potions: number, hp: number): boolean =>
    policy === "steady" && steadyDrinks(potions, hp, maxHp);
  const { alwaysAttack } = matchup.duels[0];
  const simple: Tactics = {
    at: (_left, _duel, potions, hp) => (drinks(potions, hp) ? 0 : alwaysAttack),
    healed: (hp) => restedHp(hp, maxHp, potionHeal),
  };
  const advised = (...now: [foeHp: number, potions: number, hp: number]): number => {
    const type = advice?.(...now, maxHp);
    return type === "attack" ? alwaysAttack : type === "flee" ? FLEES : 0;
  };
  const byPolicy: Tactics | undefined = advice
    ? { ...simple, at: (left, _, potions, hp) => advised(left, potions, hp) }
    : policy === "steady"
      ? simple
      : undefined;
  let kept: KeptEnds | undefined;
  const taskOf = (after: Float64Array[]): BattleTask => ({
    ...sides,
    potionHeal,
    won: after[0],
    fled: canFlee ? after[1] : undefined,
    drinks: isBest ? undefined : drinks,
  });
  return {
    pull: (after, values) => new BattleValues(taskOf(after), meter).copyStart(values),
    push(chances, after, times) {
      if (!after && !advice && times > chances.length * SHARE_FROM_ONE_CELL)
        kept ??= new KeptEnds({ ...sides, tactics: byPolicy }, meter);
      const tactics = after ? new BattleValues(taskOf(after), meter) : byPolicy;
      const { won, fled, killed, backfired } =
        kept && !after ? kept.of(chances) : endsOf({ ...sides, chances, tactics }, meter);
      const [total, survivors] = [sumOf(chances), sumOf(won) + sumOf(fled)];
      // Any battle can be lost, and any can be won, however unlikely that is.
      const wounded = Math.max(total > 0 ? LEAST : 0, total - survivors - killed - backfired);
      if (survivors === 0 && total > 0) won[chances.findLastIndex((chance) => chance > 0)] = LEAST;
      return [
        won,
        ...(canFlee ? [fled] : []),
        ...[wounded, backfired, killed].map((chance) => Float64Array.of(chance)),
      ];
    },
    weigh(after) {
      const battle = new BattleValues(taskOf(after), meter);
      const worth = (now: State): number[] => {
        const at = (slot: number): number => now[slot];
        const duel = Math.min(
          matchup.duels.length - 1,
          at(HERO_JAMMED) * matchup.heroJam + at(FOE_JAMMED) * matchup.opponentJam,
        );
        const { attack, drink, flee } = battle.options(
          at(FOE_HP),
          duel,
          at(POTIONS),
          at(HP),
          modifiersOf(table).indexOf(at(MODIFIER)),
        );
        return [attack, drink, ...(canFlee ? [flee] : [])].map((value) =>
          value === -1 ? Number.NaN : value,
        );
      };
      return { bytes: battle.bytes, worth };
    },
  };
}

/** `exits` are those of a win, a flight if there can be one, and deaths by wounds, a backfire and an instant kill. */
export function battleKernel(setting: BattleSetting, exits: number[]): Kernel {
  return {
    exits,
    harmlessExits: setting.canFlee ? 2 : 1,
    keyOf: (state) => `${skillKey(heroIn(state))} ${state[MAX_HP]}`,
    at: (state, meter) => battleCase(setting, state, meter),
    widen(lowest, highest) {
      lowest[HP] = 1;
      highest[HP] = highest[MAX_HP];
      lowest[POTIONS] = 0;
    },
  };
}
