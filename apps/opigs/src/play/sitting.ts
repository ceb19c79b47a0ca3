// One sitting at a game: who plays, and what is saved when it ends.
import {
  CliError,
  causeOf,
  complain,
  isTerminal,
  onStopSignal,
  printable,
  shellWord,
  writeError,
} from "@pelikone/cli-kit";
import { type Game, policyChoice } from "@pelikone/combat-engine";
import { planBestPlay, plannedChoice } from "@pelikone/combat-engine/odds";
import type { PolicyName } from "../input/options.ts";
import type { SaveFile } from "../save/save-file.ts";
import { playOn } from "./game-loop.ts";
import { hinter } from "./hints.ts";
import { automatic, human, type Player } from "./players.ts";
import type { Screen } from "./screen.ts";
import type { Session } from "./session.ts";

export interface Manner {
  auto: PolicyName | undefined;
  hints: boolean;
  /** With one, the game is saved at every ending, through a pipe too. */
  savePath: string | undefined;
}

const tell = (message: string): void => complain("opigs", message);
const savedLine = (path: string): string =>
  printable(`Saved. To go on: opigs resume ${shellWord(path.startsWith("-") ? `./${path}` : path)}`);

function policyPlayer(start: Game, policy: PolicyName, screen: Screen): Player {
  if (policy !== "best") return automatic(screen, (game) => policyChoice(game, policy));
  const solved = planBestPlay(start);
  if (solved.ok) return automatic(screen, (game) => plannedChoice(game, solved.plan));
  tell(`playing steady instead of best: ${solved.message}`);
  return policyPlayer(start, "steady", screen);
}

function humanPlayer(hints: boolean, file: SaveFile, screen: Screen): Player {
  return human(screen, {
    hints: hints ? hinter(tell) : () => [],
    save: (path) =>
      file.save(path).then(
        (saved) => screen.show([savedLine(saved)]),
        (error) => tell(causeOf(error)),
      ),
  });
}

export async function sitDown(
  session: Session,
  file: SaveFile,
  manner: Manner,
  screen: Screen,
): Promise<number> {
  const { auto, hints, savePath } = manner;
  const player = auto ? policyPlayer(session.game, auto, screen) : humanPlayer(hints, file, screen);
  const atTerminal = isTerminal(auto ? "stdout" : "stdin");
  let saving: Promise<void> | undefined;
  // A closed terminal both ends the input and sends a signal; the game is saved once.
  const saveOnLeaving = (): Promise<void> => {
    saving ??= file.saveAnywhere(tell).then((path) => writeError(`${savedLine(path)}\n`));
    return saving;
  };
  if (atTerminal) {
    onStopSignal((status) => {
      writeError("\n");
      saveOnLeaving()
        .catch((error) => tell(causeOf(error)))
        .finally(() => process.exit(status));
    });
  }

  let ending: Awaited<ReturnType<typeof playOn>> | undefined;
  try {
    ending = await playOn(session, player, screen);
  } finally {
    if (ending === "over" && savePath) await file.save();
    else if (ending !== "over" && (atTerminal || savePath)) await saveOnLeaving();
  }
  if (ending === "input-ended" && !atTerminal) throw new CliError("the input ended before the game did");
  return 0;
}
