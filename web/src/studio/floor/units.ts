/** Where units stand. They are numbered from 0, bank after bank. */

import type { Bank, Sketch } from "../wire";
import { type Box, boxAround, cornersOf, holds, plus, type Point, times } from "./geometry";

/** In clockwise order. */
export const FACINGS = ["north", "east", "south", "west"] as const;

/** The part of a bank that says where its units are. */
export type Row = Pick<Bank, "at" | "size" | "step" | "count">;

export function boxInRow({ at, size, step }: Row, place: number): Box {
  return { at: plus(at, times(step ?? [0, 0], place)), size };
}

export function unitsOf(row: Row): Box[] {
  return Array.from({ length: row.count }, (_, place) => boxInRow(row, place));
}

export function rowBox(row: Row): Box {
  return boxAround([0, row.count - 1].flatMap((place) => cornersOf(boxInRow(row, place))));
}

export function unitAt(sketch: Sketch, at: Point): number | undefined {
  let first = 0;
  for (const bank of sketch.banks) {
    const near = holds(rowBox(bank), at) ? bank.count : 0;
    for (let place = 0; place < near; place++) {
      if (holds(boxInRow(bank, place), at)) return first + place;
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
