import type { DeathCause } from "@pelikone/pet-core";
import { fullTime, type LocalTime, twoDigits } from "../local-time.ts";
import type { Wording } from "./wording.ts";

const DAYS = ["yesterday", "today", "tomorrow"];

const of = (causes: DeathCause[]): string => `of ${causes.join(" and ")}`;
const clock = ({ hour, minute }: LocalTime): string => `${twoDigits(hour)}:${twoDigits(minute)}`;

function when(time: LocalTime): string {
  const day = DAYS[time.days + 1];
  return day ? `${day} at ${clock(time)}` : `on ${fullTime(time)}`;
}

export const english: Wording = {
  reactions: {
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
    playedOut: 'pants: "No more games for now."',
    renamed: "likes its new name.",
    holidayEnded: "is back from holiday.",
  },
  content: {
    hatchling: 'says: "Purrr"',
    child: "is building something out of socks.",
    youth: "pretends not to have missed you.",
    adult: 'nods: "Good of you to come."',
    elder: "hums a song that nobody else remembers.",
  },
  played: {
    any: [
      'giggles: "Again!"',
      "chases its own tail, and catches it.",
      "hides, with both ears showing.",
      "brings the ball back, slightly damp.",
      "turns a somersault, or most of one.",
      "wins at tag by rules of its own.",
    ],
    stages: {
      hatchling: "rocks in its eggshell, squealing.",
      child: 'shouts: "Watch me! Did you see?"',
      youth: 'mutters: "Childish." It does not stop.',
      adult: "lets you win, and hides it well.",
      elder: "plays sitting down, and still wins.",
    },
    times: {
      night: "plays on tiptoe, for the neighbours' sake.",
      morning: "pounces on the first sunbeam.",
      day: "races twice round the table.",
      evening: "wrestles with its own long shadow.",
    },
    moods: {
      happy: "laughs until it hiccups.",
      sad: "smiles a little, through the tears.",
      tired: "bats at the ball with its eyes shut.",
      hungry: "tries to eat the toy.",
      stuffed: "rolls rather than runs.",
    },
  },
  fed: {
    any: [
      'says: "Yum!"',
      "licks the bowl, and then the table.",
      "saves the best bit for last.",
      "chews with great seriousness.",
      "has crumbs in both ears.",
      'asks with its mouth full: "Whaff iff thiff?"',
    ],
    stages: {
      hatchling: "falls into the bowl, and eats its way out.",
      child: "hides the peas under the spoon.",
      youth: "inhales it all, and looks in the cupboard.",
      adult: "sends its compliments to the cook.",
      elder: 'sighs: "Just as it tasted in the old days."',
    },
    times: {
      night: "has a midnight snack in the dark.",
      morning: "slurps its porridge.",
      day: "takes a long lunch.",
      evening: "curls up round its supper.",
    },
    moods: {
      happy: "sings between mouthfuls.",
      sad: "eats quietly, leaning on you.",
      tired: "nods off over the bowl for a moment.",
      hungry: 'gulps it down: "Is there more?"',
      stuffed: "pats its round belly.",
    },
  },
  stages: { hatchling: "hatchling", child: "child", youth: "youth", adult: "adult", elder: "elder" },
  milestones: {
    day: "A whole day old! It has climbed out of its shell.",
    week: "A week old! It has shot up into a youth.",
    month: "A month old! Its antlers are out, and it is grown up.",
    hundredDays: "A hundred days old! It has earned its beard.",
    year: "A year old! Happy birthday.",
  },
  newRecord: "A new record! None of your pets has lived this long.",
  ageLabel: "Age",
  age: (hours) => `${Math.floor(hours / 24)} d ${hours % 24} h`,
  news: { fellAsleep: (time) => `Fell asleep ${when(time)}.`, woke: (time) => `Woke ${when(time)}.` },
  cared(feed, plays) {
    const played = plays > 0 && `played ${plays === 1 ? "once" : `${plays} times`}`;
    const done = [feed > 0 && `fed it ${feed}`, played].filter(Boolean);
    return done.length > 0 ? `You ${done.join(" and ")}.` : "It is best left in peace just now.";
  },
  fatalPlay: "One more play would be fatal.",
  fatalMeal: (most) => (most > 0 ? `A meal over ${most} would be fatal.` : "Any meal would be fatal now."),
  died: (causes, time) => `Died ${of(causes)}${time ? ` ${when(time)}` : ""}.`,
  willDie: (causes, time, hoursLeft) =>
    `Left alone, it dies ${of(causes)} ${when(time)} (in ${hoursLeft || "under 1"} h).`,
  onHoliday: "On holiday, its time stands still.",
  hourLabel: "hour",
  comeBack(from, to) {
    const day = from.days === to.days && DAYS[from.days + 1];
    if (day) return `Come back ${day} between ${clock(from)} and ${clock(to)}.`;
    return `Come back between ${when(from)} and ${when(to)}.`;
  },
  careBy: (time) => `It needs care now, or ${when(time)} at the latest.`,
  careNow: "It needs care at once.",
  beyondHelp: "No visit in your hours can save it. Come at another time, or send it on holiday.",
  noGraves: "There are no earlier pets.",
  end: (causes) => (causes.length > 0 ? `died ${of(causes)}` : "moved away alive"),
  record: (name, age) => `The record: ${name}, ${age}.`,
};
