import { WEAPON_TYPES } from "@pelikone/combat-engine";
import {
  bestRoute,
  type Crossroads,
  planStory,
  type StoryChoice,
  type StorySolved,
} from "@pelikone/combat-engine/story";
import { optionAt } from "@pelikone/story-model";
import { budgetOf, type Listener } from "../../best-play.ts";
import type { GameFile, StoryFile } from "../../game-file.ts";
import { type Failure, failure } from "../../json.ts";
import { numberName } from "../../story/sheets.ts";
import { newGameOf } from "../../story/start.ts";
import { capitalised } from "../../words.ts";
import { adviceOn } from "../odds/advice.ts";
import { middleOf, rolledStats, withRollsFixed } from "../odds/rolled-stats.ts";
import { askedOf } from "../odds/solve.ts";
import { rulesFor, type Term } from "./rules.ts";

/** One decision on the best route. */
export interface Waypoint {
  scene: string;
  kind: "choice" | "camp" | "attribute";
  /** Whether it is in a scene that others call, such as a fight. */
  isInCall: boolean;
  /** How often best play comes here in a game, and its mean chance of winning then. */
  visits: number;
  winProbability: number;
  /** Take the first that is open and whose conditions all hold. */
  advice: { label: string; conditions: string[]; isAlwaysOpen: boolean }[];
  /** The share of the visits in which that is what best play does. */
  agreement: number;
}

/** Best play as a guide for a reader. The turns of OPIGS's battles are left to the hints. */
export interface Walkthrough {
  title: string;
  winProbability: number;
  /** The hero to pick, if there are several. */
  hero?: string;
  goal?: string;
  fixed?: Readonly<Record<string, number>>;
  waypoints: Waypoint[];
}

const HERO_FACTS: Record<string, string> = {
  "maximum hp": "your full hit points are",
  hp: "your hit points are",
  potions: "your potions are",
  weapon: "your weapon is",
  cash: "your cash is",
  level: "your level is",
};

/** The terms of one rule that are about one fact, as one condition. */
function conditionText(
  { story }: StoryFile,
  { name, kind }: Crossroads["facts"][number],
  terms: Term[],
): string {
  const most = Math.min(...terms.flatMap(({ isAtMost, value }) => (isAtMost ? value : [])));
  const least = Math.max(...terms.flatMap(({ isAtMost, value }) => (isAtMost ? [] : value)));
  if (kind === "item")
    return `you ${most === 0 ? "lack" : "have"} ${story.own.codewords.includes(name) ? "the codeword " : ""}${name}`;
  if (kind === "visited") return `you have ${most === 0 ? "not " : ""}${name}`;
  const isWeapon = kind === "hero" && name === "weapon";
  const [low, high] = [least, most].map((value) => (isWeapon ? WEAPON_TYPES[value] : value));
  const floor = story.own.stats.find((stat) => stat.name === name)?.min ?? 0;
  const range =
    least === most || most === floor
      ? `${high}`
      : !Number.isFinite(most)
        ? `${low} or ${isWeapon ? "better" : "more"}`
        : Number.isFinite(least)
          ? `${low} to ${high}`
          : `${high} or ${isWeapon ? "worse" : "less"}`;
  return `${(kind === "hero" && HERO_FACTS[name]) || `${numberName(story, name)} is`} ${range}`;
}

function labelOf({ story }: StoryFile, scene: number, choice: StoryChoice): string {
  if (choice.type === "choose") return optionAt(story, scene, choice.index)?.label ?? "";
  if (choice.type === "raise") return `Raise ${capitalised(choice.attribute)}`;
  if (choice.type === "buy") return `Buy a ${capitalised(choice.weapon)} weapon`;
  return choice.type === "drink" ? "Drink a potion" : choice.type === "buyPotion" ? "Buy a potion" : "Go on";
}

function waypointOf(file: StoryFile, crossroads: Crossroads): Waypoint[] {
  const { scene, phase, isInCall, visits, winProbability, choices, facts, cases } = crossroads;
  // Where the game is lost already, or one choice is open, there is nothing to advise.
  if (winProbability === 0 || !cases.some(({ open }) => open.filter(Boolean).length > 1)) return [];
  const hidden = (index: number): number =>
    Number(file.story.own.stats.some((stat) => stat.hidden && stat.name === facts[index]?.name));
  const usable = [...facts.keys()]
    .filter((index) => facts[index]?.kind !== "once")
    .sort((a, b) => hidden(a) - hidden(b));
  const { rules, agreement } = rulesFor(crossroads, usable);
  const advice = rules.map(({ choice, terms }) => ({
    label: labelOf(file, scene, choices[choice] as StoryChoice),
    conditions: [...new Set(terms.map(({ fact }) => fact))].map((fact) =>
      conditionText(
        file,
        facts[fact] as Crossroads["facts"][number],
        terms.filter((term) => term.fact === fact),
      ),
    ),
    isAlwaysOpen: cases.every(({ open }) => open[choice]),
  }));
  return [
    {
      scene: file.story.scenes[scene]?.name as string,
      kind: phase,
      isInCall,
      visits,
      winProbability,
      advice,
      agreement,
    },
  ];
}

function routeOf(file: StoryFile, listener: Listener): StorySolved<Walkthrough> {
  const start = newGameOf(file);
  const planned = planStory(start, { ...budgetOf(listener), goal: file.goal });
  const solved = planned.ok ? bestRoute(start, planned.plan, budgetOf(listener)) : planned;
  if (!solved.ok) return solved;
  const { heroes, title } = file.story;
  return {
    ok: true,
    title,
    winProbability: solved.winProbability,
    ...(heroes.length > 1 && { hero: heroes[solved.hero]?.name as string }),
    ...askedOf(file),
    waypoints: solved.route.flatMap((crossroads) => waypointOf(file, crossroads)),
  };
}

/** Past the solver's budget it is for the middle starting rolls, with a notice, and past that it fails with advice. */
export function walkthroughOf(
  file: GameFile,
  listener: Listener = {},
): ({ ok: true } & Walkthrough) | Failure {
  if (file.kind !== "story")
    return failure("bad-request", "an adventure has no forks to be guided through; convert it to a story");
  let solved = routeOf(file, listener);
  if (!solved.ok && rolledStats(file).length > 0) {
    listener.notice?.(`${solved.message}; using the middle starting roll`);
    solved = routeOf(withRollsFixed(file, middleOf).file, listener);
  }
  return solved.ok
    ? solved
    : failure("too-large", [`${solved.message}.`, ...adviceOn(solved.multipliers ?? [], [])].join(" "));
}
