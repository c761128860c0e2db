/** Points and upright boxes, in metres. x runs right and y down. */

export type Point = [number, number];

export interface Box {
  at: Point;
  size: Point;
}

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const distance = (a: Point, b: Point): number => Math.hypot(...minus(a, b));

export const centreOf = ({ at, size }: Box): Point => plus(at, times(size, 0.5));
export const cornersOf = ({ at, size }: Box): [Point, Point] => [at, plus(at, size)];

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The least box that holds all the points. */
export function boxAround(points: Point[]): Box {
  const extreme = (pick: (a: number, b: number) => number): Point =>
    points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])], points[0] ?? [0, 0]);
  const at = extreme(Math.min);
  return { at, size: minus(extreme(Math.max), at) };
}

export function grown({ at, size }: Box, margin: number): Box {
  return { at: minus(at, [margin, margin]), size: plus(size, [2 * margin, 2 * margin]) };
}

/** Whether they overlap or touch. */
export function meets(a: Box, b: Box): boolean {
  const along = (axis: 0 | 1): boolean =>
    a.at[axis] <= b.at[axis] + b.size[axis] && b.at[axis] <= a.at[axis] + a.size[axis];
  return along(0) && along(1);
}

export function holds(box: Box, point: Point): boolean {
  return meets(box, { at: point, size: [0, 0] });
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [along, offset] = [minus(to, from), minus(point, from)];
  const share = (offset[0] * along[0] + offset[1] * along[1]) / distance(from, to) ** 2 || 0;
  return distance(offset, times(along, clamp(share, 0, 1)));
}

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** A point turned clockwise about another, by radians. */
export function swungAbout(point: Point, centre: Point, angle: number): Point {
  const [[x, y], cos, sin] = [minus(point, centre), Math.cos(angle), Math.sin(angle)];
  return plus(centre, [x * cos - y * sin, x * sin + y * cos]);
}
