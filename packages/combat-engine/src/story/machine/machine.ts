// The places of a story: its transitions, each inside the calls that are open. They are made as they are asked for.
import { calledScenes } from "@pelikone/story-model";
import type { StoryGame } from "../game.ts";
import { attackTableOf } from "../rules.ts";
import { beginning } from "./beginning.ts";
import { type CompiledScene, compileScene } from "./compile-scene.ts";
import type { Setting } from "./context.ts";
import { Slots } from "./slots.ts";
import type { Exit, Transition } from "./transition.ts";

/** The open calls. The outermost frame has none. */
export interface Frame {
  /** Where the innermost call comes back to. */
  readonly back: Place | undefined;
  readonly places: Map<Transition, Place>;
}

export class Place {
  readonly transition: Transition;
  readonly frame: Frame;
  readonly next: (Place | undefined)[] = [];
  /** The frame of the calls that come back here. */
  inner: Frame | undefined;

  constructor(transition: Transition, frame: Frame) {
    this.transition = transition;
    this.frame = frame;
  }
}

export class Machine {
  readonly setting: Setting;
  /** How many the story has. */
  readonly steps: number;
  private readonly called: Set<number>;
  private readonly outermost: Frame = { back: undefined, places: new Map() };
  private readonly scenes = new Map<number, CompiledScene>();
  private readonly beginnings = new Map<number, Transition>();

  constructor({ story, rules, own }: StoryGame, changes: Partial<Pick<Setting, "goal" | "table">> = {}) {
    const { goal, table = attackTableOf(rules) } = changes;
    this.setting = { story, rules, slots: new Slots(story), table, fixed: own.fixed, goal };
    this.steps = story.scenes.reduce((sum, { steps }) => sum + steps.length, 0);
    this.called = calledScenes(story);
  }

  after(place: Place, exit: number): Place {
    place.next[exit] ??= this.resolve(place.transition.exits[exit] as Exit, place.frame);
    return place.next[exit];
  }

  /** The decision at which a game stands; undefined if it is over, or stands where no game can. */
  placeOf({ phase, scene, step, own }: StoryGame): Place | undefined {
    if (phase === "hero") {
      if (!this.beginnings.has(scene)) this.beginnings.set(scene, beginning(this.setting, scene));
      return this.placeIn(this.outermost, this.beginnings.get(scene) as Transition);
    }
    let frame = this.outermost;
    for (const call of own.calls) {
      const back = this.compiled(call.scene, frame)?.kept.get(`${call.step} back`);
      if (!back) return undefined;
      frame = this.frameInside(frame, back);
    }
    const decision = this.compiled(scene, frame)?.kept.get(`${step} ${phase}`);
    return decision && this.placeIn(frame, decision);
  }

  /** Where the battle began that a game is in. */
  openingOf(game: StoryGame): Place | undefined {
    const frame = game.phase === "battle" ? this.placeOf(game)?.frame : undefined;
    const opening = frame && this.compiled(game.scene, frame)?.kept.get(`${game.step} opening`);
    return opening && this.placeIn(frame, opening);
  }

  /** A scene as far as it has been compiled: as it is played outside a call, inside one, or both. */
  versionsOf(scene: number): { isCalled: boolean; start: Transition }[] {
    return [false, true].flatMap((isCalled) => {
      const compiled = this.scenes.get(2 * scene + Number(isCalled));
      return compiled ? { isCalled, start: compiled.start } : [];
    });
  }

  /** Another transition, inside the same calls. */
  beside({ frame }: Place, transition: Transition): Place {
    return this.placeIn(frame, transition);
  }

  private resolve(exit: Exit, frame: Frame): Place {
    if (exit.kind === "return") return frame.back as Place;
    if (!("to" in exit)) return this.placeIn(frame, exit);
    const inside = (): Frame => (exit.kind === "call" ? this.frameInside(frame, exit.back) : frame);
    const there = this.called.has(exit.to) ? inside() : this.outermost;
    const scene = this.compiled(exit.to, there);
    if (!scene) throw new RangeError(`the story has no scene ${exit.to}`);
    return this.placeIn(there, scene.start);
  }

  private frameInside(frame: Frame, transition: Transition): Frame {
    const back = this.placeIn(frame, transition);
    back.inner ??= { back, places: new Map() };
    return back.inner;
  }

  private placeIn(frame: Frame, transition: Transition): Place {
    const place = frame.places.get(transition) ?? new Place(transition, frame);
    frame.places.set(transition, place);
    return place;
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
