import type { Pet } from "./pet.ts";

/** How grown a pet is. Growing changes no rule. */
export type Stage = "hatchling" | "child" | "youth" | "adult" | "elder";

/** An age worth noticing. Each but the year begins a stage. */
export type Milestone = "day" | "week" | "month" | "hundredDays" | "year";

const AGES: [milestone: Milestone, days: number, stage: Stage][] = [
  ["day", 1, "child"],
  ["week", 7, "youth"],
  ["month", 30, "adult"],
  ["hundredDays", 100, "elder"],
  ["year", 365, "elder"],
];

/** A hatchling is a child after a day, a youth after a week, an adult after 30 days and an elder after 100. */
export function stageOf({ hours }: Pick<Pet, "hours">): Stage {
  return AGES.findLast(([, days]) => hours >= 24 * days)?.[2] ?? "hatchling";
}

/** The milestones that a pet passed between two looks at it. */
export function milestonesBetween(before: Pick<Pet, "hours">, after: Pick<Pet, "hours">): Milestone[] {
  return AGES.filter(([, days]) => before.hours < 24 * days && after.hours >= 24 * days).map(
    ([name]) => name,
  );
}
