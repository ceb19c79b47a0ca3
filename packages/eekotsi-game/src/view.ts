import {
  causesOfDeath,
  dangersOf,
  forecastPet,
  milestonesBetween,
  type Pet,
  stageOf,
} from "@pelikone/pet-core";
import { nextVisit } from "./forecast.ts";
import { gaugesOf } from "./gauges.ts";
import { type LocalTime, localTime } from "./local-time.ts";
import { moodOf } from "./mood.ts";
import { pictureOf } from "./pictures.ts";
import { reactionOf } from "./reaction.ts";
import { hoursUntil } from "./status.ts";
import type { Note, PetView, Scene, Setting } from "./types.ts";
import { wordingOf } from "./wording/index.ts";
import type { Wording } from "./wording/wording.ts";

const URGENT_HOURS = 6;
const RULE = "------";

const note = (kind: Note["kind"], text: string, urgent = false): Note => ({ kind, text, urgent });

function milestones({ pet, hoursBefore }: Scene, { recordHours }: Setting, say: Wording): Note[] {
  if (hoursBefore === null) return [];
  const texts = milestonesBetween({ hours: hoursBefore }, pet).map((milestone) => say.milestones[milestone]);
  if (recordHours && hoursBefore <= recordHours && pet.hours > recordHours) texts.push(say.newRecord);
  return texts.map((text) => note("milestone", text));
}

function dangers(pet: Pet, say: Wording): Note[] {
  const found = dangersOf(pet);
  if (!found) return [];
  const meal = note(
    "danger",
    say.fatalMeal(found.largestSafeMeal),
    found.largestSafeMeal === 0 && pet.food < 0,
  );
  return found.playKills ? [note("danger", say.fatalPlay, true), meal] : [meal];
}

function fate(pet: Pet, say: Wording, local: (at: number) => LocalTime): Note {
  const forecast = forecastPet(pet);
  const causes = causesOfDeath(pet);
  if (causes.length > 0)
    return note("fate", say.died(causes, pet.diedAt === null ? undefined : local(pet.diedAt)));
  if (!forecast) return note("fate", say.onHoliday);
  const hoursLeft = hoursUntil(pet, forecast.diesAt);
  return note(
    "fate",
    say.willDie(forecast.causes, local(forecast.diesAt), hoursLeft),
    hoursLeft < URGENT_HOURS,
  );
}

/** What to show of a scene. */
export function viewOf(scene: Scene, setting: Setting): PetView {
  const { pet, events, care } = scene;
  const say = wordingOf(setting);
  const local = (at: number): LocalTime => localTime(at, setting.now, setting.zone);
  const gauges = gaugesOf(pet, setting.language);
  const reaction = `${pet.name} ${reactionOf(scene, setting)}`;
  const next = care && nextVisit(pet, setting);
  return {
    state: causesOfDeath(pet).length > 0 ? "dead" : pet.onHoliday ? "holiday" : "alive",
    headline: [...gauges.map(({ letter, text }) => `${letter}: ${text}`), RULE, reaction, RULE],
    reaction,
    picture: pictureOf(stageOf(pet), moodOf(pet)),
    gauges,
    notes: [
      note("age", `${say.ageLabel}: ${say.age(pet.hours)} (${say.stages[stageOf(pet)]})`),
      ...events.flatMap(({ type, at }) =>
        type === "fellAsleep" || type === "woke" ? note("news", say.news[type](local(at))) : [],
      ),
      ...milestones(scene, setting, say),
      ...(care ? [note("care", say.cared(care.feed, care.plays))] : []),
      ...dangers(pet, say),
      fate(pet, say, local),
      ...(next ? [note("advice", next.advice, !next.visit)] : []),
    ],
  };
}
