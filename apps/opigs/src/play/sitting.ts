// One sitting at a game: who plays, and what is saved when it ends.
import { constants } from "node:os";
import { CliError, causeOf, complain, isTerminal, printable, shellWord, writeError } from "@pelikone/cli-kit";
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
  /** Save at every ending, through a pipe too. */
  alwaysSave: boolean;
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
  const { auto, hints, alwaysSave } = manner;
  const player = auto ? policyPlayer(session.game, auto, screen) : humanPlayer(hints, file, screen);
  const atTerminal = isTerminal(auto ? "stdout" : "stdin");
  let saving: Promise<void> | undefined;
  // A closed terminal both ends the input and sends a signal; the game is saved once.
  const saveOnLeaving = (): Promise<void> => {
    saving ??= file.saveAnywhere(tell).then((path) => writeError(`${savedLine(path)}\n`));
    return saving;
  };
  for (const signal of atTerminal ? (["SIGINT", "SIGTERM", "SIGHUP"] as const) : []) {
    process.on(signal, () => {
      writeError("\n");
      saveOnLeaving()
        .catch((error) => tell(causeOf(error)))
        .finally(() => process.exit(128 + constants.signals[signal]));
    });
  }

  let ending: Awaited<ReturnType<typeof playOn>> | undefined;
  try {
    ending = await playOn(session, player, screen);
  } finally {
    if (ending === "over" && alwaysSave) await file.save();
    else if (ending !== "over" && (atTerminal || alwaysSave)) await saveOnLeaving();
  }
  if (ending === "input-ended" && !atTerminal) throw new CliError("the input ended before the game did");
  return 0;
}
