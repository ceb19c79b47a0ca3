import { agePet } from "./age-pet.ts";
import { bestCare } from "./care.ts";
import { forecastPet } from "./forecast.ts";
import { HOUR, type Pet } from "./pet.ts";

const MINUTE = 60_000;
/** How late the owner may be. */
const MARGIN = 2 * HOUR;
/** A visit should leave time for a night's sleep and the next visit. */
const ENOUGH = 12 * HOUR;

/** When to come back, and what to do then: feed first (0 means don't), then play. */
export interface Advice {
  readonly at: number;
  readonly feed: number;
  readonly plays: number;
  /** When it would die if left alone after that visit. */
  readonly thenDiesAt: number;
}

function visitAt(pet: Pet, at: number): Advice[] {
  const care = bestCare(agePet(pet, at).pet);
  return care ? [{ at, ...care }] : [];
}

/**
 * The latest safe visit at a time that `canVisit` allows; failing that, the one that helps most, which may be
 * at once (`pet.seenAt`). There is none for a pet that is dead, on holiday or beyond help.
 */
export function adviseVisit(pet: Pet, canVisit: (at: number) => boolean = () => true): Advice | undefined {
  const forecast = forecastPet(pet);
  if (!forecast) return undefined;
  const laterTimes = forecast.hours
    .slice(0, -1)
    .map((hour) => (Math.floor(hour.hourEndedAt / MINUTE) + 1) * MINUTE);
  const visits = [pet.seenAt, ...laterTimes]
    .flatMap((at) => visitAt(pet, at))
    .filter((visit) => visit.thenDiesAt > forecast.diesAt);
  const convenient = visits.filter(({ at }) => at === pet.seenAt || canVisit(at));
  const safe = convenient.findLast(
    ({ at, thenDiesAt }) => forecast.diesAt - at >= MARGIN && thenDiesAt - at >= ENOUGH,
  );
  return (
    safe ?? (convenient.length > 0 ? convenient : visits).toSorted((a, b) => b.thenDiesAt - a.thenDiesAt)[0]
  );
}
