import { adviseSpan, carePet, forecastPet, type Pet, type Span } from "@pelikone/pet-core";
import { gaugesOf } from "./gauges.ts";
import { localTime, MINUTE, stampAt } from "./local-time.ts";
import type { Outlook, Setting } from "./types.ts";
import { DAYTIME, freeSpans } from "./visiting-hours.ts";
import { wordingOf } from "./wording/index.ts";

const ROUND = 5 * MINUTE;
const HOUR = 60 * MINUTE;

const deathOf = (pet: Pet): number => forecastPet(pet)?.diesAt ?? pet.seenAt;

/** A pet that has had all the care that helps needs its next visit named, and not this one. */
function spanFor(pet: Pet, free: Span[]): Span | undefined {
  const span = adviseSpan(pet, free);
  const now = pet.seenAt;
  if (!span || span.from > now + HOUR || deathOf(carePet(pet, now).pet) > deathOf(pet)) return span;
  const later = free.filter(({ from }) => from > now);
  const rest = free.map(({ from, to }) => ({ from: Math.max(from, now + MINUTE), to }));
  return adviseSpan(pet, later) ?? adviseSpan(pet, rest);
}

export function nextVisit(pet: Pet, setting: Setting): Pick<Outlook, "visit" | "advice"> {
  const { now, zone, visitingHours = DAYTIME } = setting;
  const say = wordingOf(setting);
  const span = spanFor(pet, freeSpans(visitingHours, pet.seenAt, zone));
  if (!span) return { advice: say.beyondHelp };
  // Rounded inwards, so that the pet lives through every minute that is named.
  const step = span.to - span.from > 3 * ROUND ? ROUND : MINUTE;
  const last = Math.min(span.to, deathOf(pet) - MINUTE);
  const visit = { from: Math.ceil(span.from / step) * step, to: Math.floor(last / step) * step };
  const [from, to] = [localTime(visit.from, now, zone), localTime(visit.to, now, zone)];
  if (span.from > pet.seenAt)
    return visit.from <= visit.to ? { visit, advice: say.comeBack(from, to) } : { advice: say.beyondHelp };
  return visit.to > pet.seenAt
    ? { visit: { ...visit, from: pet.seenAt }, advice: say.careBy(to) }
    : { visit: { from: pet.seenAt, to: pet.seenAt }, advice: say.careNow };
}

/** The coming hours by the real rules, and the next visit. A pet that is dead or on holiday has none. */
export function outlookOf(pet: Pet, setting: Setting): Outlook | undefined {
  const hours = forecastPet(pet)?.hours.map((then) => ({
    at: then.hourEndedAt,
    hour: stampAt(then.hourEndedAt, setting.zone).hour,
    asleep: then.asleep,
    gauges: gaugesOf(then, setting.language),
  }));
  return hours && { hours, hourLabel: wordingOf(setting).hourLabel, ...nextVisit(pet, setting) };
}
