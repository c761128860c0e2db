/** Turns presses on the floor into clicks, pans, pinches and the owner's own drags. */

import { distance, minus, plus, type Point, times } from "./geometry";

/** A drag that the floor's owner has taken on. Places are in metres. */
export interface Drag {
  move(at: Point, event: PointerEvent): void;
  drop(): void;
  cancel(): void;
}

/** Places are in pixels within the element. */
export interface Surface {
  locate(event: MouseEvent): Point;
  toMetres(pixel: Point): Point;
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
  grab(pixel: Point, event: PointerEvent): Drag | undefined;
  pick(pixel: Point, event: PointerEvent): void;
}

/** A press that strays less than this is a click. */
export const SLOP_PIXELS = 4;

interface Press {
  start: Point;
  drag: Drag | undefined;
  isClick: boolean;
  hasMoved: boolean;
}

export class Pointers {
  private readonly places = new Map<number, Point>();
  private press: Press | undefined;

  constructor(private readonly surface: Surface) {}

  get isPressed(): boolean {
    return this.places.size > 0;
  }

  down(event: PointerEvent, onlyPans: boolean): void {
    const start = this.surface.locate(event);
    this.cancel();
    this.places.set(event.pointerId, start);
    const isClick = !onlyPans && this.places.size === 1;
    const drag = isClick ? this.surface.grab(start, event) : undefined;
    this.press = { start, drag, isClick, hasMoved: false };
  }

  move(event: PointerEvent): void {
    const { press, places, surface } = this;
    const [before, now] = [places.get(event.pointerId), surface.locate(event)];
    if (!press || !before) return;
    press.hasMoved ||= distance(now, press.start) >= SLOP_PIXELS;
    if (!press.hasMoved) return;
    places.set(event.pointerId, now);
    const other = [...places].find(([id]) => id !== event.pointerId)?.[1];
    if (press.drag) {
      press.drag.move(surface.toMetres(now), event);
    } else if (other) {
      surface.pan(times(minus(now, before), 0.5));
      const spread = distance(now, other) / Math.max(1, distance(before, other));
      surface.zoom(spread, times(plus(now, other), 0.5));
    } else {
      surface.pan(minus(now, before));
    }
  }

  up(event: PointerEvent): void {
    const { press } = this;
    if (!this.places.delete(event.pointerId) || this.isPressed || !press) return;
    if (event.type === "pointercancel") return this.cancel();
    this.press = undefined;
    if (press.hasMoved) press.drag?.drop();
    else if (press.isClick) this.surface.pick(press.start, event);
  }

  /** Gives up the press that is under way. */
  cancel(): void {
    this.press?.drag?.cancel();
    this.press = undefined;
  }
}
