// Carries the chances forwards through a story, step by step, noting who arrives, who dies and of what.
import { rollChance } from "../../challenge.ts";
import { battleFlow } from "../../odds/battle-flow.ts";
import type { Meter } from "../../odds/budget.ts";
import { type Causes, noCauses } from "../../odds/odds.ts";
import { currentStep, type Running } from "../game.ts";
import type { Scene, StepOf } from "../story.ts";
import { matchupIn } from "./best-values.ts";
import type { Decider } from "./deciders.ts";
import type { Lookahead } from "./lookahead.ts";
import {
  chosenMove,
  eachShifted,
  enteringMove,
  type Move,
  passingMove,
  plainMove,
  rewardedMove,
} from "./moves.ts";

/** Chances, and sums of chance times a figure. Level and cash are on arrival, and hit points on leaving alive. */
export interface SceneSums {
  reach: number;
  level: number;
  cash: number;
  survive: number;
  /** Those who come to its `@win` or `@lose`. */
  ended: number;
  hp: number;
  causes: Causes;
}

interface Party {
  game: Running;
  chances: Float64Array;
}

const PARTY_BYTES = 700;
const PARTY_STEPS = 2000;
/** What can happen is never given less than this, so that no long run of bad luck rounds to impossible. */
const LEAST = 1e-280;

function sumOf(chances: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < chances.length; at++) sum += chances[at] as number;
  return sum;
}

/**
 * Heroes who differ only in cash that they can no longer spend. Only its mean is reported, so they can all be shared
 * out between the poorest and the richest, in the proportions that keep it.
 */
function lumped(parties: Party[]): Party[] {
  const [poorest, ...rest] = parties.sort((a, b) => a.game.hero.cash - b.game.hero.cash);
  const richest = rest.pop();
  if (!poorest || !richest) return parties;
  for (const { game, chances } of rest) {
    const share =
      (game.hero.cash - poorest.game.hero.cash) / (richest.game.hero.cash - poorest.game.hero.cash);
    addTo(richest.chances, chances, share);
    addTo(poorest.chances, chances, 1 - share);
  }
  return [poorest, richest];
}

function addTo(sums: Float64Array, chances: Float64Array, share: number): void {
  for (let at = 0; at < chances.length; at++)
    sums[at] = (sums[at] as number) + share * (chances[at] as number);
}

export class StoryFlow {
  readonly scenes: SceneSums[];
  /** The heroes who are about to take each step of each scene. */
  private readonly waiting: Map<string, Party[]>[][];
  private readonly ahead: Lookahead;
  private readonly decider: Decider;
  private readonly meter: Meter;
  private readonly rows: number;

  constructor(scenes: Scene[], ahead: Lookahead, decider: Decider, meter: Meter) {
    this.scenes = scenes.map(() => ({
      reach: 0,
      level: 0,
      cash: 0,
      survive: 0,
      ended: 0,
      hp: 0,
      causes: noCauses(),
    }));
    this.waiting = scenes.map(() => []);
    this.ahead = ahead;
    this.decider = decider;
    this.meter = meter;
    this.rows = ahead.potions + 1;
  }

  /** Follows a hero, who is at the start of a scene, to every end. */
  run(game: Running): void {
    const { hp, maxHp, potions } = game.hero;
    this.meter.hold(8 * this.rows * (maxHp + 1));
    const chances = new Float64Array(this.rows * (maxHp + 1));
    chances[potions * (maxHp + 1) + hp] = 1;
    this.meter.release(chances.byteLength);
    this.wait(game, chances);
    for (const scene of this.ahead.order) {
      const steps = this.waiting[scene] as Map<string, Party[]>[];
      for (let step = 0; step < steps.length; step++) {
        for (const alike of steps[step]?.values() ?? []) {
          for (const party of lumped(alike)) this.take(party);
          for (const { chances } of alike) this.meter.release(chances.byteLength + PARTY_BYTES);
        }
        steps[step]?.clear();
      }
    }
  }

  private wait(game: Running, chances: Float64Array): void {
    const steps = this.waiting[game.scene] as Map<string, Party[]>[];
    const parties = steps[game.step] ?? new Map<string, Party[]>();
    steps[game.step] = parties;
    // Level and cash are reported, so they tell heroes apart even where play no longer reads them.
    const key = `${this.ahead.key(game)} ${game.hero.level}`;
    const alike = parties.get(key) ?? [];
    const party = alike.find((each) => each.game.hero.cash === game.hero.cash);
    if (party) addTo(party.chances, chances, 1);
    else {
      this.meter.hold(chances.byteLength + PARTY_BYTES);
      parties.set(key, [...alike, { game, chances }]);
    }
  }

  /** Makes a move, and the decisions that follow it. */
  private follow(first: Party, firstMove: Move, share = 1): void {
    const pending: [Party, Move, number][] = [[first, firstMove, share]];
    for (const [from, move, scale] of pending) {
      const { game } = move;
      const width = game.hero.maxHp + 1;
      this.meter.hold(8 * this.rows * width);
      this.meter.spend(PARTY_STEPS + 10 * this.rows * width);
      const chances = new Float64Array(this.rows * width);
      this.meter.release(chances.byteLength);
      eachShifted(move, this.rows, from.game.hero.maxHp + 1, (source, target) => {
        chances[target] = (chances[target] as number) + scale * (from.chances[source] as number);
      });
      const sum = sumOf(chances);
      if (sum === 0) continue;
      if (sum < LEAST) chances.set(chances.map((chance) => (chance / sum) * LEAST));
      const isOver = game.phase === "won" || game.phase === "lost";
      if (isOver || game.scene !== from.game.scene) {
        const sums = this.scenes[from.game.scene] as SceneSums;
        sums.survive += sum;
        if (isOver) sums.ended += sum;
        for (let at = 0; at < chances.length; at++) sums.hp += (chances[at] as number) * (at % width);
      }
      if (game.phase === "step") this.wait(game, chances);
      else if (!isOver)
        for (const [choice, part] of this.decider.split(game, chances))
          pending.push([{ game, chances: part }, chosenMove(game, choice), 1]);
    }
  }

  private take(party: Party): void {
    const { game, chances } = party;
    const { hero } = game;
    const step = currentStep(game);
    const sums = this.scenes[game.scene] as SceneSums;
    if (game.step === 0) {
      const sum = sumOf(chances);
      sums.reach += sum;
      sums.level += sum * hero.level;
      sums.cash += sum * hero.cash;
    }
    // Prose changes nothing, so the same heroes go on with the same table.
    if (step.type === "prose") this.wait(plainMove(game, step).game, chances);
    else if (step.type === "fight") this.fight(party, step, sums.causes);
    else if (step.type === "challenge") this.challenge(party, step, sums.causes);
    else if (step.type === "test") {
      const chance = rollChance(hero, step, game.rules.challengeDie);
      this.follow(party, enteringMove(game, step.to), chance);
      this.follow(party, passingMove(game), 1 - chance);
    } else {
      if (step.type === "damage")
        sums.causes.wounds += sumOf(chances.filter((_, at) => at % (hero.maxHp + 1) <= step.amount));
      this.follow(party, plainMove(game, step));
    }
  }

  private fight({ game, chances }: Party, fight: StepOf<"fight">, causes: Causes): void {
    const matchup = matchupIn(game, fight);
    const tactics = this.decider.tactics(game, matchup);
    const ends = battleFlow(
      { matchup, opponentHp: fight.hp, width: game.hero.maxHp + 1, chances, tactics },
      this.meter,
    );
    const [won, fled, killed, backfired] = [
      sumOf(ends.won),
      sumOf(ends.fled),
      sumOf(ends.killed),
      sumOf(ends.backfired),
    ];
    causes.instantKill += killed;
    causes.backfire += backfired;
    // Any battle can be lost, and any can be won, however unlikely that is.
    causes.wounds += Math.max(LEAST, sumOf(chances) - won - fled - killed - backfired);
    if (won + fled === 0) ends.won[chances.findLastIndex((chance) => chance > 0)] = LEAST;
    this.follow({ game, chances: ends.won }, rewardedMove(game, fight));
    if (fight.flee !== null) this.follow({ game, chances: ends.fled }, enteringMove(game, fight.flee));
  }

  private challenge({ game, chances }: Party, challenge: StepOf<"challenge">, causes: Causes): void {
    const chance = rollChance(game.hero, challenge, game.rules.challengeDie);
    const [width, { damage }] = [game.hero.maxHp + 1, challenge];
    if (chance === 0) {
      causes.challenge += sumOf(chances);
      return;
    }
    // Each failure comes back as a roll with fewer hit points.
    const rolls = chances.slice();
    for (let at = rolls.length - 1; damage > 0 && at >= 0; at--) {
      const failed = (1 - chance) * (rolls[at] as number);
      if (at % width > damage) rolls[at - damage] = (rolls[at - damage] as number) + failed;
      else causes.challenge += failed;
    }
    this.follow({ game, chances: rolls }, rewardedMove(game, challenge), damage > 0 ? chance : 1);
  }
}
