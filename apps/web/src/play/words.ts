// What the play screen itself says to a reader, in the language of the game.
import type { Attribute, WeaponType } from "@pelikone/combat-engine";
import type { Language } from "@pelikone/opigs-game";

const en = {
  yourTurn: "Your turn",
  typeNumber: "Type a number. If a longer one starts with it, press Enter too.",
  theEnd: "The end",
  won: "Victory",
  lost: "Defeat",
  showHints: "Show my chance of winning",
  solving: "Working out the odds…",
  best: "best",
  tooLarge: "This game is too large for hints.",
  noWorker: "The hints could not be loaded. Turn them off and on to try again.",
  download: "Download save",
  cannotSave: (cause: string): string => `This game cannot be saved: ${cause}.`,
  seed: "Seed",
  sheet: "Your sheet",
  level: (level: number, xp: number): string => `Level ${level} · ${xp} xp`,
  hp: "hp",
  potions: (count: number): string => `${count} potion${count > 1 ? "s" : ""}`,
  weapon: (type: WeaponType): string => `${type} weapon`,
  legend: "What the scores do",
  attributes: {
    beef: ["Beef", "adds to the damage of your hits"],
    brains: ["Brains", "helps only in tests and challenges"],
    hammer: ["Hammer", "adds to your attack rolls, so you hit more often and harder"],
    coruba: ["Coruba", "is what you heal in camp, and adds to the hit points of each new level"],
  } satisfies Record<Attribute, [string, string]>,
  bonuses: "The small number is a score's bonus, which is added to its rolls.",
  playAgain: "Play again",
  otherGames: "Other games",
  startAgain: "Start again",
  openSave: "Open save",
  leave: "Leave the game in progress?",
  yesLeave: "Leave it",
  noStay: "Keep playing",
  dismiss: "Dismiss",
  notASave: (name: string, cause: string): string => `${name} cannot be opened as a save${cause}.`,
  otherGame: (name: string): string => `${name} is a save of another game, so it was not opened.`,
  newEdition:
    "This is a new edition, and it has changed on the way that you came. You can finish your game in the old one.",
  finishOld: "Finish the old game",
  startNew: "Start the new edition",
  unkept: "This browser does not let the page keep your place, so the game lasts only until you close it.",
};

export type PlayWords = typeof en;

const WEAPONS: Record<WeaponType, string> = {
  none: "olematon",
  wimpy: "heppoinen",
  normal: "tavallinen",
  beefy: "järeä",
  mega: "mahtava",
};

const fi: PlayWords = {
  yourTurn: "Sinun vuorosi",
  typeNumber: "Kirjoita numero. Jos jokin pidempi alkaa samalla tavalla, paina lisäksi Enter.",
  theEnd: "Loppu",
  won: "Voitto",
  lost: "Tappio",
  showHints: "Näytä voiton todennäköisyys",
  solving: "Todennäköisyyksiä lasketaan…",
  best: "paras",
  tooLarge: "Peli on liian suuri vihjeille.",
  noWorker: "Vihjeitä ei voitu ladata. Yritä uudelleen ottamalla ne pois ja takaisin käyttöön.",
  download: "Lataa tallennus",
  cannotSave: () => "Peli on kasvanut liian suureksi tallennettavaksi.",
  seed: "Siemenluku",
  sheet: "Lomakkeesi",
  level: (level, xp) => `Taso ${level} · ${xp} kok.`,
  hp: "kp",
  potions: (count) => `${count} taikajuoma${count > 1 ? "a" : ""}`,
  weapon: (type) => `${WEAPONS[type]} ase`,
  legend: "Mihin arvot vaikuttavat",
  attributes: {
    beef: ["Voima", "lisää osumiesi vahinkoa"],
    brains: ["Äly", "auttaa vain koetuksissa ja haasteissa"],
    hammer: ["Isku", "parantaa hyökkäysheittojasi, joten osut useammin ja kovempaa"],
    coruba: ["Sisu", "on se, minkä verran paranet leirissä, ja lisää uuden tason kestopisteitä"],
  },
  bonuses: "Pieni luku on arvon bonus, joka lisätään sen heittoihin.",
  playAgain: "Pelaa uudelleen",
  otherGames: "Muut pelit",
  startAgain: "Aloita alusta",
  openSave: "Avaa tallennus",
  leave: "Jätetäänkö peli kesken?",
  yesLeave: "Jätä kesken",
  noStay: "Jatka peliä",
  dismiss: "Sulje",
  notASave: (name) => `${name} ei ole ehjä tallennus, joten sitä ei avattu.`,
  otherGame: (name) => `${name} on toisen pelin tallennus, joten sitä ei avattu.`,
  newEdition:
    "Tämä on uusi painos, ja kulkemasi reitti on muuttunut. Voit pelata pelisi loppuun vanhassa painoksessa.",
  finishOld: "Pelaa vanha peli loppuun",
  startNew: "Aloita uusi painos",
  unkept: "Selain ei anna sivun muistaa paikkaasi, joten peli säilyy vain, kunnes suljet sen.",
};

export const WORDS: Record<Language, PlayWords> = { en, fi };
