import { adviseSpan, forecastPet, type Pet } from "@pelikone/pet-core";
import { gaugesOf } from "./gauges.ts";
import { localTime, MINUTE, stampAt } from "./local-time.ts";
import type { Outlook, Setting } from "./types.ts";
import { DAYTIME, freeSpans } from "./visiting-hours.ts";
import { wordingOf } from "./wording/wording.ts";

const ROUND = 5 * MINUTE;

export function nextVisit(pet: Pet, setting: Setting): Pick<Outlook, "visit" | "advice"> {
  const { now, zone, visitingHours = DAYTIME } = setting;
  const say = wordingOf(setting);
  const span = adviseSpan(pet, freeSpans(visitingHours, pet.seenAt, zone));
  if (!span) return { advice: say.beyondHelp };
  // Rounded inwards, so that every minute that is named is safe.
  const step = span.to - span.from > 3 * ROUND ? ROUND : MINUTE;
  const visit = { from: Math.ceil(span.from / step) * step, to: Math.floor(span.to / step) * step };
  const [from, to] = [localTime(visit.from, now, zone), localTime(visit.to, now, zone)];
  if (span.from <= pet.seenAt) return { visit: { ...visit, from: pet.seenAt }, advice: say.careBy(to) };
  return { visit, advice: say.comeBack(from, to) };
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
