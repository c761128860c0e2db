/** Snapping, moving and turning things, and finding room for them. */

import { isLift } from "../floor/doors";
import {
  type Box,
  boxAround,
  centreOf,
  clamp,
  distance,
  grown,
  meets,
  minus,
  plus,
  type Point,
  times,
} from "../floor/geometry";
import { FACINGS } from "../floor/units";
import type { Sketch } from "../wire";
import { extentOf, outlineOf, partsOf, type Thing, thingsOf } from "./things";

/** The grid that is left when snapping is off, in metres. */
export const FINEST_GRID = 0.01;
/** A door nearer to the edge than this is in it. Further in, it is a lift. */
const DOOR_PULL = 1;
/** The gap left around a copy. */
const AISLE = 0.4;
/** Room is looked for this many strides each way, and then again with longer strides. */
const SEARCH_STRIDES = 60;

/** Drops the noise of binary fractions, so that the file says 0.6 and not 0.6000000000000001. */
export function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6 || 0;
}

export function snapped(point: Point, grid: number): Point {
  return [tidy(Math.round(point[0] / grid) * grid), tidy(Math.round(point[1] / grid) * grid)];
}

export function onFloor(point: Point, floor: Point): Point {
  return [clamp(point[0], 0, floor[0]), clamp(point[1], 0, floor[1])];
}

export function moved(thing: Thing, by: Point): Thing {
  if (thing.shape !== "line") return { ...thing, at: plus(thing.at, by) };
  return { ...thing, points: thing.points.map((point) => plus(point, by)) };
}

/** As much of a move as keeps a box on the floor. */
export function keptOnFloor({ at, size }: Box, by: Point, floor: Point): Point {
  return minus(onFloor(plus(at, by), minus(floor, size)), at);
}

/** The move nearest to `by` that keeps things on the floor and puts `held` on the grid. */
export function guided(things: Thing[], held: Thing, by: Point, grid: number, floor: Point): Point {
  const from = extentOf([held]).at;
  const to = snapped(plus(from, by), grid);
  if (held.shape === "door" && things.length === 1) return minus(pulledToEdge(to, floor), from);
  return keptOnFloor(extentOf(things), minus(to, from), floor);
}

function pulledToEdge(point: Point, floor: Point): Point {
  const [x, y] = onFloor(point, floor);
  const edges: Point[] = [
    [0, y],
    [floor[0], y],
    [x, 0],
    [x, floor[1]],
  ];
  const away = (edge: Point): number => distance(edge, [x, y]);
  const nearest = edges.reduce((a, b) => (away(b) < away(a) ? b : a));
  return away(nearest) <= DOOR_PULL ? nearest : [x, y];
}

const clockwise = ([x, y]: Point): Point => [-y, x];

/** A quarter turn clockwise about the floor's corner. */
function swung(thing: Thing): Thing {
  if (thing.shape === "line") return { ...thing, points: thing.points.map(clockwise) };
  if (thing.shape === "door") return { ...thing, at: clockwise(thing.at) };
  const size: Point = [thing.size[1], thing.size[0]];
  const at = minus(clockwise(thing.at), [size[0], 0]);
  if (thing.shape === "rectangle") return { ...thing, at, size };
  const facing = FACINGS[FACINGS.indexOf(thing.facing) + 1] ?? FACINGS[0];
  return { ...thing, at, size, facing, step: thing.step && clockwise(thing.step), seats: [] };
}

/** Turns things together about their middle, by quarters clockwise. */
export function turned(things: Thing[], quarters: number, { size, tile }: Sketch): Thing[] {
  let turning = things;
  for (let done = 0; done < quarters; done++) turning = turning.map(swung);
  const [before, after] = [extentOf(things), extentOf(turning)];
  // Whole tiles keep things on the grid. Rounding towards zero lets the next turn undo the shift.
  const shift = Math.trunc(tidy((before.size[0] - after.size[0]) / 2 / tile)) * tile;
  const by = keptOnFloor(after, minus(plus(before.at, [shift, -shift]), after.at), size);
  return turning.map((thing) => moved(thing, by));
}

/** What a thing takes up, with its seats. */
function footprintOf(thing: Thing, floor: Point): Box[] {
  if (thing.shape !== "bank") return partsOf(thing, floor);
  const unit = boxAround([[0, 0], thing.size, ...thing.seats]);
  const { at, size } = outlineOf(thing, floor);
  return [{ at: plus(at, unit.at), size: plus(size, minus(unit.size, thing.size)) }];
}

/**
 * The move that takes things to a clear place, as near as can be to where they are or to `wish`.
 * It is only a good guess: the engine says whether they fit.
 */
export function moveToRoom(things: Thing[], wish: Point | null, sketch: Sketch): Point {
  const { size: floor, tile } = sketch;
  const extent = extentOf(things);
  const start = snapped(wish ? minus(wish, centreOf(extent)) : [0, 0], tile);
  const taken = thingsOf(sketch).flatMap((thing) => footprintOf(thing, floor));
  const needed = things.flatMap((thing) => footprintOf(thing, floor));
  const isClear = (by: Point): boolean =>
    needed.every(({ at, size }) => {
      const box = grown({ at: plus(at, by), size }, AISLE);
      return !taken.some((other) => meets(box, other));
    });

  const makesOrUnmakesLift = (by: Point): boolean =>
    things.some((thing) => {
      if (thing.shape !== "door") return false;
      return isLift(thing.at, floor) !== isLift(plus(thing.at, by), floor);
    });
  for (let stride = Math.ceil(AISLE / tile) * tile; ; stride *= 2) {
    const move = stridesOutward(stride)
      .map((by) => keptOnFloor(extent, plus(start, by), floor))
      .find((by) => !makesOrUnmakesLift(by) && isClear(by));
    const isAllSeen = stride * SEARCH_STRIDES >= Math.max(...floor);
    if (move || isAllSeen) return move ?? keptOnFloor(extent, start, floor);
  }
}

/** The points of a grid, nearest first, and of those equally near the lowest and rightmost. */
function stridesOutward(stride: number): Point[] {
  const counts = Array.from({ length: 2 * SEARCH_STRIDES + 1 }, (_, at) => SEARCH_STRIDES - at);
  return counts
    .flatMap((y) => counts.map((x): Point => times([x, y], stride)))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
}
