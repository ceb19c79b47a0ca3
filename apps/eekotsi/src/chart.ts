import { stdoutPaint, terminalWidth } from "@pelikone/cli-kit";
import type { Gauge, Outlook, Setting } from "@pelikone/eekotsi-game";
import { FATAL } from "@pelikone/pet-core";
import { COLOURS, STEPS } from "./pet-lines.ts";

const BARS = "▁▂▃▄▅▆▇█";
const LABEL_WIDTH = 6;
const RUN = { en: "Run", fi: "Aja" };

function bar({ value }: Gauge, width: number): string {
  if (Math.abs(value) >= FATAL) return "X".padEnd(width);
  return BARS.charAt(Math.round(((value + FATAL - 1) * (BARS.length - 1)) / (STEPS - 1))).repeat(width);
}

/** Two columns an hour where they fit, else one, else one for every few hours, always with the last. */
function chart({ hours: all, hourLabel }: Outlook): string[] {
  const room = Math.max(1, (terminalWidth() ?? Number.POSITIVE_INFINITY) - LABEL_WIDTH - 1);
  const width = 2 * all.length <= room ? 2 : 1;
  const hours = all.filter(
    (_, index) => (all.length - 1 - index) % Math.ceil(all.length / Math.min(room, all.length)) === 0,
  );
  const paint = stdoutPaint();
  const row = (label: string, cells: string[]): string =>
    (label.padEnd(LABEL_WIDTH) + cells.join("")).trimEnd();
  const marks = hours
    .filter((_, index) => index % 3 === 0)
    .map(({ hour }) =>
      String(hour)
        .padStart(2, "0")
        .padEnd(3 * width),
    );
  const rows = (all[0]?.gauges ?? []).map(({ letter }, need) =>
    row(
      letter,
      hours
        .map(({ gauges }) => gauges[need] as Gauge)
        .map((gauge) => paint(COLOURS[gauge.level], bar(gauge, width))),
    ),
  );
  return [
    row(hourLabel, marks),
    ...rows,
    row(
      "",
      hours.map(({ asleep }) => (asleep ? "z" : "").padEnd(width)),
    ),
  ];
}

export function forecastLines(outlook: Outlook, { language = "fi" }: Setting, withAdvice: boolean): string[] {
  const advice = [outlook.advice, `${RUN[language]}: eekotsi ${outlook.visit ? "--care" : "--holiday on"}`];
  return ["", ...chart(outlook), ...(withAdvice ? advice : [])];
}
