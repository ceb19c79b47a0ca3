import { adviseVisit, causesOfDeath, forecastPet, type Pet } from "@pelikone/pet-core";
import type { Scene, Setting } from "./types.ts";
import { DAYTIME, freeSpans } from "./visiting-hours.ts";

function iso(instant: number): string {
  return new Date(instant).toISOString();
}

function stateOf({ happiness, food, sleep, asleep }: Pet): object {
  return { happiness, food, sleep, asleep };
}

/** The pet, its events, its forecast and advice as data for JSON, with times in ISO 8601. */
export function reportOf(
  { pet, events }: Scene,
  { zone, visitingHours = DAYTIME }: Setting,
): Record<string, unknown> {
  const causes = causesOfDeath(pet);
  const forecast = forecastPet(pet);
  const free = freeSpans(visitingHours, pet.seenAt, zone);
  const advice = adviseVisit(pet, (at) => free.some(({ from, to }) => from <= at && at < to));
  return {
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
  };
}
