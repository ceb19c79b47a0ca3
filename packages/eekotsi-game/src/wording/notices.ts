// What is said about the file and about refused commands. The libraries' own messages are the English ones.
import type { DatfileProblem, RepairCode } from "@pelikone/datfile-codec";
import type { Refusal } from "@pelikone/pet-core";
import type { Setting } from "../types.ts";

interface NoticeWording {
  problem: (problem: DatfileProblem) => string;
  refusal: (refusal: Refusal) => string;
  repaired: (code: RepairCode, change: string) => string;
  clockBehind: (time: string) => string;
  clockRestarts: string;
  untouched: string;
  sound: string;
  nothingToRepair: string;
  cannotSave: string;
  badTimes: (most: number) => string;
  badHoliday: string;
}

const english: NoticeWording = {
  problem: ({ message }) => message,
  refusal: ({ message }) => message,
  repaired: (_code, change) => `repaired: ${change}`,
  clockBehind: (time) => `the clock is behind the last visit (${time}), so no time passes`,
  clockRestarts: "the pet keeps its values, and its clock restarts now",
  untouched: "it is shown as saved and left untouched",
  sound: "the file needs no repair",
  badTimes: (most) => `the number of plays is a whole number from 1 to ${most}`,
  badHoliday: "a holiday needs on, which is true or false",
  nothingToRepair: "there is no file to repair",
  cannotSave:
    "the file would grow past the limit of 1 MiB, or its time past the year 9999; nothing was changed",
};

const PROBLEMS: Record<DatfileProblem["code"], string> = {
  "too-large": "tiedosto on suurempi kuin 1 MiB",
  empty: "tiedosto on tyhjä",
  encoding: "tiedosto on UTF-16:ta tai alkaa tavujärjestysmerkillä",
  "line-ending": "rivillä on vaununpalautus (CR); rivin on loputtava pelkkään merkkiin \\n",
  "no-last-newline": "viimeiseltä riviltä puuttuu rivinvaihto; tiedosto on ehkä katkennut",
  "missing-line": "rivi puuttuu",
  "blank-line": "rivi on tyhjä",
  "stray-space": "rivillä on ylimääräinen välilyönti",
  "bad-time": "ajan on oltava todellinen ja muotoa vvvv-kk-pp-tt-mm-ss",
  "bad-value": "arvon on oltava + tai - ja sitten numero tai iso X",
  "bad-name": "nimessä saa olla enintään 256 merkkiä eikä lainkaan ohjausmerkkejä",
  "damaged-extras": "lisärivit ovat vioittuneet",
  "newer-format": "tiedoston muoto on tätä ohjelmaa uudempi",
};

const REFUSALS: Record<Refusal["code"], string> = {
  "bad-amount": "ruoan määrä on kokonaisluku, vähintään 1",
  "bad-name": "nimessä on 1-256 merkkiä eikä lainkaan ohjausmerkkejä",
  dead: "lemmikki on kuollut",
  "on-holiday": "lemmikki on lomalla",
};

const REPAIRS: Record<RepairCode, string> = {
  encoding: "merkistöksi vaihdettiin UTF-8",
  "line-ending": "rivinvaihdoiksi vaihdettiin \\n",
  "no-last-newline": "viimeinen rivinvaihto lisättiin",
  "stray-space": "ylimääräiset välilyönnit poistettiin",
  "small-x": "pieni x vaihdettiin isoksi",
  "blank-line": "tyhjät rivit poistettiin",
  "future-time": "tulevaisuudessa ollut aika siirrettiin nykyhetkeen",
  "damaged-extras": "vioittuneet lisärivit poistettiin ja kello aloitettiin alusta",
};

const finnish: NoticeWording = {
  problem: ({ code }) => PROBLEMS[code],
  refusal: ({ code }) => REFUSALS[code],
  repaired: (code) => `korjattu: ${REPAIRS[code]}`,
  clockBehind: (time) => `kello on jäljessä viime käynnistä (${time}), joten aika ei kulu`,
  clockRestarts: "lemmikin arvot säilyvät, ja sen kello alkaa alusta nyt",
  untouched: "se näytetään sellaisenaan, eikä siihen kosketa",
  sound: "tiedosto ei tarvitse korjausta",
  badTimes: (most) => `leikkien määrä on kokonaisluku 1-${most}`,
  badHoliday: "loma tarvitsee kentän on, joka on true tai false",
  nothingToRepair: "korjattavaa tiedostoa ei ole",
  cannotSave: "tiedosto ylittäisi 1 MiB:n rajan tai sen aika vuoden 9999; mitään ei muutettu",
};

export function noticeWording({ language, noticeLanguage = language }: Setting): NoticeWording {
  return noticeLanguage === "en" ? english : finnish;
}
