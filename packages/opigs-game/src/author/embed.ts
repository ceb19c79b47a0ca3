import { decodeText } from "@pelikone/adventure-parser";
import type { GameFile } from "../game-file.ts";

/**
 * Puts a game into a player's page: its title as HTML in the place of {{title}}, and its text as a JSON string in the
 * place of {{game}}, which may stand in a script element. Nothing in the game can become markup.
 */
export function embedGame(page: string, { title, source }: GameFile): string {
  const fills: Record<string, string> = {
    "{{title}}": title.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`),
    "{{game}}": JSON.stringify(decodeText(source)).replace(
      /[^ -;=-~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
  };
  return page.replace(/\{\{(?:title|game)\}\}/g, (place) => fills[place] as string);
}
