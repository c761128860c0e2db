/** Paints a sketch. The context is in metres, and whatever is out of view is left out. */

import type { Palette } from "../../ui/palette";
import { isMachine } from "../games";
import type { Bank, Door, Sketch, Wall } from "../wire";
import { roundLength } from "./camera";
import { DOOR_DEPTH, doorBox, inward, isLift } from "./doors";
import { type Box, centreOf, clamp, grown, meets, plus, type Point } from "./geometry";
import { boxInRow, isTurned, placeInRow, rowBox, unitsOf } from "./units";

export interface Brush {
  context: CanvasRenderingContext2D;
  /** Pixels per metre. */
  scale: number;
  visible: Box;
  palette: Palette;
}

export type Tint = (unit: number) => string | undefined;

/** Muted, so that customers and heat maps stand out. */
const INKS = {
  light: { wall: "#596268", slot: "#d9e2ec", table: "#cde5d8", edge: "#6b7a85", seat: "#c5cbcf" },
  dark: { wall: "#79848b", slot: "#324252", table: "#25493d", edge: "#7f909c", seat: "#454f55" },
};

const SEAT_RADIUS = 0.19;
/** How far seats reach out from their unit. */
const SEAT_REACH = 1;
const LEAST_TILE_PIXELS = 14;
/** A unit narrower than this is a plain patch, with no seats or facing. */
const DETAIL_PIXELS = 5;
const LABEL_PIXELS = 11;
/** Text is squeezed to this share of its width before it is cut short. */
const NARROWEST_TEXT = 0.75;

export function paintGround({ context, scale, visible, palette }: Brush, sketch: Sketch): void {
  const ground = edgeOf(sketch, 0);
  context.fillStyle = palette.surface;
  context.fill(ground);
  // Tiles too small to see give way to lines a round number of metres apart.
  const least = LEAST_TILE_PIXELS / scale;
  const spacing = sketch.tile >= least ? sketch.tile : roundLength(least);
  context.save();
  if (sketch.outline) context.clip(ground);
  context.fillStyle = palette.line;
  context.globalAlpha = 0.5;
  for (const axis of [0, 1] as const) {
    const end = Math.min(sketch.size[axis], visible.at[axis] + visible.size[axis]);
    const first = Math.max(1, Math.ceil(visible.at[axis] / spacing));
    for (let line = first; line * spacing < end; line++) {
      // The origin is on a whole pixel, so this keeps each line sharp.
      const place = Math.round(line * spacing * scale) / scale;
      if (axis === 0) context.fillRect(place, 0, 1 / scale, sketch.size[1]);
      else context.fillRect(0, place, sketch.size[0], 1 / scale);
    }
  }
  context.restore();
}

/** The floor's outline, or else its rectangle with a margin. */
function edgeOf(sketch: Sketch, margin: number): Path2D {
  const path = new Path2D();
  const { at, size } = grown({ at: [0, 0], size: sketch.size }, margin);
  if (sketch.outline) for (const corner of sketch.outline) path.lineTo(...corner);
  else path.rect(...at, ...size);
  path.closePath();
  return path;
}

export function paintThings(brush: Brush, sketch: Sketch, tint?: Tint): void {
  const { context, scale, palette } = brush;
  const edge = Math.max(2 / scale, 0.1);
  context.strokeStyle = INKS[palette.theme].wall;
  context.lineWidth = edge;
  context.stroke(edgeOf(sketch, edge / 2));
  paintContents(brush, sketch, tint);
}

/** The walls, doors and units alone. */
export function paintContents(brush: Brush, sketch: Sketch, tint?: Tint): void {
  for (const wall of sketch.walls) paintWall(brush, wall);
  for (const door of sketch.doors) {
    if (door.inward) paintSlantedDoor(brush, door, door.inward);
    else if (isLift(door.at, sketch.size)) paintLift(brush, door);
    else paintDoor(brush, door, sketch.size);
  }
  const near = grown(brush.visible, SEAT_REACH);
  let first = 0;
  for (const bank of sketch.banks) {
    const paint = isTurned(bank) ? paintTurnedBank : paintBank;
    if (meets(rowBox(bank), near)) paint(brush, bank, near, (place) => tint?.(first + place));
    first += bank.count;
  }
}

function paintWall(brush: Brush, wall: Wall): void {
  const { context, scale, palette } = brush;
  context.fillStyle = context.strokeStyle = INKS[palette.theme].wall;
  if (wall.shape === "rectangle") {
    context.fillRect(...wall.at, ...wall.size);
    if (wall.id) labelBox(brush, wall.id, wall, palette.theme === "dark" ? "#000" : "#fff");
    return;
  }
  context.beginPath();
  for (const point of wall.points) context.lineTo(...point);
  context.lineWidth = Math.max(wall.thickness, 1.5 / scale);
  context.lineJoin = "round";
  context.stroke();
}

function paintLift(brush: Brush, { id, at, width }: Door): void {
  const { context, scale, palette } = brush;
  context.beginPath();
  context.arc(...at, width / 2, 0, 2 * Math.PI);
  context.strokeStyle = palette.accent;
  context.lineWidth = 2.5 / scale;
  context.stroke();
  write(brush, id, at, palette.accent, { room: width * scale - 6 });
}

function paintDoor(brush: Brush, door: Door, floor: Point): void {
  const { context, scale, palette } = brush;
  const { at, size } = grown(doorBox(door, floor), 1 / scale);
  context.fillStyle = palette.accent;
  context.fillRect(...at, ...size);

  const [x, y] = inward(door.at, floor);
  const place = (deep: number, across: number): Point => {
    const inside = DOOR_DEPTH / 2 + deep / scale;
    return plus(door.at, [x * inside + (y * across) / scale, y * inside + (x * across) / scale]);
  };
  context.beginPath();
  for (const corner of [place(3, -5), place(9, 0), place(3, 5)]) context.lineTo(...corner);
  context.fill();
  const outside = place(-DOOR_DEPTH * scale - LABEL_PIXELS, 0);
  write(brush, door.id, outside, palette.accent, { isUpright: x !== 0 });
}

function paintSlantedDoor(brush: Brush, { id, at, width }: Door, [x, y]: Point): void {
  const { context, scale, palette } = brush;
  context.beginPath();
  for (const side of [-0.5, 0.5])
    context.lineTo(...plus(at, [-y * side * width, x * side * width]));
  context.strokeStyle = palette.accent;
  context.lineWidth = DOOR_DEPTH + 2 / scale;
  context.stroke();
  const out = DOOR_DEPTH + (2 * LABEL_PIXELS) / scale;
  write(brush, id, plus(at, [-x * out, -y * out]), palette.accent, {});
}

/** Each unit is painted as if it stood alone and upright, on a canvas that is turned. */
function paintTurnedBank(brush: Brush, bank: Bank, near: Box, tint: Tint): void {
  const { context } = brush;
  for (let place = 0; place < bank.count; place++) {
    if (!meets(boxInRow(bank, place), near)) continue;
    const { angle, ...box } = placeInRow(bank, place);
    const [x, y] = centreOf(box);
    const id = bank.step ? "" : bank.id;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.translate(-x, -y);
    const alone = { ...bank, ...box, id, step: null, count: 1, angle: 0, turn: 0 };
    paintBank(brush, alone, box, () => tint(place));
    context.restore();
  }
}

function paintBank(brush: Brush, bank: Bank, near: Box, tint: Tint): void {
  const { context, scale, palette } = brush;
  const inks = INKS[palette.theme];
  const fill = isMachine(bank.kind) ? inks.slot : bank.kind ? inks.table : palette.sunken;
  const narrowest = Math.min(...bank.size);
  const isDetailed = narrowest * scale >= DETAIL_PIXELS;
  const rounding = narrowest * (isMachine(bank.kind) ? 0.08 : 0.22);
  const [bodies, fronts, seats] = [new Path2D(), new Path2D(), new Path2D()];
  const tinted: [Box, string][] = [];

  for (let place = 0; place < bank.count; place++) {
    const box = boxInRow(bank, place);
    if (!meets(box, near)) continue;
    const colour = tint(place);
    if (colour) tinted.push([box, colour]);
    if (!isDetailed) continue;
    if (rounding * scale < 2) bodies.rect(...box.at, ...box.size);
    else bodies.roundRect(...box.at, ...box.size, rounding);
    const front = frontOf(box, bank.facing, rounding, Math.min(0.1, narrowest / 8));
    fronts.rect(...front.at, ...front.size);
    for (const offset of bank.seats) traceSeat(seats, plus(box.at, offset), scale);
  }
  if (!isDetailed) traceRow(bodies, bank);

  context.fillStyle = inks.seat;
  context.fill(seats);
  context.fillStyle = fill;
  context.fill(bodies);
  for (const [{ at, size }, colour] of tinted) {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(...at, ...size, isDetailed ? rounding : 0);
    context.fill();
  }
  context.fillStyle = context.strokeStyle = inks.edge;
  context.lineWidth = (isDetailed ? 1 : 0.5) / scale;
  context.stroke(bodies);
  context.fill(fronts);
  if (isDetailed && tinted.length === 0) labelBank(brush, bank, fill);
}

function traceSeat(path: Path2D, [x, y]: Point, scale: number): void {
  // At two pixels across, a square looks the same as a disc and costs far less.
  if (SEAT_RADIUS * scale < 1.5) {
    path.rect(x - SEAT_RADIUS, y - SEAT_RADIUS, 2 * SEAT_RADIUS, 2 * SEAT_RADIUS);
  } else {
    path.moveTo(x + SEAT_RADIUS, y);
    path.arc(x, y, SEAT_RADIUS, 0, 2 * Math.PI);
  }
}

/** Whether a bank's units touch in a straight row, and so look like one block. */
function isSolid({ step, size, count }: Bank): boolean {
  if (!step || count === 1) return true;
  const touches = (axis: 0 | 1): boolean => Math.abs(step[axis]) <= size[axis] + 0.01;
  return (step[0] === 0 || step[1] === 0) && touches(0) && touches(1);
}

function blocksOf(bank: Bank): Box[] {
  return isSolid(bank) ? [rowBox(bank)] : unitsOf(bank);
}

function traceRow(path: Path2D, bank: Bank): void {
  for (const { at, size } of blocksOf(bank)) path.rect(...at, ...size);
}

/** A strip along the side that people sit at. */
function frontOf({ at, size }: Box, facing: Bank["facing"], inset: number, depth: number): Box {
  const [[x, y], [width, height]] = [at, size];
  if (facing === "north" || facing === "south") {
    const top = facing === "north" ? y : y + height - depth;
    return { at: [x + inset, top], size: [width - 2 * inset, depth] };
  }
  const left = facing === "west" ? x : x + width - depth;
  return { at: [left, y + inset], size: [depth, height - 2 * inset] };
}

function labelBank(brush: Brush, bank: Bank, halo: string): void {
  if (Math.min(...bank.size) * brush.scale < LABEL_PIXELS + 3) return;
  const blocks = blocksOf(bank);
  for (const [place, box] of blocks.entries()) {
    const id = blocks.length > 1 ? `${bank.id}-${place + 1}` : bank.id;
    labelBox(brush, id, box, brush.palette.text, halo);
  }
}

/** Writes along a box's longer side, if there is room. */
function labelBox(brush: Brush, text: string, box: Box, colour: string, halo?: string): void {
  const [width, height] = box.size;
  if (Math.min(width, height) * brush.scale < LABEL_PIXELS || !meets(box, brush.visible)) return;
  const room = Math.max(width, height) * brush.scale - 6;
  write(brush, text, centreOf(box), colour, { room, halo, isUpright: height > width });
}

interface Lettering {
  /** In pixels. Longer text is cut short. */
  room?: number;
  halo?: string;
  isUpright?: boolean;
}

/** Text of one size on the screen, whatever the zoom. */
export function write(brush: Brush, text: string, at: Point, colour: string, how: Lettering): void {
  const { context, scale } = brush;
  const { room = 240, halo, isUpright } = how;
  context.save();
  context.translate(...at);
  context.scale(1 / scale, 1 / scale);
  if (isUpright) context.rotate(-Math.PI / 2);
  context.font = `500 ${LABEL_PIXELS}px Inter, system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const share = clamp(room / (NARROWEST_TEXT * context.measureText(text).width), 0, 1);
  const letters = Math.floor(text.length * share);
  const shown = letters === text.length ? text : letters > 5 && `${text.slice(0, letters - 2)}…`;
  if (shown && halo) {
    const width = Math.min(room, context.measureText(shown).width);
    context.fillStyle = halo;
    context.fillRect(-width / 2 - 3, -LABEL_PIXELS / 2 - 0.5, width + 6, LABEL_PIXELS + 1);
  }
  context.fillStyle = colour;
  if (shown) context.fillText(shown, 0, 0.5, room);
  context.restore();
}
