import type { DeathCause } from "@pelikone/pet-core";
import type { Wording } from "./wording.ts";

const CAUSES: Record<DeathCause, string> = {
  grief: "suruun",
  joy: "liikaan onneen",
  starvation: "nälkään",
  overeating: "ähkyyn",
  exhaustion: "uupumukseen",
  oversleeping: "liikaan uneen",
};

const of = (causes: DeathCause[]): string => causes.map((cause) => CAUSES[cause]).join(" ja ");

export const finnish: Wording = {
  reactions: {
    content: 'sanoo: "Purrr"',
    happy: "hyppii riemusta.",
    sad: 'nyyhkii: "Leikkisitkö kanssani?"',
    hungry: 'vikisee: "Nälkä!"',
    stuffed: 'ähkii: "Ei enää muruakaan."',
    tired: "haukottelee.",
    asleep: 'nukkuu: "Zzz"',
    holiday: "loikoilee lomalla.",
    grief: "on kuollut suruun.",
    joy: "on pakahtunut onnesta.",
    starvation: "on kuollut nälkään.",
    overeating: "on kuollut ähkyyn.",
    exhaustion: "on kuollut uupumukseen.",
    oversleeping: "on nukkunut pois.",
    born: 'kuoriutuu ja sanoo: "Hei!"',
    played: 'kikattaa: "Uudestaan!"',
    fed: 'sanoo: "Nam!"',
    renamed: "pitää uudesta nimestään.",
    holidayEnded: "palaa lomalta.",
  },
  needs: { happiness: "Iloisuus", food: "Ruoka", sleep: "Uni" },
  age: (days, hours) => `Ikä: ${days} vrk ${hours} h`,
  news: { fellAsleep: (time) => `Nukahti ${time}.`, woke: (time) => `Heräsi ${time}.` },
  died: (causes, time) => `Kuoli ${of(causes)}${time ? ` ${time}` : ""}. Uuden saat komennolla eekotsi -u`,
  willDie: (causes, time, hoursLeft) =>
    `Yksin jätettynä kuolee ${of(causes)} ${time} (${hoursLeft || "alle 1"} h kuluttua).`,
  onHoliday: "Lomalla aika ei kulu. Loma päättyy komennolla eekotsi --holiday off",
  status: { dead: "kuollut", holiday: "lomalla" },
  clockLabel: "klo",
  comeBack: (time) => `Tule takaisin ${time} (ei aiemmin) ja aja:`,
  careNow: "Hoida sitä heti. Aja:",
  times: (count) => (count === 1 ? "(kerran)" : `(${count} kertaa)`),
  thenLasts: (time) => `Sen jälkeen se pärjää yksin ${time} asti.`,
  beyondHelp: "Ruoka tai leikki ei enää pidennä sen elämää.",
};
