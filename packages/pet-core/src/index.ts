export { type Advice, adviseVisit } from "./advise-visit.ts";
export { agePet } from "./age-pet.ts";
export { commandPet, type PetCommand, type Refusal } from "./command-pet.ts";
export { causesOfDeath } from "./death.ts";
export { type Forecast, forecastPet } from "./forecast.ts";
export { createPet, type DeathCause, type Pet, type PetEvent, type PetUpdate } from "./pet.ts";
