// Finds what the luckiest and most wilful player can reach. Such a player wins every battle and challenge unhurt.
import { ATTRIBUTES } from "../../adventure.ts";
import { attributeBonus, MAX_ATTRIBUTE, nextBonusScore } from "../../attributes.ts";
import { rollChance } from "../../challenge.ts";
import { MAX_LEVEL } from "../../progress.ts";
import { applyChoice, legalChoices } from "../choices.ts";
import { copyGame, currentStep, type Running, type StoryGame } from "../game.ts";
import { enter, reward, takePlainStep } from "../progress.ts";
import type { Scene, Step, StoryHero } from "../story.ts";
import { type Lookahead, lookaheadOf } from "./lookahead.ts";

/** What some play reaches in each scene. In a very large story it may hold more than that, but never less. */
export interface Reach {
  /** How many of the scene's steps are reached; 0 if the scene is not. */
  steps: number;
  /** For each of its choices: whether it can be taken, and the most cash that any hero brings to it. */
  taken: boolean[];
  mostCash: number;
}

const MOST_STATES = 20_000;
const MOST_KINDS = 32;

const unreached = (scenes: Scene[]): Reach[] => scenes.map(() => ({ steps: 0, taken: [], mostCash: 0 }));

function luckyMoves(game: Running): ((next: Running) => void)[] {
  if (game.phase !== "step") {
    // A weapon opens no way, so none is bought.
    return legalChoices(game).flatMap((choice) =>
      choice.type === "buy" ? [] : (next: Running) => applyChoice(next, choice),
    );
  }
  const step = currentStep(game);
  const moves: ((next: Running) => void)[] = [];
  const chance = "attribute" in step ? rollChance(game.hero, step, game.rules.challengeDie) : 1;
  if (step.type === "fight" && step.flee !== null) moves.push((next) => enter(next, step.flee as number));
  if (step.type === "fight" && game.hero.potions > 0 && game.hero.hp < game.hero.maxHp)
    moves.push((next) => applyChoice(next, { type: "drink" }));
  if (step.type === "test" && chance < 1) moves.push((next) => next.step++);
  if (chance === 0) return moves;
  if (step.type === "test") return [...moves, (next) => enter(next, step.to)];
  return [
    ...moves,
    (next) =>
      step.type === "fight" || step.type === "challenge" ? reward(next, step) : takePlainStep(next, step),
  ];
}

/** Plays every lucky game by the real rules; undefined if there are too many. */
function exactly(start: StoryGame, ahead: Lookahead): Reach[] | undefined {
  const reach = unreached(start.story.scenes);
  const seen = new Set<string>();
  const pending: Running[] = [start];
  for (let game = pending.pop(); game; game = pending.pop()) {
    const here = reach[game.scene] as Reach;
    if (game.phase === "step") here.steps = Math.max(here.steps, game.step + 1);
    if (game.phase === "choice") {
      here.mostCash = Math.max(here.mostCash, game.hero.cash);
      for (const choice of legalChoices(game)) if (choice.type === "choose") here.taken[choice.index] = true;
    }
    for (const move of luckyMoves(game)) {
      const next = copyGame(game);
      move(next);
      if (next.scene !== game.scene) next.hero.items = ahead.stillRead(next.scene, 0, next.hero.items);
      const key = `${ahead.key(next)} ${next.hero.hp} ${next.hero.potions}`;
      if (!seen.has(key)) pending.push(next);
      if (seen.add(key).size > MOST_STATES) return undefined;
    }
  }
  return reach;
}

/** Heroes lumped together: the items that all have and that any has, and the most cash and xp. */
interface Kind {
  all: string[];
  any: string[];
  cash: number;
  xp: number;
}

const withItems = (held: string[], items: string[]): string[] =>
  items.length > 0 ? [...new Set([...held, ...items])] : held;

function joined(a: Kind, b: Kind = a): Kind {
  const shared = new Set(b.all);
  const [cash, xp] = [Math.max(a.cash, b.cash), Math.max(a.xp, b.xp)];
  return { all: a.all.filter((item) => shared.has(item)), any: withItems(a.any, b.any), cash, xp };
}

/** One pass for one hero, who is given every raise at once and is never worn down. */
function roughly(
  { story, rules, scene: first }: StoryGame,
  hero: StoryHero,
  ahead: Lookahead,
  reach: Reach[],
): void {
  const kinds = story.scenes.map(() => new Map<string, Kind>());
  function arrive(scene: number, { all, any, ...rest }: Kind): void {
    // Spent items are left behind, or each scene would cost as much as all those before it.
    const kind = { ...rest, all: ahead.stillRead(scene, 0, all), any: ahead.stillRead(scene, 0, any) };
    const there = kinds[scene] as Map<string, Kind>;
    const own = `${ahead.itemsKey(scene, 0, kind.all)} ${ahead.itemsKey(scene, 0, kind.any)}`;
    const key = there.size < MOST_KINDS || there.has(own) ? own : "the rest";
    there.set(key, joined(kind, there.get(key)));
  }
  /** Gives the heroes who go on to the next step, if any can. */
  function take(step: Step, kind: Kind, here: Reach): Kind | undefined {
    const levels = Math.min(MAX_LEVEL - 1, Math.floor(kind.xp / rules.xpPerLevel));
    const raised = { ...hero };
    for (const attribute of "attribute" in step ? ATTRIBUTES : [])
      for (let level = 0; level < Math.min(levels, 8); level++)
        raised[attribute] = nextBonusScore(raised[attribute]) ?? raised[attribute];
    const canPass = !("attribute" in step) || rollChance(raised, step, rules.challengeDie) > 0;
    if (
      step.type === "goto" ||
      (step.type === "test" && canPass) ||
      (step.type === "if" && kind.any.includes(step.item))
    )
      arrive(step.to, kind);
    if (step.type === "fight" && step.flee !== null) arrive(step.flee, kind);
    for (const [index, { to, needs, without, costs }] of step.type === "choices"
      ? step.options.entries()
      : []) {
      here.mostCash = Math.max(here.mostCash, kind.cash);
      if (
        costs > kind.cash ||
        !needs.every((item) => kind.any.includes(item)) ||
        without.some((item) => kind.all.includes(item))
      )
        continue;
      here.taken[index] = true;
      arrive(to, { ...kind, cash: kind.cash - costs });
    }
    if (step.type === "test") return rollChance(hero, step, rules.challengeDie) < 1 ? kind : undefined;
    if (step.type === "if") return kind.all.includes(step.item) ? undefined : kind;
    if (step.type === "damage")
      return step.amount < hero.hp + levels * (rules.hpPerLevel + attributeBonus(MAX_ATTRIBUTE))
        ? kind
        : undefined;
    if (!("xp" in step)) return kind;
    const items = step.type === "gain" ? step.items : [];
    const paid = {
      all: withItems(kind.all, items),
      any: withItems(kind.any, items),
      cash: kind.cash + step.cash,
      xp: kind.xp + step.xp,
    };
    return canPass ? paid : undefined;
  }

  arrive(first, { all: hero.items, any: hero.items, cash: hero.cash, xp: 0 });
  for (const scene of ahead.order) {
    const [here, { steps }] = [reach[scene] as Reach, story.scenes[scene] as Scene];
    for (const arrived of kinds[scene]?.values() ?? []) {
      let kind: Kind | undefined = arrived;
      for (let index = 0; kind && index < steps.length; index++) {
        here.steps = Math.max(here.steps, index + 1);
        kind = take(steps[index] as Step, kind, here);
      }
    }
    kinds[scene]?.clear();
  }
}

/** For each scene, what any play of a new game can reach. Whatever is missing from it is proved out of reach. */
export function reachOf(start: StoryGame): Reach[] {
  const ahead = lookaheadOf(start);
  const exact = exactly(start, ahead);
  if (exact) return exact;
  const reach = unreached(start.story.scenes);
  for (const hero of start.story.heroes) roughly(start, hero, ahead, reach);
  return reach;
}
