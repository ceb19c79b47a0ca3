import { parseArguments } from "@pelikone/cli-kit";
import { required } from "../input/options.ts";
import { standardScreen } from "../play/screen.ts";
import { loadSave } from "../save/save-file.ts";
import { Narrator } from "../view/narrator.ts";
import { characterSheet } from "../view/sheets.ts";
import { summaryLines } from "../view/summary.ts";

export function replay(argv: string[]): number {
  const { positionals } = parseArguments(argv, {}, 1);
  const { game, log, seed } = loadSave(required("the save to replay", positionals[0]));
  const { show, style } = standardScreen(true);
  const narrator = new Narrator(game.adventure, style);
  show([...characterSheet(game.adventure.hero), ""]);
  for (const event of log) show(narrator.tell(event));
  show([...narrator.close(), ...summaryLines(game, seed, style)]);
  return 0;
}
