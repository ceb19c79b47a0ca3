import type { DeathCause, Milestone, Stage } from "@pelikone/pet-core";
import type { LocalTime } from "../local-time.ts";
import type { Mood } from "../mood.ts";

export type TimeOfDay = "night" | "morning" | "day" | "evening";

/** Answers to a play or a meal: those that always fit, and one for each stage, time of day and some moods. */
export interface Reactions {
  /** The first of a play's asks for another. */
  any: string[];
  stages: Record<Stage, string>;
  times: Record<TimeOfDay, string>;
  moods: Partial<Record<Mood, string>>;
}

/** Every reaction follows the pet's name on one line. */
export interface Wording {
  reactions: Record<Exclude<Mood, "content"> | "born" | "playedOut" | "renamed" | "holidayEnded", string>;
  content: Record<Stage, string>;
  played: Reactions;
  fed: Reactions;
  stages: Record<Stage, string>;
  milestones: Record<Milestone, string>;
  newRecord: string;
  ageLabel: string;
  age: (hours: number) => string;
  news: Record<"fellAsleep" | "woke", (time: LocalTime) => string>;
  cared: (feed: number, plays: number) => string;
  fatalPlay: string;
  fatalMeal: (largestSafe: number) => string;
  died: (causes: DeathCause[], time: LocalTime | undefined) => string;
  willDie: (causes: DeathCause[], time: LocalTime, hoursLeft: number) => string;
  onHoliday: string;
  hourLabel: string;
  comeBack: (from: LocalTime, to: LocalTime) => string;
  careBy: (time: LocalTime) => string;
  careNow: string;
  beyondHelp: string;
  noGraves: string;
  end: (causes: DeathCause[]) => string;
  record: (name: string, age: string) => string;
}
