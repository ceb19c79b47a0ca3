// The positions of a story: its transitions, each inside the calls that are open. They are made as they are asked for.
import { aftermathScenes, calledScenes, Locals } from "@pelikone/story-model";
import type { StoryGame } from "../game.ts";
import { attackTableOf } from "../settings.ts";
import { beginning } from "./beginning.ts";
import { type CompiledScene, compileScene } from "./compile-scene.ts";
import type { Setting } from "./context.ts";
import { Slots } from "./slots.ts";
import { type Call, type Exit, Maker, type Transition } from "./transition.ts";

/** The open calls. The outermost frame has none. */
export interface Frame {
  /** Where the innermost call comes back to. */
  readonly back: Position | undefined;
  readonly positions: Map<Transition, Position>;
}

export class Position {
  readonly transition: Transition;
  readonly frame: Frame;
  readonly next: (Position | undefined)[] = [];
  /** The frame of the calls that come back here. */
  inner: Frame | undefined;

  constructor(transition: Transition, frame: Frame) {
    this.transition = transition;
    this.frame = frame;
  }
}

const callOf = ({ transition }: Position): Call | undefined =>
  transition.kind === "move" ? transition.call : undefined;

/** The calls that are open at a position, the innermost first. */
export const callsAround = ({ frame: { back } }: Position): Call[] =>
  back ? [callOf(back) ?? [], callsAround(back)].flat() : [];

/** The scene, outside every call, in which play is. */
const outerScene = ({ transition, frame: { back } }: Position): number =>
  back ? outerScene(back) : transition.scene;

export class Machine {
  readonly setting: Setting;
  /** How many the story has. */
  readonly steps: number;
  private readonly called: Set<number>;
  private readonly aftermath: Set<number>;
  /** By the scene that is left and the one that is entered, a move that only marks a loss. */
  private readonly falls = new Map<string, Transition>();
  private readonly outermost: Frame = { back: undefined, positions: new Map() };
  private readonly scenes = new Map<number, CompiledScene>();
  private readonly beginnings = new Map<number, Transition>();

  constructor(
    { story, rules, own, scene }: StoryGame,
    changes: Partial<Pick<Setting, "goal" | "table">> & { mergesIdle?: boolean } = {},
  ) {
    const { goal, table = attackTableOf(rules), mergesIdle = false } = changes;
    const locals = new Locals(story);
    this.setting = {
      story,
      rules,
      slots: new Slots(story, locals, mergesIdle),
      locals,
      table,
      fixed: own.fixed,
      goal,
    };
    this.steps = story.scenes.reduce((sum, { steps }) => sum + steps.length, 0);
    this.called = calledScenes(story);
    const aftermath = aftermathScenes(story, goal);
    this.aftermath = aftermath.has(scene) ? new Set() : aftermath;
  }

  after(position: Position, exit: number): Position {
    position.next[exit] ??=
      this.fallAt(position, exit) ?? this.resolve(position.transition.exits[exit], position.frame);
    return position.next[exit];
  }

  /** The scene that is charged with a loss when a game comes here, if any. Every lost game comes to one such position. */
  fatalScene(position: Position): number | undefined {
    const { transition } = position;
    const isLoss = transition.kind === "ending" && transition.fate !== "win" && transition.fate !== "goal";
    if (transition.kind === "move" && transition.role === "fatal") return transition.scene;
    return isLoss && !this.aftermath.has(outerScene(position)) ? outerScene(position) : undefined;
  }

  /** The decision at which a game stands; undefined if it is over, or stands where no game can. */
  positionOf({ phase, scene, step, own }: StoryGame): Position | undefined {
    if (phase === "hero") {
      if (!this.beginnings.has(scene)) this.beginnings.set(scene, beginning(this.setting, scene));
      return this.positionIn(this.outermost, this.beginnings.get(scene) as Transition);
    }
    let frame = this.outermost;
    for (const call of own.calls) {
      const back = this.compiled(call.scene, frame)?.kept.get(`${call.step} back ${call.nth ?? 0}`);
      if (!back) return undefined;
      frame = this.frameInside(frame, back);
    }
    const decision = this.compiled(scene, frame)?.kept.get(`${step} ${phase} ${own.nth ?? 0}`);
    return decision && this.positionIn(frame, decision);
  }

  /** Where the battle began that a game is in. */
  openingOf(game: StoryGame): Position | undefined {
    const frame = game.phase === "battle" ? this.positionOf(game)?.frame : undefined;
    const opening = frame && this.compiled(game.scene, frame)?.kept.get(`${game.step} opening 0`);
    return opening && this.positionIn(frame, opening);
  }

  /** A scene as far as it has been compiled: as it is played outside a call, inside one, or both. */
  versionsOf(scene: number): { isCalled: boolean; start: Transition }[] {
    return [false, true].flatMap((isCalled) => {
      const compiled = this.scenes.get(2 * scene + Number(isCalled));
      return compiled ? { isCalled, start: compiled.start } : [];
    });
  }

  /** Another transition, inside the same calls. */
  beside({ frame }: Position, transition: Transition): Position {
    return this.positionIn(frame, transition);
  }

  private fallAt(position: Position, index: number): Position | undefined {
    const exit = position.transition.exits[index];
    if (exit.kind !== "scene" || !this.aftermath.has(exit.to) || this.called.has(exit.to)) return undefined;
    const from = outerScene(position);
    if (this.aftermath.has(from) || this.fatalScene(position) !== undefined) return undefined;
    const key = `${from} ${exit.to}`;
    this.falls.set(key, this.falls.get(key) ?? new Maker(from, 0).move({ role: "fatal" }, exit));
    return this.positionIn(this.outermost, this.falls.get(key) as Transition);
  }

  private resolve(exit: Exit, frame: Frame): Position {
    if (exit.kind === "return") return frame.back as Position;
    if (exit.kind === "exit") {
      const back = frame.back as Position;
      return this.beside(back, callOf(back)?.exitBy(exit.name) ?? back.transition);
    }
    if (!("to" in exit)) return this.positionIn(frame, exit);
    const inside = (): Frame => (exit.kind === "call" ? this.frameInside(frame, exit.back) : frame);
    const there = this.called.has(exit.to) ? inside() : this.outermost;
    const scene = this.compiled(exit.to, there);
    if (!scene) throw new RangeError(`the story has no scene ${exit.to}`);
    return this.positionIn(there, scene.start);
  }

  private frameInside(frame: Frame, transition: Transition): Frame {
    const back = this.positionIn(frame, transition);
    back.inner ??= { back, positions: new Map() };
    return back.inner;
  }

  private positionIn(frame: Frame, transition: Transition): Position {
    const position = frame.positions.get(transition) ?? new Position(transition, frame);
    frame.positions.set(transition, position);
    return position;
  }

  private compiled(scene: number, { back }: Frame): CompiledScene | undefined {
    const key = 2 * scene + (back ? 1 : 0);
    if (this.setting.story.scenes[scene] && !this.scenes.has(key))
      this.scenes.set(key, compileScene(this.setting, scene, back !== undefined));
    return this.scenes.get(key);
  }
}

const machines = new WeakMap<object, Machine>();

/** The machine that plays a game. Each new game has its own rules, so an edited story is compiled anew for it. */
export function machineOf(game: StoryGame): Machine {
  const known = machines.get(game.rules);
  if (known?.setting.story === game.story && known.setting.fixed === game.own.fixed) return known;
  const machine = new Machine(game);
  machines.set(game.rules, machine);
  return machine;
}
