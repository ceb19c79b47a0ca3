import { advance, type GameEvent, isOver } from "@pelikone/combat-engine";
import { Narrator } from "../view/narrator.ts";
import { summaryLines } from "../view/summary.ts";
import type { Leaving, Player } from "./players.ts";
import type { Screen } from "./screen.ts";
import type { Session } from "./session.ts";

/** How long each event is left to be read, in milliseconds. */
const PAUSES: Partial<Record<GameEvent["type"], number>> = {
  battleBegan: 1200,
  attacked: 700,
  roundEnded: 300,
  rewarded: 900,
  challengeBegan: 2000,
  challengeRolled: 700,
};

/** Plays until the game ends or the player leaves. Between any two lines of output, the session can be saved. */
export async function playOn(session: Session, player: Player, screen: Screen): Promise<"over" | Leaving> {
  const { game, dice, log } = session;
  const narrator = new Narrator(game.adventure, screen.style);
  for (;;) {
    for (let event = log[session.shown]; event; event = log[session.shown]) {
      screen.show(narrator.tell(event));
      session.shown++;
      await screen.pause(PAUSES[event.type] ?? 0);
    }
    if (game.phase !== "attribute") screen.show(narrator.close());
    if (isOver(game)) {
      screen.show(summaryLines(game, session.seed, screen.style));
      return "over";
    }
    const choice = await player(game);
    if (typeof choice === "string") return choice;
    advance(game, choice, dice, (event) => log.push(event));
  }
}
