import { decodeText } from "@pelikone/adventure-parser";
import type { GameFile } from "../game-file.ts";
import type { Pictures } from "./pictures.ts";

export const escapeHtml = (text: string): string =>
  text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

const scriptJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -;=-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/**
 * Puts a game into a player's page: its title as HTML in the place of {{title}}, and its text and its pictures as JSON in the
 * places of {{game}} and {{pictures}}, which may stand in script elements. Nothing in the game can become markup.
 */
export function embedGame(page: string, { title, source }: GameFile, pictures: Pictures = {}): string {
  const fills: Record<string, string> = {
    "{{title}}": escapeHtml(title),
    "{{game}}": scriptJson(decodeText(source)),
    "{{pictures}}": scriptJson(pictures),
  };
  return page.replace(/\{\{(?:title|game|pictures)\}\}/g, (place) => fills[place] as string);
}
