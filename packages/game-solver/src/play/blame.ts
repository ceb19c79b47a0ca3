// Finds the keys that a plan lacks. True games follow it, and are handed whatever it has counted on and they do not have.
import type { Dice, Start, State } from "../game.ts";
import type { KeyGame } from "./key-game.ts";
import type { Leg } from "./outline.ts";
import type { Routes } from "./routes.ts";

const GAMES = 24;
const MOST_STOPS = 2000;
/** A game that dies tries the leg again, so that the end of a hard route is examined too. */
const MOST_TRIES = 30;
const STATES_OF_A_DETOUR = 300;
/** Trying a locked door again costs nothing, so what a game has missed so often at one way is blamed in full. */
const RETURNS = 8;
const SLIGHT = 0.005;
/** What is handed fewer choices than this before a kept key is got, is taken to be for its sake. */
const NEAR = 2;

/** What is noted of one game. */
interface Walk {
  readonly losses: Map<number, number>;
  readonly misses: number[];
  handed: { slot: number; choices: number }[];
}

export class Blame {
  /** By slot: the most that has had to be handed of it, and the key for whose sake it was wanted. */
  readonly needs = new Map<number, number>();
  readonly sakes = new Map<number, number>();
  private readonly start: Start;
  private readonly dice: Dice;
  private readonly worths = new Map<string, number>();

  constructor(start: Start, dice: Dice) {
    this.start = start;
    this.dice = dice;
  }

  /** Each slot that is not as the plan assumes, and the share of the chance of winning that this loses. The worst comes first. */
  of(routes: Routes): [slot: number, loss: number][] {
    const blame = new Map<number, number>();
    this.worths.clear();
    for (let played = 0; played < GAMES; played++)
      for (const [slot, loss] of this.walked(routes).losses)
        blame.set(slot, (blame.get(slot) ?? 0) + loss / GAMES);
    return [...blame].sort(([, a], [, b]) => b - a);
  }

  private walked(routes: Routes): Walk {
    const { game } = routes;
    const { outline } = game.legs;
    const walk: Walk = { losses: new Map(), misses: [], handed: [] };
    const state = this.start.state.slice();
    for (let stop = this.start.place, stops = 0; outline.isStop[stop] && stops < MOST_STOPS; stops++) {
      const isChoice = outline.game.places[stop].rule.kind === "choice";
      const number =
        isChoice || game.find(stop, state) >= 0 ? routes.stateWithRoute(stop, state, STATES_OF_A_DETOUR) : -1;
      const way = number < 0 ? -1 : game.bestWay(number);
      if (way < 0 && isChoice) break;
      if (way >= 0) this.hand(game, number, way, state, walk);
      const before = state.slice();
      stop = this.survived(game, (way < 0 ? game.legsAt(stop)[0] : game.legOf[way]).leg, before, state);
      const got = game.keys.find((slot) => state[slot] !== before[slot]);
      for (const each of walk.handed) {
        if (got !== undefined) this.serves(each.slot, got);
        each.choices += Number(isChoice);
      }
      walk.handed = walk.handed.filter(({ choices }) => got === undefined && choices < NEAR);
    }
    return walk;
  }

  private survived({ legs }: KeyGame, leg: Leg, before: State, state: State): number {
    legs.meet(leg.stop, before);
    let next = legs.play(leg, state, this.dice);
    for (let tries = 1; legs.outline.isLoss(next) && tries < MOST_TRIES; tries++) {
      state.set(before);
      legs.refresh(leg.stop, state, tries);
      next = legs.play(leg, state, this.dice);
    }
    return next;
  }

  private hand(
    game: KeyGame,
    number: number,
    way: number,
    state: State,
    { losses, misses, handed }: Walk,
  ): void {
    const { guessed } = game.legOf[way];
    const { assumed } = game.versionOf[way];
    const actual = guessed.map((slot) => state[slot]);
    const wrong = [...guessed.keys()].filter((at) => actual[at] !== assumed[at]);
    if (wrong.length === 0) return;
    const lossWith = (values: readonly number[]): number =>
      1 -
      this.worthWith(game, number, way, state, values) / this.worthWith(game, number, way, state, assumed);
    const loss = misses.filter((each) => each === way).length >= RETURNS ? 1 : lossWith(actual);
    misses.push(way);
    if (!(loss > SLIGHT)) return;
    const alone = wrong.filter((at) => lossWith(assumed.with(at, actual[at])) > loss / 4);
    for (const at of alone.length > 0 ? alone : wrong) {
      const slot = guessed[at];
      state[slot] = leastThatDoes(
        actual[at],
        assumed[at],
        (value) => lossWith(assumed.with(at, value)) <= loss / 2,
      );
      losses.set(slot, Math.min(1, (losses.get(slot) ?? 0) + loss));
      this.needs.set(slot, Math.max(this.needs.get(slot) ?? 0, state[slot], actual[at]));
      handed.push({ slot, choices: 0 });
      // Things that are useful only together, such as the parts of a cure, show their worth only in one group.
      if (game.faith > 0.5 && at !== alone[0]) this.serves(slot, guessed[alone[0]]);
    }
  }

  private serves(slot: number, sake: number): void {
    if (!this.sakes.has(slot)) this.sakes.set(slot, sake);
  }

  private worthWith(
    game: KeyGame,
    number: number,
    way: number,
    state: State,
    assumed: readonly number[],
  ): number {
    const name = `${way} ${assumed}`;
    if (!this.worths.has(name)) {
      const keys = state.slice();
      game.index.read(number, keys);
      const arrivals = game.legs.sample(game.legOf[way], keys, assumed);
      this.worths.set(
        name,
        game.worthOf(game.addWay(number, game.legOf[way], { assumed, isWish: false, arrivals })),
      );
    }
    return this.worths.get(name) as number;
  }
}

/** Roughly the value nearest to `actual` that does as well as the wished one. A wish may be for a million. */
function leastThatDoes(actual: number, wished: number, does: (value: number) => boolean): number {
  let short = actual;
  let enough = wished;
  while (Math.abs(enough - short) > 1 + Math.abs(short) / 16) {
    const middle = short >= 0 && enough > 4 * short + 4 ? 2 * short + 2 : Math.round((short + enough) / 2);
    if (does(middle)) enough = middle;
    else short = middle;
  }
  return enough;
}
