/** The keyboard. */

import { ZOOM_STEP } from "../floor/camera";
import { plus, type Point, times } from "../floor/geometry";
import type { View } from "../wire";
import { gridFor } from "./gestures";
import type { Model } from "./model";
import { onFloor } from "./moves";
import { tell } from "./tell";
import { allEntries } from "./things";

export const HELP: [keys: string, does: string][] = [
  ["Drag the floor, or Space + drag", "Pan"],
  ["Wheel, pinch, + and −", "Zoom"],
  ["0", "Fit to the window"],
  ["Shift + click", "Add to the selection"],
  ["Shift + drag", "Select an area"],
  ["Ctrl + A", "Select everything"],
  ["Arrows", "Move a tile; five with Shift"],
  ["Hold Alt", "Move without snapping"],
  ["R, Shift + R", "Turn right, or left"],
  ["Ctrl + D", "Duplicate"],
  ["Ctrl + C, X, V", "Copy, cut, paste"],
  ["Delete", "Remove"],
  ["Ctrl + Z, Ctrl + Shift + Z", "Undo, redo"],
  ["Enter", "Place the item in hand; with Shift, keep it"],
  ["Backspace or Ctrl + Z in a wall line", "Take back a corner"],
  ["Double-click a wall line", "Give it another point"],
  ["Escape", "Let go, or select nothing"],
];

const ARROWS: Partial<Record<string, Point>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const LONG_STRIDE = 5;
const PAN_PIXELS = 60;

export interface Desk {
  model: Model;
  view: View;
  /** Whether edits are queueing up, so that a held key should add no more. */
  isBehind: boolean;
  /** Where the pointer is, if it is over the floor. */
  pointer: Point | null;
  /** The middle of what is in view. */
  middle: Point;
  pan(by: Point): void;
  zoom(factor: number): void;
  /** Keeps a place in view. */
  follow(at: Point): void;
}

/** Counts presses, so that one held arrow is one step of undo. */
let presses = 0;

/** Whether the key meant something. */
export function press(event: KeyboardEvent, desk: Desk): boolean {
  const key = event.key.toLowerCase();
  const arrow = ARROWS[key];
  const action =
    event.ctrlKey || event.metaKey
      ? shortcuts(desk)[key]
      : arrow
        ? () => stride(arrow, event, desk)
        : plainKeys(event, desk)[key];
  if (!event.repeat) presses++;
  if (!(event.repeat && desk.isBehind)) action?.();
  return action !== undefined;
}

type Actions = Partial<Record<string, () => void>>;

const remove = (): void => tell({ type: "do", command: { type: "remove" } });

function shortcuts({ view, pointer }: Desk): Actions {
  const copy = (): void => tell({ type: "copy" });
  const always: Actions = {
    a: () => tell({ type: "select", entries: allEntries(view) }),
    d: () => tell({ type: "do", command: { type: "duplicate" } }),
    v: () => tell({ type: "paste", near: pointer }),
    x: () => [copy, remove].forEach((step) => step()),
  };
  // Highlighted text, such as a fault's, is the browser's to copy.
  return getSelection()?.toString() ? always : { ...always, c: copy };
}

function plainKeys({ shiftKey }: KeyboardEvent, { model, zoom, middle, view }: Desk): Actions {
  const { tool, aim, proposal } = model;
  // With something in hand, the selection is not what the user is looking at.
  const erase = "points" in tool ? () => tell({ type: "unmark" }) : remove;
  return {
    delete: erase,
    backspace: erase,
    r: () => tell({ type: "turn", quarters: shiftKey ? 3 : 1 }),
    "+": () => zoom(ZOOM_STEP),
    "=": () => zoom(ZOOM_STEP),
    "-": () => zoom(1 / ZOOM_STEP),
    "0": () => tell({ type: "look", camera: null }),
    enter: () => {
      if (!aim) tell({ type: "aim", aim: { at: middle, grid: view.sketch.tile } });
      tell({ type: "mark", keepsTool: shiftKey });
    },
    escape: () => {
      if (tool.type !== "select") tell({ type: "take", tool: { type: "select" } });
      else if (!proposal) tell({ type: "select", entries: [] });
    },
  };
}

/** An arrow moves what is in hand, or else the selection, or else the view. */
function stride(direction: Point, event: KeyboardEvent, desk: Desk): void {
  const { model, view } = desk;
  const grid = gridFor(model, view.sketch, event);
  const strides = event.shiftKey ? LONG_STRIDE : 1;
  const by = times(direction, grid * strides);
  const { plan } = model.tracing;
  if (model.tool.type === "place" || model.tool.type === "measure") {
    const at = onFloor(plus(model.aim?.at ?? desk.middle, by), view.sketch.size);
    tell({ type: "aim", aim: { at, grid } });
    desk.follow(at);
  } else if (model.tool.type === "move-plan" && plan) {
    tell({ type: "tracing", message: { type: "adjust", to: { at: plus(plan.at, by) } } });
  } else if (model.selection.length > 0 || model.waiting) {
    tell({ type: "do", command: { type: "move", by }, gesture: `nudge ${presses}` });
  } else {
    desk.pan(times(direction, -PAN_PIXELS * strides));
  }
}
