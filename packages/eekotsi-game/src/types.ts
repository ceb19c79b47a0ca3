import type { Pet, PetCommand, PetEvent, Span } from "@pelikone/pet-core";
import type { Zone } from "./local-time.ts";
import type { VisitingHours } from "./visiting-hours.ts";

/** Finnish or English. */
export type Language = "fi" | "en";

/** Where and when the pet is seen, and by whom. */
export interface Setting {
  /** Epoch milliseconds. */
  now: number;
  zone: Zone;
  /** The pet's language; Finnish by default. */
  language?: Language | undefined;
  /** The language of notices, if it is not the pet's. */
  noticeLanguage?: Language | undefined;
  /** When the owner can come; 07:00 to 23:00 by default. */
  visitingHours?: VisitingHours | undefined;
  /** The longest life so far, in hours, which `readGraveyard` gives. Passing it is noticed. */
  recordHours?: number | undefined;
}

/** What a visit does. `care` feeds and plays as far as is safe and best, and `times` is at most 100. */
export type Command =
  | Exclude<PetCommand, { type: "play" }>
  | { readonly type: "play"; readonly times?: number | undefined }
  | { readonly type: "look" | "care" | "repair" | "new" };

/** Something to tell the owner about the file or the command. An error means that the command was not done. */
export interface Notice {
  severity: "error" | "warning" | "info";
  code:
    | "no-pet"
    | "broken-file"
    | "newer-format"
    | "cannot-save"
    | "bad-amount"
    | "bad-name"
    | "bad-holiday"
    | "dead"
    | "on-holiday"
    | "damaged-extras"
    | "clock-behind"
    | "repaired"
    | "needs-no-repair";
  message: string;
  /** The line of the file, from 1. */
  line?: number;
  /** For a broken file: whether the command `repair` would mend it. */
  repairable?: boolean;
}

/** What happened in a visit. */
export interface Scene {
  pet: Pet;
  events: PetEvent[];
  /** The age in hours at which it was last seen; null if it has just hatched. */
  hoursBefore: number | null;
  /** What the command `care` gave it. */
  care?: { feed: number; plays: number };
}

/** One of the three values, for a gauge. `text` is like "+4" or "-X". */
export interface Gauge {
  letter: "I" | "R" | "U";
  label: string;
  value: number;
  text: string;
  level: Level;
}

/** How a value stands. */
export type Level = "good" | "low" | "critical";

/** A sentence of extra information. */
export interface Note {
  kind: "age" | "news" | "milestone" | "care" | "danger" | "fate" | "advice";
  text: string;
  urgent: boolean;
}

/** What to show. The pet's name is in it as the owner wrote it, so escape it for the medium. */
export interface PetView {
  state: "alive" | "holiday" | "dead";
  /** The assignment's six lines: the values, and the reaction between two rules. */
  headline: string[];
  reaction: string;
  /** Plain ASCII. */
  picture: string[];
  gauges: Gauge[];
  notes: Note[];
}

/** The hours to come, if nobody does, and when to come back. */
export interface Outlook {
  /** The last is the hour of death. `hour` is on the local clock. */
  hours: { at: number; hour: number; asleep: boolean; gauges: Gauge[] }[];
  hourLabel: string;
  /** Absent if no visit in the owner's hours can save the pet. */
  visit?: Span;
  advice: string;
}
