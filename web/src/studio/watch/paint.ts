/** Paints the crowd, and marks whoever or whatever is being inspected. */

import { type Box, grown, holds, type Point } from "../floor/geometry";
import type { Brush } from "../floor/picture";
import { unitBox } from "../floor/units";
import type { Cast, Selection } from "../wire";
import type { Person } from "./crowd";

/** On a big floor people are drawn larger than life, though seated neighbours should stay apart. */
const LEGIBLE_RADIUS_PIXELS = 3;
const LEAST_RADIUS_PIXELS = 1.5;
const SEAT_SPACING = 0.8;

export function radiusOf(cast: Cast, scale: number): number {
  const legible = Math.min(LEGIBLE_RADIUS_PIXELS / scale, SEAT_SPACING / 2);
  return Math.max(cast.bodyRadius, legible, LEAST_RADIUS_PIXELS / scale);
}

/** Walkers have a rim. Everyone of a profile is one path, which keeps thousands quick. */
export function paintCrowd(brush: Brush, cast: Cast, people: Person[]): void {
  const { context, scale, palette } = brush;
  const radius = radiusOf(cast, scale);
  const near = grown(brush.visible, 2 * radius);
  const bodies = cast.profiles.map(() => new Path2D());
  const rims = new Path2D();
  for (const { at, profile, isSeated } of people) {
    const body = bodies[profile];
    if (!body || !holds(near, at)) continue;
    traceDisc(body, at, radius);
    if (!isSeated) traceDisc(rims, at, radius + 1.2 / scale);
  }
  context.fillStyle = palette.text;
  context.fill(rims);
  bodies.forEach((path, profile) => {
    context.fillStyle = palette.series(profile);
    context.fill(path);
  });
}

export function paintSelection(
  brush: Brush,
  cast: Cast,
  people: Person[],
  selection: Selection,
): void {
  const { context, scale, palette } = brush;
  const box = boxOf(selection, cast, people, scale);
  if (!box) return;
  const { at, size } = grown(box, 4 / scale);
  context.beginPath();
  context.roundRect(...at, ...size, selection.type === "customer" ? size[0] / 2 : 4 / scale);
  context.strokeStyle = palette.surface;
  context.lineWidth = 4.5 / scale;
  context.stroke();
  context.strokeStyle = palette.text;
  context.lineWidth = 2 / scale;
  context.stroke();
}

/** Nothing, for a customer who has gone home. */
export function boxOf(
  selection: Selection,
  cast: Cast,
  people: Person[],
  scale: number,
): Box | undefined {
  if (selection.type === "unit") return unitBox(cast.sketch, selection.index);
  const person = people.find(({ number }) => number === selection.number);
  return person && grown({ at: person.at, size: [0, 0] }, radiusOf(cast, scale));
}

function traceDisc(path: Path2D, [x, y]: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}
