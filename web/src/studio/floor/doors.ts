/** Where doors stand. */

import type { Door } from "../wire";
import { type Box, minus, type Point, times } from "./geometry";

/** How thick a door is drawn. */
export const DOOR_DEPTH = 0.4;

/** The engine takes a door for a lift if a body fits between it and the edge. This is the usual body. */
export const BODY_RADIUS = 0.2;

function depthOf([x, y]: Point, [width, height]: Point): number {
  return Math.min(x, width - x, y, height - y);
}

/** A lift is round, and stands inside the floor. */
export function isLift(at: Point, floor: Point): boolean {
  return depthOf(at, floor) > BODY_RADIUS + 0.001;
}

/**
 * Along one axis, where a door in an edge stands once the floor's side has gone from `before` to
 * `after`. Nothing, if it is in neither edge.
 */
export function followingEdge(at: number, before: number, after: number): number | undefined {
  if (at <= BODY_RADIUS) return at;
  return Math.abs(before - at) <= BODY_RADIUS + 1e-6 ? at + after - before : undefined;
}

/** The direction from a door into the room: away from the nearest edge. */
export function inward(at: Point, floor: Point): Point {
  const depth = depthOf(at, floor);
  if (depth === at[0]) return [1, 0];
  if (depth === floor[0] - at[0]) return [-1, 0];
  return depth === at[1] ? [0, 1] : [0, -1];
}

export function doorBox({ at, width }: Door, floor: Point): Box {
  const depth = isLift(at, floor) ? width : DOOR_DEPTH;
  const size: Point = inward(at, floor)[0] ? [depth, width] : [width, depth];
  return { at: minus(at, times(size, 0.5)), size };
}
