import type { DeathCause, Stage } from "@pelikone/pet-core";
import type { Mood } from "./mood.ts";

type Face = [eyes: string, mouth: string, belly: string, aside: string];

const FACES: Record<Exclude<Mood, DeathCause>, Face> = {
  content: ["o o", "w", "(_____)", ""],
  happy: ["^ ^", "V", "(_____)", "<3"],
  sad: ["; ;", "n", "(_____)", ""],
  hungry: ["O O", "o", " )___( ", "\\_/ ?"],
  stuffed: ["- o", "~", "((___))", "hic"],
  tired: ["= =", "O", "(_____)", "..."],
  asleep: ["- -", ".", "(_____)", "z Z z"],
  holiday: ["#-#", "u", "(_____)", "-(_)-"],
};

const CARVINGS: Record<DeathCause, string> = {
  grief: "</3",
  joy: "\\o/",
  starvation: "\\_/",
  overeating: "(@)",
  exhaustion: "x_x",
  oversleeping: "zZz",
};

const BODIES: Record<Stage, (...face: Face) => string[]> = {
  hatchling: (eyes, mouth, _belly, aside) => [
    "     _,_",
    `   ( ${eyes} )  ${aside}`,
    `   (  ${mouth}  )`,
    "   \\/\\/\\/\\",
    "    \\___/",
  ],
  child: (eyes, mouth, belly, aside) => [
    "   (\\___/)",
    `   ( ${eyes} )  ${aside}`,
    `  o(  ${mouth}  )o`,
    `   ${belly}`,
    '    "   "',
  ],
  youth: (eyes, mouth, belly, aside) => [
    "   /\\ ,, /\\",
    "   \\ \\__/ /",
    `   ( ${eyes}  )  ${aside}`,
    ` \\_(  ${mouth}   )_/`,
    `   ${belly}~~*`,
    "    d   b",
  ],
  adult: (eyes, mouth, belly, aside) => [
    " \\Y/     \\Y/",
    "  \\\\_____//",
    `  (  ${eyes}  )  ${aside}`,
    ` =(   ${mouth}   )=`,
    " /|       |\\",
    `  (${belly})~~@`,
    "   (_) (_)",
  ],
  elder: (eyes, mouth, belly, aside) => [
    "\\VY/     \\YV/",
    "  \\\\_~~~_//",
    `  (  ${eyes}  )  ${aside}`,
    ` =(  ,${mouth},  )=  _`,
    " /|  \\|/  |\\_| '",
    `  (${belly})  |`,
    "   (_) (_)   |",
  ],
};

/** The longer the life, the more has grown beside the grave. */
const FLOWERS: Record<Stage, string> = { hatchling: "", child: ",", youth: "*", adult: "*@", elder: "*@*" };

export function pictureOf(stage: Stage, mood: Mood): string[] {
  const rows =
    mood in CARVINGS
      ? [
          "    .---.",
          "   / RIP \\",
          `   | ${CARVINGS[mood as DeathCause]} |`,
          `   |     |${FLOWERS[stage]}`,
          " ~~~~~~~~~~~~~",
        ]
      : BODIES[stage](...FACES[mood as keyof typeof FACES]);
  return rows.map((row) => row.trimEnd());
}
