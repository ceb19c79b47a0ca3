import { carePet } from "./care.ts";
import { forecastPet } from "./forecast.ts";
import { HOUR, type Pet } from "./pet.ts";

/** A stretch of time, both ends included. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const MINUTE = 60_000;
/** How long before its death the span ends: the first of these that can be had. */
const MARGINS = [4 * HOUR, 2 * HOUR, HOUR, 10 * MINUTE, MINUTE, 1];
const LONGEST_SPAN = 4 * HOUR;
/** A visit saves the pet if further visits can keep it alive until this long from now. */
const HORIZON = 60 * HOUR;

/** The owner's time, cut where the pet's hours end. Within a piece, every visit has the same effect. */
function piecesOf(pet: Pet, free: readonly Span[]): Span[] {
  const pieces: Span[] = [];
  for (let start = pet.hourEndedAt; start < pet.seenAt + HORIZON; start += HOUR) {
    // Care at the very stroke of an hour lets the pet fall asleep an hour sooner, so that instant is a piece of its own.
    for (const [first, last] of [
      [start, start],
      [start + 1, start + HOUR - 1],
    ] as const) {
      for (const span of free) {
        const piece = { from: Math.max(first, pet.seenAt, span.from), to: Math.min(last, span.to) };
        if (piece.from <= piece.to) pieces.push(piece);
      }
    }
  }
  return pieces.sort((a, b) => a.from - b.from);
}

/** Whether `carePet` in each piece would save the pet. */
function judge(pet: Pet, pieces: Span[]): (index: number) => boolean {
  const known = new Map<string, boolean>();
  function saves(before: Pet, index: number): boolean {
    const cared = carePet(before, (pieces[index] as Span).from).pet;
    const key = `${index} ${cared.happiness} ${cared.food} ${cared.sleep} ${cared.asleep}`;
    if (!known.has(key)) known.set(key, lastsAfter(cared, index));
    return known.get(key) as boolean;
  }
  function lastsAfter(cared: Pet, index: number): boolean {
    const diesAt = forecastPet(cared)?.diesAt ?? Number.NEGATIVE_INFINITY;
    if (diesAt > pet.seenAt + HORIZON) return true;
    for (let later = pieces.length - 1; later > index; later--) {
      const { from, to } = pieces[later] as Span;
      if (from < to && to < diesAt && saves(cared, later)) return true;
    }
    return false;
  }
  return (index) => saves(pet, index);
}

/**
 * The latest stretch of the owner's `free` time (give three days of it, without overlaps) in which one `carePet`, at
 * any moment, saves the pet with hours to spare. There is none if no visit can, or the pet is dead or on holiday.
 */
export function adviseSpan(pet: Pet, free: readonly Span[]): Span | undefined {
  const diesAt = forecastPet(pet)?.diesAt;
  if (diesAt === undefined) return undefined;
  const pieces = piecesOf(pet, free);
  const saves = judge(pet, pieces);
  for (const margin of MARGINS) {
    // A span that is all but over is no advice, while another can be had.
    const isUseful = ({ from, to }: Span): boolean =>
      from + Math.min(margin, MINUTE) <= Math.min(to, diesAt - margin) &&
      (margin <= MINUTE || to > pet.seenAt + HOUR);
    const found = pieces.findLastIndex((piece, index) => isUseful(piece) && saves(index));
    if (found < 0) continue;
    let { from, to } = pieces[found] as Span;
    if (pieces[found + 1]?.to === to + 1 && saves(found + 1)) to++;
    to = Math.min(to, diesAt - margin);
    for (
      let index = found - 1;
      from > to - LONGEST_SPAN && pieces[index]?.to === from - 1 && saves(index);
      index--
    )
      from = (pieces[index] as Span).from;
    return { from, to };
  }
  return undefined;
}
