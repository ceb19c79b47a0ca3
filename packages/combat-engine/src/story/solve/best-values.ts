// The chance of winning from any state with best play, by a depth-first search that remembers what it has solved.
import { fighterOf } from "../../attack.ts";
import { rollChance } from "../../challenge.ts";
import { skillKey } from "../../odds/attack-chances.ts";
import type { Meter } from "../../odds/budget.ts";
import { type Matchup, matchupOf } from "../../odds/duel.ts";
import { candidatesOf } from "../choices.ts";
import { currentStep, type Running, type StoryChoice } from "../game.ts";
import { policyChoices } from "../policy.ts";
import { attackTableOf } from "../rules.ts";
import type { StepOf } from "../story.ts";
import { type BattleTask, BattleValues, Scratch } from "./battle-values.ts";
import { type Lookahead, lookaheadOf } from "./lookahead.ts";
import { chosenMove, enteringMove, type Move, passingMove, plainMove, rewardedMove } from "./moves.ts";
import { type Values, ValueTables } from "./value-tables.ts";

/** Asks for the values before each move by yielding it. A story can be deeper than the call stack. */
type Search<Result = Values> = Generator<Move, Result, Values>;

interface Frame {
  search: Search;
  move: Move;
  width: number;
  key: string | undefined;
}

const STATE_BYTES = 130;
const STATE_STEPS = 500;
const BATTLE_BYTES_KEPT = 2 ** 25;

export function matchupIn({ hero, rules }: Running, fight: StepOf<"fight">): Matchup {
  return matchupOf(attackTableOf(rules), fighterOf(hero, hero.weapon), fighterOf(fight, fight.weapon));
}

export class BestValues {
  readonly ahead: Lookahead;
  readonly meter: Meter;
  private readonly tables: ValueTables;
  private readonly solved = new Map<string, Values>();
  private readonly battles = new Map<string, BattleValues>();
  private readonly scratch = new Scratch();
  private battleBytes = 0;
  private readonly raisesSteadily: boolean;

  constructor(start: Running, raisesSteadily: boolean, meter: Meter) {
    this.ahead = lookaheadOf(start);
    this.meter = meter;
    this.raisesSteadily = raisesSteadily;
    this.tables = new ValueTables(this.ahead.potions + 1, meter);
  }

  /** The values before a move, for a hero whose table has this width. */
  before(first: Move, firstWidth: number): Values {
    const stack: Frame[] = [];
    let answer = this.open(first, firstWidth, stack);
    for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
      const next = frame.search.next(answer as Values);
      if (!next.done) {
        answer = this.open(next.value, frame.move.game.hero.maxHp + 1, stack);
        continue;
      }
      stack.pop();
      if (frame.key) {
        this.meter.hold(STATE_BYTES);
        this.solved.set(frame.key, next.value);
      }
      answer = this.tables.before(frame.move, next.value, frame.width);
    }
    return answer as Values;
  }

  /** The choices that the search weighs. */
  choicesAt(game: Running): StoryChoice[] {
    return game.phase === "attribute" && this.raisesSteadily
      ? policyChoices(game, "steady")
      : candidatesOf(game);
  }

  /** The whole battle of a fight's step. Recent ones are kept, for hints and simulation. */
  battle(game: Running): BattleValues {
    const search = this.battleTask(game, currentStep(game) as StepOf<"fight">);
    let next = search.next();
    while (!next.done) next = search.next(this.before(next.value, game.hero.maxHp + 1));
    const [recipe, task] = next.value;
    const kept = this.battles.get(recipe);
    if (kept) return kept;
    if (this.battleBytes > BATTLE_BYTES_KEPT) {
      this.battles.clear();
      this.battleBytes = 0;
    }
    const battle = new BattleValues(task, this.meter);
    this.battles.set(recipe, battle);
    this.battleBytes += battle.bytes;
    return battle;
  }

  /** Gives the answer if it is known, and otherwise starts a search for it. */
  private open(move: Move, width: number, stack: Frame[]): Values | undefined {
    const { game } = move;
    this.meter.spend(STATE_STEPS);
    const key =
      game.phase === "step" && game.step > 0 && !this.isJunction(game) ? undefined : this.ahead.key(game);
    const known = key && this.solved.get(key);
    if (known) return this.tables.before(move, known, width);
    stack.push({ search: this.search(game), move, width, key });
    return undefined;
  }

  /** Besides decisions and the starts of scenes, only the steps that branch are worth remembering. */
  private isJunction(game: Running): boolean {
    const { type } = currentStep(game);
    return type === "fight" || type === "challenge" || type === "test";
  }

  private *search(game: Running): Search {
    const { tables } = this;
    const { hero, rules } = game;
    if (game.phase === "won" || game.phase === "lost")
      return tables.constant(Number(game.phase === "won"), hero.maxHp + 1);
    if (game.phase === "camp") return yield* this.camp(game);
    if (game.phase !== "step") {
      let best: Values | undefined;
      for (const choice of this.choicesAt(game)) {
        if (choice.type === "drink") return tables.refreshed(best as Values, rules.potionHeal);
        const values = yield chosenMove(game, choice);
        best = tables.higher(best ?? values, values);
      }
      return best as Values;
    }
    const step = currentStep(game);
    if (step.type === "fight") {
      const [recipe, task] = yield* this.battleTask(game, step);
      return tables.made(recipe, task.width, (cells) =>
        new BattleValues(task, this.meter, this.scratch).copyStart(cells),
      );
    }
    if (step.type !== "challenge" && step.type !== "test") return yield plainMove(game, step);
    const chance = rollChance(hero, step, rules.challengeDie);
    if (step.type === "challenge") {
      if (chance === 0) return tables.constant(0, hero.maxHp + 1);
      return tables.challenged(chance, step.damage, yield rewardedMove(game, step));
    }
    if (chance === 0 || chance === 1)
      return yield chance === 0 ? passingMove(game) : enteringMove(game, step.to);
    return tables.mixed(chance, yield enteringMove(game, step.to), yield passingMove(game));
  }

  private *battleTask(game: Running, fight: StepOf<"fight">): Search<[recipe: string, task: BattleTask]> {
    const { hero, rules } = game;
    const won = yield rewardedMove(game, fight);
    const fled = fight.flee === null ? undefined : yield enteringMove(game, fight.flee);
    const recipe = `b${game.scene} ${game.step} ${skillKey(fighterOf(hero, hero.weapon))} ${won.id} ${fled?.id}`;
    const sides = { matchup: matchupIn(game, fight), opponentHp: fight.hp, potionHeal: rules.potionHeal };
    return [recipe, { ...sides, width: won.width, won: won.cells, fled: fled?.cells }];
  }

  /** The order of purchases makes no difference, so potions are bought first, and then one weapon at most. */
  private *camp(game: Running): Search {
    const { potionHeal, maxPotions } = game.rules;
    const leaving: Values[] = [];
    for (let shopper = game; ; shopper = chosenMove(shopper, { type: "buyPotion" }).game) {
      const choices = candidatesOf(shopper);
      let best = yield chosenMove(shopper, { type: "go" });
      for (const choice of choices)
        if (choice.type === "buy")
          best = this.tables.higher(best, yield chosenMove(chosenMove(shopper, choice).game, { type: "go" }));
      const bought = leaving.push(best) - 1;
      if (
        bought === this.ahead.purchases(game.hero.maxHp) ||
        !choices.some(({ type }) => type === "buyPotion")
      )
        break;
    }
    return leaving.reduceRight<Values | undefined>(
      (restocked, values) => this.tables.refreshed(values, potionHeal, restocked, maxPotions),
      undefined,
    ) as Values;
  }
}
