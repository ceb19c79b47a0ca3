import type { DeathCause } from "@pelikone/pet-core";
import type { Mood } from "../view/mood.ts";

export interface Wording {
  /** Each follows the pet's name on one line. */
  reactions: Record<Mood | "born" | "played" | "fed" | "renamed" | "holidayEnded", string>;
  needs: Record<"happiness" | "food" | "sleep", string>;
  age: (days: number, hours: number) => string;
  news: Record<"fellAsleep" | "woke", (time: string) => string>;
  died: (causes: DeathCause[], time: string | undefined) => string;
  willDie: (causes: DeathCause[], time: string, hoursLeft: number) => string;
  onHoliday: string;
  status: Record<"dead" | "holiday", string>;
  clockLabel: string;
  comeBack: (time: string) => string;
  careNow: string;
  times: (count: number) => string;
  thenLasts: (time: string) => string;
  beyondHelp: string;
}
