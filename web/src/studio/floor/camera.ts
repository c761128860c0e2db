/** Which part of the floor is in view. */

import { type Box, centreOf, clamp, minus, plus, type Point, times } from "./geometry";

export interface Camera {
  /** Pixels per metre. */
  scale: number;
  /** Where the floor's top-left corner is in the element, in pixels. */
  origin: Point;
}

/** One press of a zoom button or key. */
export const ZOOM_STEP = 1.4;

const LEAST_SCALE = 0.1;
const MOST_SCALE = 400;
const MARGIN_PIXELS = 44;

export function toMetres({ scale, origin }: Camera, pixel: Point): Point {
  return times(minus(pixel, origin), 1 / scale);
}

export function inView(camera: Camera, pixels: Point): Box {
  return { at: toMetres(camera, [0, 0]), size: times(pixels, 1 / camera.scale) };
}

/** Centres a box in the window, as large as fits but no larger than `most`. */
export function framing(box: Box, pixels: Point, most = MOST_SCALE): Camera {
  const room = (axis: 0 | 1): number => (pixels[axis] - 2 * MARGIN_PIXELS) / box.size[axis];
  const scale = clamp(Math.min(room(0), room(1)) || 0, LEAST_SCALE, most);
  return { scale, origin: minus(times(pixels, 0.5), times(centreOf(box), scale)) };
}

export function panned({ scale, origin }: Camera, by: Point): Camera {
  return { scale, origin: plus(origin, by) };
}

/** What is under the pixel `about` stays there. */
export function zoomed(camera: Camera, factor: number, about: Point): Camera {
  const scale = clamp(camera.scale * factor, LEAST_SCALE, MOST_SCALE);
  return { scale, origin: minus(about, times(toMetres(camera, about), scale)) };
}

/** The first of 1, 2, 5, 10, 20… that is no less than `least`. Tenths and so on count too. */
export function roundLength(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((digit) => digit * decade >= least) ?? 10);
}
