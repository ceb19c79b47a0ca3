// What best play thinks of a story's choices, and which of its items no win can do without.

import type { Option, Story } from "@pelikone/adventure-parser/story";
import {
  judgeChoices,
  objectionTo,
  planStory,
  type StoryPlan,
  surveyStory,
  type Verdict,
} from "@pelikone/combat-engine/story";
import { allIn, allSteps, itemsAsked, optionAt } from "@pelikone/story-model";
import { budgetOf, type Listener } from "../best-play.ts";
import type { StoryFile } from "../game-file.ts";
import { newGameOf } from "../story/start.ts";
import { oddsHere } from "./odds/odds.ts";
import type { Versions } from "./subjects/subject.ts";
import { subjectOf } from "./subjects/subject-of.ts";

/** A choice after which nobody can win, though somebody could have before it. */
export interface FatalChoice {
  line: number;
  scene: string;
  label: string;
}

/** A scene's choice that best play has an opinion of, for every hero who comes to it by steady play or by best play. */
export interface IdleChoice {
  line: number;
  scene: string;
  label: string;
  verdict: "never-best" | "no-difference";
}

/** Less than this is the solver's own rounding. */
export const NO_EFFECT = 1e-12;
const TRIAL_GAMES = 200;
const TRIAL_SEEDS = [0n, 1n, 2n, 3n, 4n, 5n, 6n, 7n];

/** An `anytime` choice is one choice, in however many scenes it is offered. */
function byOption({ story }: StoryFile, verdicts: Verdict[]): Map<Option, Verdict[]> {
  const groups = new Map<Option, Verdict[]>();
  for (const verdict of verdicts) {
    const option = optionAt(story, verdict.scene, verdict.option) as Option;
    groups.set(option, [...(groups.get(option) ?? []), verdict]);
  }
  return groups;
}

export function judgedChoices(
  file: StoryFile,
  { budget, notice }: Listener,
): { choices: IdleChoice[]; fatalChoices: FatalChoice[] } {
  const { story, locate, goal } = file;
  const start = newGameOf(file);
  const planned = planStory(start, { ...budget, goal, need: "listed" });
  const judged = planned.ok ? judgeChoices(start, planned.plan, { ...budget, isHasty: true }) : planned;
  const found: ReturnType<typeof judgedChoices> = { choices: [], fatalChoices: [] };
  if (!judged.ok) notice?.(`the choices are not judged: ${judged.message}`);
  for (const [option, verdicts] of byOption(file, judged.ok ? judged.verdicts : [])) {
    const scene = story.own.anytime.includes(option)
      ? "@anytime"
      : (story.scenes[verdicts[0]?.scene ?? 0]?.name as string);
    const choice = { line: locate(option)?.line ?? 0, scene, label: option.label };
    const everBest = verdicts.some((each) => each.everBest);
    const matters = verdicts.some(({ stakes }) => stakes > NO_EFFECT);
    if (verdicts.some(({ hadRival }) => hadRival) && !(everBest && matters))
      found.choices.push({ ...choice, verdict: everBest ? "no-difference" : "never-best" });
    if (
      verdicts.every(({ bestAfter }) => bestAfter <= 0) &&
      verdicts.some(({ bestBefore }) => bestBefore > 0)
    )
      found.fatalChoices.push(choice);
  }
  return found;
}

function withoutItem(story: Story, item: string): Story {
  const copy = structuredClone(story);
  for (const giver of [...copy.heroes, ...allSteps(copy)])
    if ("wares" in giver) giver.wares = giver.wares.filter((ware) => ware.item !== item);
    else if ("items" in giver) {
      if ("quantities" in giver)
        giver.quantities = giver.quantities?.filter((_, at) => giver.items[at] !== item) ?? [];
      giver.items = giver.items.filter((each) => each !== item);
    }
  for (const option of allIn(allSteps(copy), "options"))
    option.effects = option.effects.filter((effect) => effect.type !== "gain" || effect.item !== item);
  return copy;
}

/** undefined if the story is too large to tell. A "yes" may be wrong in a very large one, but a "no" is proved. */
function mayBeWon(file: StoryFile, isRough = false): boolean | undefined {
  const { story, goal } = file;
  const survey = surveyStory(newGameOf(file), { isRough });
  if (!survey) return undefined;
  if (goal !== undefined) return (survey.scenes[goal]?.steps ?? 0) > 0;
  return story.scenes.some(({ steps }, scene) =>
    steps.some(({ type }, step) => type === "win" && survey.reached[scene]?.[step]),
  );
}

/** Of these items, those that a strong player came by in every game that it won. */
function gainedInEveryWin(
  file: StoryFile,
  items: string[],
  listener: Listener,
  known: StoryPlan | undefined,
): string[] {
  const planned = known
    ? ({ ok: true, plan: known } as const)
    : planStory(newGameOf(file), { ...budgetOf(listener), goal: file.goal, need: "soon" });
  const held = planned.ok ? planned.plan.itemsOfWins() : planned;
  return held.ok ? items.filter((item) => held.items.includes(item)) : items;
}

/** The items without which no play wins, however lucky. Each is proved. */
export function essentialItems(file: StoryFile, listener: Listener, versions: Versions): string[] {
  const isLarge = !versions.isSolved;
  const all = itemsAsked(file.story);
  // Steady play seldom wins a large book, and each survey of one is slow.
  const asked = isLarge ? gainedInEveryWin(file, all, listener, versions.plan) : all;
  const essential = asked.filter((item) => {
    const { [item]: _, ...fixed } = file.fixed ?? {};
    const story = withoutItem(file.story, item);
    if (objectionTo(fixed, story)) return false;
    const version = { ...file, story, fixed };
    // One won game settles it, far more quickly than a survey.
    return (
      (isLarge ||
        TRIAL_SEEDS.every(
          (seed) => oddsHere(subjectOf(version), { games: TRIAL_GAMES, seed }).winProbability === 0,
        )) &&
      [true, false].some((isRough) => mayBeWon(version, isRough) === false)
    );
  });
  return essential.length > 0 && mayBeWon(file) ? essential : [];
}
