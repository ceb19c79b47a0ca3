import { type Colour, printable, stdoutPaint } from "@pelikone/cli-kit";
import type { Level, PetView, Setting } from "@pelikone/eekotsi-game";
import { FATAL } from "@pelikone/pet-core";

export const COLOURS: Record<Level, Colour> = { good: "green", low: "yellow", critical: "red" };
export const STEPS: number = 2 * FATAL - 1;

const WAYS_ON = {
  dead: { en: "For a new pet, run eekotsi -u", fi: "Uuden saat komennolla eekotsi -u" },
  holiday: {
    en: "To end it, run eekotsi --holiday off",
    fi: "Loma päättyy komennolla eekotsi --holiday off",
  },
};

/** The assignment's output. Nothing down to the second rule of dashes is ever coloured. */
export function petLines(
  { state, headline, picture, gauges, notes }: PetView,
  { language = "fi" }: Setting,
): string[] {
  const paint = stdoutPaint();
  return [
    ...headline.map(printable),
    ...picture.map((row) => paint(state === "dead" ? "dim" : "cyan", row)),
    ...gauges.map(({ label, value, level }) => {
      const filled = Math.min(STEPS, value + FATAL);
      return `${label.padEnd(10)}[${paint(COLOURS[level], "#".repeat(filled))}${".".repeat(STEPS - filled)}]`;
    }),
    ...notes.map(({ kind, text, urgent }) =>
      urgent ? paint("red", text) : kind === "milestone" ? paint("bold", text) : text,
    ),
    ...(state === "alive" ? [] : [WAYS_ON[state][language]]),
  ];
}
