import { formatValue } from "@pelikone/datfile-codec";
import { FATAL, type Pet } from "@pelikone/pet-core";
import type { Gauge, Language, Level } from "./types.ts";

const NEEDS = [
  { letter: "I", need: "happiness", fi: "Iloisuus", en: "Happiness" },
  { letter: "R", need: "food", fi: "Ruoka", en: "Food" },
  { letter: "U", need: "sleep", fi: "Uni", en: "Sleep" },
] as const;

function levelOf(value: number): Level {
  if (value <= -FATAL / 2 || value >= FATAL) return "critical";
  return value < 0 ? "low" : "good";
}

export function gaugesOf(pet: Pet, language: Language = "fi"): Gauge[] {
  return NEEDS.map(({ letter, need, ...labels }) => {
    const value = pet[need];
    return { letter, label: labels[language], value, text: formatValue(value), level: levelOf(value) };
  });
}
