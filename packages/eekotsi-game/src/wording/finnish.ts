import type { DeathCause } from "@pelikone/pet-core";
import { type LocalTime, twoDigits } from "../local-time.ts";
import type { Wording } from "./wording.ts";

const DAYS = ["eilen", "tänään", "huomenna", "ylihuomenna"];
const CAUSES: Record<Exclude<DeathCause, "joy">, string> = {
  grief: "suruun",
  starvation: "nälkään",
  overeating: "ähkyyn",
  exhaustion: "uupumukseen",
  oversleeping: "liikaan uneen",
};

/** Joy has a verb of its own. */
function ending(causes: DeathCause[], dies: string, bursts: string): string {
  const others = causes.flatMap((cause) => (cause === "joy" ? [] : CAUSES[cause]));
  const ways = [
    causes.includes("joy") && `${bursts} onnesta`,
    others.length > 0 && `${dies} ${others.join(" ja ")}`,
  ];
  return ways.filter(Boolean).join(" ja ");
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const clock = ({ hour, minute }: LocalTime): string =>
  minute === 0 ? `${hour}` : `${hour}.${twoDigits(minute)}`;
const when = (time: LocalTime): string =>
  `${DAYS[time.days + 1] ?? `${time.day}.${time.month}.${time.year}`} klo ${clock(time)}`;

export const finnish: Wording = {
  reactions: {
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
    playedOut: 'läähättää: "Ei enää leikkiä."',
    renamed: "pitää uudesta nimestään.",
    holidayEnded: "palaa lomalta.",
  },
  content: {
    hatchling: 'sanoo: "Purrr"',
    child: "rakentaa jotakin sukista.",
    youth: "esittää, ettei sillä ollut ikävä.",
    adult: 'nyökkää: "Mukava kun tulit."',
    elder: "hyräilee laulua, jota kukaan muu ei muista.",
  },
  played: {
    any: [
      'kikattaa: "Uudestaan!"',
      "jahtaa häntäänsä ja saa sen kiinni.",
      "menee piiloon, mutta korvat näkyvät.",
      "tuo pallon takaisin hieman kosteana.",
      "heittää melkein kokonaisen kuperkeikan.",
      "voittaa hipan omilla säännöillään.",
    ],
    stages: {
      hatchling: "keinuu munankuoressaan ja kiljuu.",
      child: 'huutaa: "Katso! Näitkö?"',
      youth: 'mutisee: "Lapsellista." Se ei lopeta.',
      adult: "antaa sinun voittaa, eikä näytä sitä.",
      elder: "leikkii istualtaan ja voittaa silti.",
    },
    times: {
      night: "leikkii varpaisillaan naapureiden takia.",
      morning: "hyökkää ensimmäisen auringonsäteen kimppuun.",
      day: "juoksee kahdesti pöydän ympäri.",
      evening: "painii pitkän varjonsa kanssa.",
    },
    moods: {
      happy: "nauraa, kunnes saa hikan.",
      sad: "hymyilee vähän kyynelten läpi.",
      tired: "huitoo palloa silmät kiinni.",
      hungry: "yrittää syödä lelun.",
      stuffed: "pikemminkin vierii kuin juoksee.",
    },
  },
  fed: {
    any: [
      'sanoo: "Nam!"',
      "nuolee kupin ja sitten pöydän.",
      "säästää parhaan palan viimeiseksi.",
      "pureskelee hyvin vakavana.",
      "saa muruja molempiin korviinsa.",
      'kysyy suu täynnä: "Mifä fämä on?"',
    ],
    stages: {
      hatchling: "putoaa kuppiin ja syö tiensä ulos.",
      child: "piilottaa herneet lusikan alle.",
      youth: "hotkaisee kaiken ja kurkistaa kaappiin.",
      adult: "lähettää kiitokset keittiöön.",
      elder: 'huokaa: "Aivan kuin ennen vanhaan."',
    },
    times: {
      night: "syö yöpalaa pimeässä.",
      morning: "ryystää aamupuuroaan.",
      day: "nauttii pitkän lounaan.",
      evening: "käpertyy iltapalansa ympärille.",
    },
    moods: {
      happy: "laulaa suupalojen välissä.",
      sad: "syö hiljaa ja nojaa sinuun.",
      tired: "torkahtaa hetkeksi kupin ylle.",
      hungry: 'ahmii: "Onko lisää?"',
      stuffed: "taputtaa pyöreää vatsaansa.",
    },
  },
  stages: { hatchling: "poikanen", child: "pentu", youth: "nuori", adult: "aikuinen", elder: "vanhus" },
  milestones: {
    day: "Vuorokausi täynnä! Se on kiivennyt kuorestaan.",
    week: "Viikko täynnä! Se on venähtänyt nuoreksi.",
    month: "Kuukausi täynnä! Sarvet ovat kasvaneet, ja se on aikuinen.",
    hundredDays: "Sata päivää täynnä! Se on ansainnut partansa.",
    year: "Vuosi täynnä! Hyvää syntymäpäivää.",
  },
  newRecord: "Uusi ennätys! Mikään lemmikkisi ei ole elänyt näin kauan.",
  ageLabel: "Ikä",
  age: (hours) => `${Math.floor(hours / 24)} vrk ${hours % 24} h`,
  news: { fellAsleep: (time) => `Nukahti ${when(time)}.`, woke: (time) => `Heräsi ${when(time)}.` },
  cared(feed, plays) {
    const played = plays > 0 && `leikit ${plays === 1 ? "kerran" : `${plays} kertaa`}`;
    const done = [feed > 0 && `annoit ruokaa ${feed}`, played].filter(Boolean);
    return done.length > 0 ? `${capitalised(done.join(" ja "))}.` : "Se on nyt paras jättää rauhaan.";
  },
  fatalPlay: "Yksikin leikki lisää olisi kohtalokas.",
  fatalMeal: (most) =>
    most > 0 ? `Yli ${most} yksikön ateria olisi kohtalokas.` : "Pieninkin ateria olisi nyt kohtalokas.",
  died: (causes, time) =>
    `${capitalised(ending(causes, "kuoli", "pakahtui"))}${time ? ` ${when(time)}` : ""}.`,
  willDie: (causes, time, hoursLeft) =>
    `Yksin jätettynä ${ending(causes, "kuolee", "pakahtuu")} ${when(time)} (${hoursLeft || "alle 1"} h kuluttua).`,
  onHoliday: "Lomalla aika ei kulu.",
  hourLabel: "klo",
  comeBack: (from, to) =>
    `Tule takaisin ${when(from)}${from.days === to.days ? `-${clock(to)}` : ` - ${when(to)}`}.`,
  careBy: (time) => `Hoida se nyt tai viimeistään ${when(time)}.`,
  careNow: "Hoida se heti.",
  beyondHelp: "Mikään käynti sinun aikoinasi ei pelasta sitä. Tule muulloin tai lähetä se lomalle.",
  noGraves: "Aiempia lemmikkejä ei ole.",
  end: (causes) => (causes.length > 0 ? ending(causes, "kuoli", "pakahtui") : "muutti pois elossa"),
  record: (name, age) => `Ennätys: ${name}, ${age}.`,
};
