import type { Mood } from "./mood.ts";

function creature(eyes: string, mouth: string, belly: string, aside = ""): string[] {
  return [
    "   (\\___/)",
    `   ( ${eyes} )${aside && `  ${aside}`}`,
    `  o(  ${mouth}  )o`,
    `   ${belly}`,
    '    "   "',
  ];
}

function grave(carving: string): string[] {
  return ["    .---.", "   / RIP \\", `   | ${carving} |`, "   |     |", " ~~~~~~~~~~~"];
}

export const PICTURES: Record<Mood, string[]> = {
  content: creature("o o", "w", "(_____)"),
  happy: creature("^ ^", "V", "(_____)", "<3"),
  sad: creature("; ;", "n", "(_____)"),
  hungry: creature("O O", "o", " )___(", "\\_/ ?"),
  stuffed: creature("- o", "~", "((___))", "hic"),
  tired: creature("= =", "O", "(_____)", "..."),
  asleep: creature("- -", ".", "(_____)", "z Z z"),
  holiday: creature("#-#", "u", "(_____)", "-(_)-"),
  grief: grave("</3"),
  joy: grave("\\o/"),
  starvation: grave("\\_/"),
  overeating: grave("(@)"),
  exhaustion: grave("x_x"),
  oversleeping: grave("zZz"),
};
