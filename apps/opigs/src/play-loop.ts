// One sitting at a game: who plays, and what is saved when it ends.

import { beforeLeaving, CliError, causeOf, isTerminal, printable, writeError } from "@pelikone/cli-kit";
import {
  type Advisor,
  createAdvisor,
  type Listener,
  type Menu,
  menuLines,
  type PolicyName,
  resumeSession,
  type Session,
} from "@pelikone/opigs-game";
import { type SaveFile, typedPath } from "./save-file.ts";
import { printRows } from "./terminal/layout.ts";
import { notice, progressOf } from "./terminal/progress.ts";
import type { Screen } from "./terminal/screen.ts";

export interface Sitting {
  session: Session;
  screen: Screen;
  file: SaveFile;
  auto: PolicyName | undefined;
  /** The scene that hints and best play aim for. */
  goal: number | undefined;
  budget: Listener["budget"];
  /** Whether the game is saved at every ending, through a pipe too. */
  alwaysSaves: boolean;
}

type Ending = "over" | "quit" | "input-ended";

const AUTO_PAUSE_MS = 500;
const TOO_LONG = "this game is too long for a save, whose limit is 256 MiB; play it without --save";

/** An automatic game is played through in silence first, so that one which no save can hold is refused at once. */
function assertSavable(session: Session, advisor: Advisor, policy: PolicyName): void {
  const saved = session.save();
  const copy = saved.ok ? resumeSession(saved.text) : saved;
  while (copy.ok && copy.session.fitsSave()) {
    if (!copy.session.menu()) return;
    copy.session.play(advisor.choose(copy.session, policy));
    while (copy.session.read());
  }
  throw new CliError(TOO_LONG);
}

async function askPlayer(
  { session, screen, file }: Sitting,
  menu: Menu,
  advisor: Advisor,
): Promise<Ending | undefined> {
  const hints = session.hints ? advisor.hints(session) : [];
  await screen.show(menuLines(menu, { hints, notes: screen.isTerminal || session.kind === "story" }));
  const answer = await screen.ask(menu.prompt);
  if (answer === undefined) return "input-ended";
  const { action, lines, name } = session.answer(answer);
  await screen.show(lines);
  try {
    // It is not wrapped, so that the command can be copied.
    if (action === "save") printRows([printable(file.save(name && typedPath(name)))]);
  } catch (error) {
    notice(causeOf(error));
    // A person sees the message and saves elsewhere; a script has only the status.
    if (!isTerminal("stdin")) process.exitCode = 1;
  }
  return action === "quit" ? "quit" : undefined;
}

async function playOn(sitting: Sitting, advisor: Advisor): Promise<Ending> {
  const { session, screen, auto, alwaysSaves } = sitting;
  for (;;) {
    if (alwaysSaves && !session.fitsSave()) throw new CliError(TOO_LONG);
    for (let passage = session.read(); passage; passage = session.read())
      await screen.show(passage.lines, passage.pause);
    const menu = session.menu();
    if (!menu) return "over";
    if (auto) await screen.show(session.play(advisor.choose(session, auto)), AUTO_PAUSE_MS);
    const ending = auto ? undefined : await askPlayer(sitting, menu, advisor);
    if (ending) return ending;
  }
}

export async function runSitting(sitting: Sitting, opening: Parameters<Screen["show"]>[0]): Promise<number> {
  const { session, screen, file, auto, alwaysSaves } = sitting;
  const advisor = createAdvisor({
    goal: sitting.goal,
    notice,
    progress: progressOf("Solving"),
    budget: sitting.budget,
  });
  // The long solve comes first, while Ctrl-C can still end the program at once.
  if (auto && session.menu()) advisor.choose(session, auto);
  else if (session.hints && session.kind === "story") advisor.hints(session);
  if (auto && alwaysSaves) assertSavable(session, advisor, auto);

  const atTerminal = isTerminal(auto ? "stdout" : "stdin");
  let mustSave = atTerminal || alwaysSaves;
  function saveOnLeaving(lead = "\n"): void {
    if (!mustSave) return;
    mustSave = false;
    try {
      writeError(`${lead}${printable(file.saveAnywhere())}\n`);
    } catch (error) {
      notice(causeOf(error));
      process.exitCode = 1;
    }
  }
  if (atTerminal) beforeLeaving(saveOnLeaving);
  else process.on("exit", () => saveOnLeaving(""));

  await screen.show(opening);
  const ending = await playOn(sitting, advisor);
  if (ending === "over") mustSave = false;
  if (ending === "over" && alwaysSaves) file.save();
  saveOnLeaving("");
  if (ending === "input-ended" && !atTerminal) throw new CliError("the input ended before the game did");
  return Number(process.exitCode ?? 0);
}
