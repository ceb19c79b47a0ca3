// The stats that prose shows in braces.
import type { OwnRules } from "./story.ts";

/** The text with what is in braces replaced, wherever `fill` gives something for it. */
export const withBracesFilled = (text: string, fill: (name: string) => string | undefined): string =>
  text.replace(/\{([^{}]+)\}/g, (whole, name: string) => fill(name) ?? whole);

/** In order, and as often as they stand there. */
export function statsShownIn(text: string, { stats }: OwnRules): string[] {
  const names: string[] = [];
  withBracesFilled(text, (name) => {
    if (stats.some((stat) => stat.name === name)) names.push(name);
    return undefined;
  });
  return names;
}
