/** Where units stand. They are numbered from 0, bank after bank. */

import type { Bank, Sketch } from "../wire";
import {
  type Box,
  boxAround,
  centreOf,
  cornersOf,
  holds,
  minus,
  plus,
  type Point,
  radians,
  swungAbout,
  times,
} from "./geometry";

/** In clockwise order. */
export const FACINGS = ["north", "east", "south", "west"] as const;

/** The part of a bank that says where its units are. */
export type Row = Pick<Bank, "at" | "size" | "step" | "count" | "angle" | "turn">;

export const isTurned = ({ angle = 0, turn = 0 }: Row): boolean => angle !== 0 || turn !== 0;

/** A unit as it is before it is turned about its centre, and the radians by which it is. */
export function placeInRow(row: Row, place: number): Box & { angle: number } {
  const [first, half] = [radians(row.angle ?? 0), radians(row.turn ?? 0) / 2];
  // A bent bank's units stand on a circle, and this is the chord from the first.
  const steps = half === 0 ? place : Math.sin(place * half) / Math.sin(half);
  const chord = swungAbout(times(row.step ?? [0, 0], steps), [0, 0], first + place * half);
  return { at: plus(row.at, chord), size: row.size, angle: first + 2 * place * half };
}

/** The upright box round a unit. */
export function boxInRow(row: Row, place: number): Box {
  const { angle, ...box } = placeInRow(row, place);
  if (angle === 0) return box;
  const [[width, height], cos, sin] = [
    box.size,
    Math.abs(Math.cos(angle)),
    Math.abs(Math.sin(angle)),
  ];
  const size: Point = [width * cos + height * sin, width * sin + height * cos];
  return { at: minus(centreOf(box), times(size, 0.5)), size };
}

export function unitsOf(row: Row): Box[] {
  return Array.from({ length: row.count }, (_, place) => boxInRow(row, place));
}

export function rowBox(row: Row): Box {
  if (row.turn) return boxAround(unitsOf(row).flatMap(cornersOf));
  return boxAround([0, row.count - 1].flatMap((place) => cornersOf(boxInRow(row, place))));
}

export function unitAt(sketch: Sketch, at: Point): number | undefined {
  let first = 0;
  for (const bank of sketch.banks) {
    const near = holds(rowBox(bank), at) ? bank.count : 0;
    for (let place = 0; place < near; place++) {
      const unit = placeInRow(bank, place);
      if (holds(unit, swungAbout(at, centreOf(unit), -unit.angle))) return first + place;
    }
    first += bank.count;
  }
  return undefined;
}

export function unitBox(sketch: Sketch, unit: number): Box | undefined {
  let place = unit;
  for (const bank of sketch.banks) {
    if (place < bank.count) return place < 0 ? undefined : boxInRow(bank, place);
    place -= bank.count;
  }
  return undefined;
}
