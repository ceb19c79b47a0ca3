export { adviseSpan, type Span } from "./advise-span.ts";
export { type Advice, adviseVisit } from "./advise-visit.ts";
export { agePet } from "./age-pet.ts";
export { carePet, type Dangers, dangersOf } from "./care.ts";
export { commandPet, type PetCommand, type Refusal } from "./command-pet.ts";
export { causesOfDeath } from "./death.ts";
export { type Forecast, forecastPet } from "./forecast.ts";
export { type Milestone, milestonesBetween, type Stage, stageOf } from "./life.ts";
export { createPet, type DeathCause, FATAL, type Pet, type PetEvent, type PetUpdate } from "./pet.ts";
