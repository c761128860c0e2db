/** Putting an item of the palette on the floor. */

import { boxAround, centreOf, distance, minus, type Point } from "../floor/geometry";
import type { Sketch } from "../wire";
import type { Command } from "./commands";
import type { Item } from "./items";
import { guided, moved, onFloor, snapped, turned } from "./moves";
import { extentOf, type Thing } from "./things";

export interface Placing {
  type: "place";
  item: Item;
  /** Quarter turns clockwise. */
  turns: number;
  /**
   * The points of a wall that is being drawn. Null while the item is carried whole, as it is when
   * dragged from the palette.
   */
  points: Point[] | null;
}

/** Where the pointer or the arrow keys are aiming. */
export interface Aim {
  at: Point;
  grid: number;
}

export function aimedPoint({ at, grid }: Aim, sketch: Sketch): Point {
  return onFloor(snapped(at, grid), sketch.size);
}

function shapeOf({ item, turns, points }: Placing, aim: Aim, sketch: Sketch): Thing | undefined {
  const { thing } = item.piece;
  const to = aimedPoint(aim, sketch);
  if (points && thing.shape === "line") {
    const all = distance(points.at(-1) ?? [NaN, NaN], to) === 0 ? points : [...points, to];
    return all.length < 2 ? undefined : { ...thing, points: all };
  }
  if (points && thing.shape === "rectangle") {
    const box = boxAround([...points, to]);
    return Math.min(...box.size) > 0 ? { ...thing, ...box } : undefined;
  }
  const [whole = thing] = turned([thing], turns, sketch);
  const by = minus(aim.at, centreOf(extentOf([whole])));
  return moved(whole, guided([whole], whole, by, aim.grid, sketch.size));
}

/** What placing the item now would do. Nothing, while a wall has no length. */
export function placement(placing: Placing, aim: Aim, sketch: Sketch): Command | null {
  const thing = shapeOf(placing, aim, sketch);
  return thing ? { type: "add", pieces: [{ ...placing.item.piece, thing }] } : null;
}
