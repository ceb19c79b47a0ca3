import { safeJson } from "@pelikone/cli-kit";
import { causesOfDeath, forecastPet, type Pet, type PetUpdate } from "@pelikone/pet-core";
import { daytimeAdvice } from "./forecast.ts";

function iso(instant: number): string {
  return new Date(instant).toISOString();
}

function stateOf({ happiness, food, sleep, asleep }: Pet): object {
  return { happiness, food, sleep, asleep };
}

export function jsonView({ pet, events }: PetUpdate): string {
  const causes = causesOfDeath(pet);
  const forecast = forecastPet(pet);
  const advice = daytimeAdvice(pet);
  return safeJson({
    name: pet.name,
    ...stateOf(pet),
    alive: causes.length === 0,
    onHoliday: pet.onHoliday,
    ageHours: pet.hours,
    death: causes.length > 0 ? { at: pet.diedAt === null ? null : iso(pet.diedAt), causes } : null,
    events: events.map((event) => ({ ...event, at: iso(event.at) })),
    forecast: forecast
      ? {
          diesAt: iso(forecast.diesAt),
          causes: forecast.causes,
          hours: forecast.hours.map((hour) => ({ at: iso(hour.hourEndedAt), ...stateOf(hour) })),
        }
      : null,
    advice: advice ? { ...advice, at: iso(advice.at), thenDiesAt: iso(advice.thenDiesAt) } : null,
  });
}
