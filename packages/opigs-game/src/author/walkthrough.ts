import { WEAPON_TYPES } from "@pelikone/combat-engine";
import type { Fact, Source, Term } from "@pelikone/combat-engine/story";
import {
  bestRoute,
  type Crossroads,
  planStory,
  type StoryChance,
  type StoryChoice,
  type StorySolved,
} from "@pelikone/combat-engine/story";
import { optionAt, type Scene, type Story } from "@pelikone/story-model";
import { budgetOf, type Listener, planningFor } from "../best-play.ts";
import type { GameFile, StoryFile } from "../game-file.ts";
import { type Failure, failure } from "../json.ts";
import { numberName } from "../story/sheets.ts";
import { newGameOf } from "../story/start.ts";
import { ENGLISH } from "../story/wording/english.ts";
import { capitalised } from "../words.ts";
import { askedOf } from "./odds/game-odds.ts";

/** One decision that the guide's reader can meet. */
export interface Waypoint {
  scene: string;
  /** The index of its step in the scene. */
  step: number;
  kind: Crossroads["phase"];
  /** Which of its step's decisions of that kind it is. In a build, it is how many picks come after it. */
  nth: number;
  /** In a battle. */
  foe?: string;
  /** Whether it is in a scene that others call, such as a fight. */
  isInCall: boolean;
  /** A step of the main route, a return there on another errand, a rule that is called, or what under 1% of readers meet. */
  part: Crossroads["part"];
  /** How often the reader comes here in a game, and best play's mean chance of winning then, if best play comes here. */
  visits: number;
  winProbability: number | null;
  /**
   * Take the first that is open and whose conditions all hold. Standing advice is the same at every list of choices. Where the
   * route comes to a decision several times, `isUsual` tells what applies this time.
   */
  advice: {
    label: string;
    conditions: string[];
    isAlwaysOpen: boolean;
    isStanding?: boolean;
    isUsual?: boolean;
  }[];
  /** Whether it may be that none applies. The reader then picks at random. */
  elseAtRandom: boolean;
  /** The share of the visits in which that is as good as best play. */
  agreement: number;
}

/** Best play as a guide for a reader. */
export interface Walkthrough {
  title: string;
  /** Of best play or, with an `upperBound`, of the best play that was found. */
  winProbability: number;
  method: StoryChance["method"];
  upperBound?: number;
  /** Of a reader who follows the guide word for word. */
  guideWinProbability: number;
  guideMethod: "exact" | "simulation";
  /** What the guide cannot express, if it falls more than two points short. */
  limits: string[];
  /** The hero to pick, if there are several. */
  hero?: string;
  goal?: string;
  fixed?: Readonly<Record<string, number>>;
  todos?: number;
  waypoints: Waypoint[];
}

const ENOUGH = 0.02;
const LIMITS_NAMED = 3;

const HERO_FACTS: Record<string, string> = {
  "maximum hp": "your full hit points are",
  hp: "your hit points are",
  potions: "your potions are",
  weapon: "your weapon is",
  cash: "your cash is",
  level: "your level is",
  "the opponent's hp": "the foe's hit points are",
};

function sourceText(story: Story, { scene, option }: Source): string {
  const name = story.scenes[scene]?.name;
  return option === undefined
    ? `visited ${name}`
    : `taken the choice "${optionAt(story, scene, option)?.label}" in ${name}`;
}

/** The terms of one rule that are about one fact, as one condition. */
function conditionText(
  file: StoryFile,
  crossroads: Crossroads,
  { name, kind, sources }: Fact,
  terms: Term[],
): string {
  const { story } = file;
  const { scene, choices } = crossroads;
  const most = Math.min(...terms.flatMap(({ isAtMost, value }) => (isAtMost ? value : [])));
  const least = Math.max(...terms.flatMap(({ isAtMost, value }) => (isAtMost ? [] : value)));
  const not = most === 0 ? "not " : "";
  if (sources) return `you have ${not}${sources.map((source) => sourceText(story, source)).join(" or ")}`;
  const isCounted = story.own.packs.some(({ items }) => items.includes(name));
  if (kind === "item" && (!isCounted || most === 0 || (least === 1 && !Number.isFinite(most))))
    return `you ${not ? "lack" : "have"} ${name}`;
  if (kind === "visited")
    return `you have ${not}${name}${name === `visited ${story.scenes[scene]?.name}` ? " before" : ""}`;
  if (kind === "once") return `you have ${not}taken ${name}`;
  if (kind === "offer")
    return `you ${not ? "cannot" : "can"} choose "${labelOf(file, crossroads, choices[Number(name)] as StoryChoice)}"`;
  const isWeapon = kind === "hero" && name === "weapon";
  const [low, high] = [least, most].map((value) => (isWeapon ? WEAPON_TYPES[value] : value));
  const own = kind === "lack" ? 0 : story.own.stats.find((stat) => stat.name === name)?.min;
  const floor = own ?? (kind === "local" ? undefined : 0);
  const range =
    least === most || most === floor
      ? `${high}`
      : !Number.isFinite(most)
        ? `${low} or ${isWeapon ? "better" : "more"}`
        : Number.isFinite(least)
          ? `${low} to ${high}`
          : `${high} or ${isWeapon ? "worse" : "less"}`;
  if (kind === "lack")
    return most === 0 ? `${name} is at its maximum` : `${name} is ${range} below its maximum`;
  return `${(kind === "hero" && HERO_FACTS[name]) || `${kind === "item" ? "your count of " : kind === "pack" ? "the number of things in " : ""}${numberName(story, name)} is`} ${range}`;
}

function labelOf({ story }: StoryFile, { scene, phase }: Crossroads, choice: StoryChoice): string {
  const { labels } = ENGLISH.menu;
  switch (choice.type) {
    case "choose":
      return optionAt(story, scene, choice.index)?.label ?? "";
    case "raise":
      return `Raise ${capitalised(choice.attribute)}`;
    case "buy":
      return `Buy a ${capitalised(choice.weapon)} weapon`;
    case "take":
      return `Take ${choice.item}`;
    case "leave":
      return `Leave ${choice.item}`;
    case "buyPotion":
      return "Buy a potion";
    case "drink":
      return phase === "battle" ? labels.drink : labels.drinkPotion;
    default:
      return labels[choice.type === "hero" ? "go" : choice.type];
  }
}

function waypointOf(file: StoryFile, crossroads: Crossroads): Waypoint {
  const { scene, phase, isInCall, visits, winProbability, choices, canClose, facts, rules, agreement } =
    crossroads;
  const { name, steps } = file.story.scenes[scene] as Scene;
  const step = steps[crossroads.step];
  const advice = rules.map(({ choice, terms }, index) => ({
    label: labelOf(file, crossroads, choices[choice] as StoryChoice),
    conditions: [...new Set(terms.map(({ fact }) => fact))].map((fact) =>
      conditionText(
        file,
        crossroads,
        facts[fact] as Fact,
        terms.filter((term) => term.fact === fact),
      ),
    ),
    isAlwaysOpen: !canClose[choice],
    ...(index < crossroads.standing && { isStanding: true }),
    ...(crossroads.usual && { isUsual: crossroads.usual.includes(index) }),
  }));
  const foe = phase === "battle" && step?.type === "fight" && { foe: step.name };
  const sure = new Set(rules.flatMap(({ choice, terms }) => (terms.length === 0 ? choice : [])));
  const elseAtRandom = sure.size < choices.length && [...sure].every((choice) => canClose[choice]);
  return {
    scene: name,
    step: crossroads.step,
    nth: crossroads.nth,
    kind: phase,
    ...foe,
    isInCall,
    part: crossroads.part,
    visits,
    winProbability,
    advice,
    elseAtRandom,
    agreement,
  };
}

function limitsOf({ story }: StoryFile, route: Crossroads[]): string[] {
  const costliest = route
    .filter(({ loss, part }) => loss > 0 && part !== "return")
    .sort((a, b) => b.loss - a.loss)
    .slice(0, LIMITS_NAMED);
  const limits = costliest.map(({ scene, unknown }) => {
    const cause =
      unknown.length > 0
        ? `can go by ${unknown.join(", ")}, which a reader is not shown`
        : "weighs more than a few rules can say";
    return `In ${story.scenes[scene]?.name}, best play ${cause}.`;
  });
  return limits.length > 0 ? limits : ["Best play depends on more than a few rules can say."];
}

function routeOf(file: StoryFile, listener: Listener): StorySolved<Walkthrough> {
  const start = newGameOf(file);
  const planned = planStory(start, { ...planningFor(listener), goal: file.goal, tellsApart: true });
  if (!planned.ok) return planned;
  const solved = bestRoute(start, planned.plan, budgetOf(listener));
  if (!solved.ok) return solved;
  const { heroes, title } = file.story;
  const { guideWinProbability, guideMethod, route } = solved;
  const { winProbability, upperBound, method } = planned.plan.chance;
  return {
    ok: true,
    title,
    winProbability,
    method,
    ...(method !== "exact" && { upperBound }),
    guideWinProbability,
    guideMethod,
    limits: winProbability - guideWinProbability > ENOUGH ? limitsOf(file, route) : [],
    ...(heroes.length > 1 && { hero: heroes[solved.hero]?.name as string }),
    ...askedOf(file),
    waypoints: route.map((crossroads) => waypointOf(file, crossroads)),
  };
}

/** Best play as a guide, with the chance of a reader who follows it. */
export function walkthroughOf(
  file: GameFile,
  listener: Listener = {},
): ({ ok: true } & Walkthrough) | Failure {
  if (file.kind !== "story")
    return failure("bad-request", "an adventure has no forks to be guided through; convert it to a story");
  const solved = routeOf(file, listener);
  return solved.ok ? solved : failure("too-large", solved.message);
}
