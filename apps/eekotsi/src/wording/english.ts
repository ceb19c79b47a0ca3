import type { DeathCause } from "@pelikone/pet-core";
import type { Wording } from "./wording.ts";

const of = (causes: DeathCause[]): string => `of ${causes.join(" and ")}`;

export const english: Wording = {
  reactions: {
    content: 'says: "Purrr"',
    happy: "bounces with delight.",
    sad: 'sobs: "Will you play with me?"',
    hungry: 'squeaks: "Hungry!"',
    stuffed: 'groans: "Not one more crumb."',
    tired: "yawns.",
    asleep: 'sleeps: "Zzz"',
    holiday: "lounges on holiday.",
    grief: "has died of grief.",
    joy: "has burst with joy.",
    starvation: "has starved to death.",
    overeating: "has died of overeating.",
    exhaustion: "has died of exhaustion.",
    oversleeping: "has slept away.",
    born: 'hatches and says: "Hello!"',
    played: 'giggles: "Again!"',
    fed: 'says: "Yum!"',
    renamed: "likes its new name.",
    holidayEnded: "is back from holiday.",
  },
  needs: { happiness: "Happiness", food: "Food", sleep: "Sleep" },
  age: (days, hours) => `Age: ${days} d ${hours} h`,
  news: { fellAsleep: (time) => `Fell asleep at ${time}.`, woke: (time) => `Woke at ${time}.` },
  died: (causes, time) => `Died ${of(causes)}${time ? ` at ${time}` : ""}. For a new pet, run eekotsi -u`,
  willDie: (causes, time, hoursLeft) =>
    `Left alone, it dies ${of(causes)} at ${time} (in ${hoursLeft || "under 1"} h).`,
  onHoliday: "On holiday, its time stands still. To end it, run eekotsi --holiday off",
  status: { dead: "dead", holiday: "holiday" },
  clockLabel: "hour",
  comeBack: (time) => `Come back at ${time} (no earlier) and run:`,
  careNow: "It needs you now. Run:",
  times: (count) => (count === 1 ? "(once)" : `(${count} times)`),
  thenLasts: (time) => `It then lasts alone until ${time}.`,
  beyondHelp: "No food or play can lengthen its life.",
};
