import { BUILT_IN } from "@pelikone/opigs-game";

/** The built-in games with their titles, which are read from the first line so that nothing need be parsed yet. */
export const GAMES: { name: string; title: string; about: string; text: string; isStory: boolean }[] =
  BUILT_IN.map(({ name, about, text }) => ({
    name,
    text,
    title: /^(?:# )?([^:\n]+)/.exec(text)?.[1] ?? name,
    about: `${about.charAt(0).toUpperCase()}${about.slice(1)}.`,
    isStory: text.includes("\n## "),
  }));
