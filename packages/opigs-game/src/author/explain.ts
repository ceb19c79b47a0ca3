import type { Option } from "@pelikone/adventure-parser/story";
import { judgeChoices, planStory, startStory } from "@pelikone/combat-engine/story";
import type { Listener, PolicyName } from "../best-play.ts";
import type { GameFile, StoryFile } from "../game-file.ts";
import type { Failure } from "../json.ts";
import { type Edit, editOf, knobsOf, stepped } from "./knobs.ts";
import { ifSolvable, solvedOrThrow, WinChance } from "./win-chance.ts";

/** An edit of one step, and the chance of winning after it. */
export interface Lever extends Edit {
  winProbability: number;
}

/** A scene's choice that best play has an opinion of, for every hero who comes to it by steady play or by best play. */
export interface IdleChoice {
  line: number;
  scene: string;
  label: string;
  verdict: "never-best" | "no-difference";
}

/** What each number of a file does. */
export interface Explanation {
  policy: PolicyName;
  winProbability: number;
  /** The largest effect first. */
  levers: Lever[];
  /** The numbers of which no step changes the chance. `neverRead` if no value would. */
  idle: (Omit<Edit, "to"> & { neverRead: boolean })[];
  /** Empty for an adventure. */
  choices: IdleChoice[];
}

/** Less than this is the solver's own rounding. */
const NO_EFFECT = 1e-12;

function idleChoices({ story, settings, locate }: StoryFile, { budget, notice }: Listener): IdleChoice[] {
  const start = startStory(story, settings);
  const planned = planStory(start, budget);
  if (!planned.ok) {
    notice?.(`the choices are not judged: ${planned.message}`);
    return [];
  }
  return solvedOrThrow(judgeChoices(start, planned.plan, budget)).verdicts.flatMap(
    ({ scene, option: index, everBest, stakes, hadRival }) => {
      const { name = "", steps = [] } = story.scenes[scene] ?? {};
      const last = steps.at(-1);
      const option = (last?.type === "choices" && last.options[index]) as Option;
      if (!hadRival || (everBest && stakes > NO_EFFECT)) return [];
      return {
        line: locate(option)?.line ?? 0,
        scene: name,
        label: option.label,
        verdict: everBest ? "no-difference" : "never-best",
      };
    },
  );
}

/** Ranks every number in a file by what one step of it does to the exact chance of winning. It fails past the solver's budget. */
export function explainGame(
  file: GameFile,
  request: Listener & { policy?: PolicyName | undefined } = {},
): ({ ok: true } & Explanation) | Failure {
  const { policy = "steady" } = request;
  return ifSolvable(() => {
    const { draft, knobs } = knobsOf(file);
    const chance = new WinChance(draft, policy, request);
    const winProbability = chance.settled();
    const effect = (lever: Lever): number => Math.abs(lever.winProbability - winProbability);
    const [levers, idle]: [Lever[], Explanation["idle"]] = [[], []];
    for (const [done, knob] of knobs.entries()) {
      request.progress?.(done / knobs.length);
      const own = [stepped(knob, 1), stepped(knob, -1)].flatMap((value) => {
        if (value === undefined) return [];
        knob.value = value;
        const after = knob.isRead ? chance.tried() : winProbability;
        knob.value = knob.written;
        return { ...editOf(knob, value), winProbability: after };
      });
      levers.push(...own);
      const { to: _, ...number } = editOf(knob, knob.written);
      if (own.every((lever) => effect(lever) <= NO_EFFECT * winProbability))
        idle.push({ ...number, neverRead: !knob.isRead });
    }
    levers.sort((a, b) => effect(b) - effect(a));
    return {
      policy,
      winProbability,
      levers,
      idle,
      choices: file.kind === "story" ? idleChoices(file, request) : [],
    };
  });
}
