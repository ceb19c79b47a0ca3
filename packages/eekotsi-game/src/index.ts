export type { Pet, PetCommand, PetEvent, Span } from "@pelikone/pet-core";
export { outlookOf } from "./forecast.ts";
export { type Backup, type Graveyard, readGraveyard } from "./graveyard.ts";
export { parseTime, type Zone } from "./local-time.ts";
export { type Look, lookAtPet } from "./look.ts";
export { reportOf } from "./report.ts";
export { statusLine } from "./status.ts";
export type {
  Command,
  Gauge,
  Language,
  Level,
  Note,
  Notice,
  Outlook,
  PetView,
  Scene,
  Setting,
} from "./types.ts";
export { viewOf } from "./view.ts";
export { MAX_PLAYS, type Visit, visitPet } from "./visit.ts";
export { parseVisitingHours, type VisitingHours } from "./visiting-hours.ts";
