import type { StoryGame } from "@pelikone/combat-engine/story";
import { type Line, linesOf, toned } from "../words.ts";
import { heroSheet, sheetLines, statusLines, stepAt } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";

function endingText(game: StoryGame): string {
  const { story, phase, own } = game;
  const words = wordingOf(story).outcome;
  const hero = story.heroes.length > 0 ? game.hero.name : undefined;
  const scene = !story.own.headings ? undefined : story.scenes[game.scene]?.name;
  const step = stepAt(game, game);
  if (own.fate) return words[own.fate];
  if (phase === "won") return words.won(hero, scene);
  if (phase !== "lost") return words.underWay(hero);
  if (step?.type === "lose" || hero === undefined) return words.lost(hero, scene);
  if (step?.type === "fight") return words.fell(hero, step.name);
  return step?.type === "challenge"
    ? words.stopped(hero, step.name, game.hero.hp > 0)
    : words.died(hero, scene);
}

export function storyStanding(game: StoryGame): string {
  const { story, phase, own } = game;
  if (phase === "won" || phase === "lost" || phase === "hero") return endingText(game);
  const scene = !story.own.headings ? undefined : story.scenes[(own.calls[0] ?? game).scene]?.name;
  return [scene, statusLines(game)[0]?.text].filter(Boolean).join(": ") || endingText(game);
}

export function storySummary(game: StoryGame, seed: bigint): Line[] {
  const words = wordingOf(game.story).outcome;
  const text = endingText(game);
  const verdict =
    game.phase === "won"
      ? toned("good", `${words.victory}: ${text}`)
      : game.phase === "lost"
        ? toned("bad", `${words.defeat}: ${text}`)
        : text;
  const sheet = game.phase === "hero" ? heroSheet(game.hero, wordingOf(game.story).sheet) : sheetLines(game);
  return linesOf("", toned("heading", words.summary), ...sheet, words.seed(String(seed)), verdict);
}
