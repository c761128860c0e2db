/** The walls, doors and units of a scenario: as the file lists them, and as they are drawn. */

import { doorBox } from "../floor/doors";
import {
  type Box,
  boxAround,
  cornersOf,
  distanceToSegment,
  grown,
  holds,
  type Point,
} from "../floor/geometry";
import { rowBox, unitsOf } from "../floor/units";
import type { Bank, Door, JsonValue, Sketch, View, Wall } from "../wire";

export const LISTS = ["walls", "doors", "units"] as const;
export type List = (typeof LISTS)[number];

/** One entry of a list. It may be too faulty to draw. */
export interface Entry {
  list: List;
  index: number;
  id: string | null;
}

export type Thing =
  | (Wall & { list: "walls" })
  | (Door & { list: "doors"; shape: "door" })
  | (Bank & { list: "units"; shape: "bank" });

export type Line = Extract<Thing, { shape: "line" }>;
export type Units = Extract<Thing, { shape: "bank" }>;

export type Table = Record<string, JsonValue>;

export function asTable(value: JsonValue | undefined): Table {
  return value instanceof Object && !Array.isArray(value) ? value : {};
}

export function written(view: View, list: List): JsonValue[] {
  const entries = asTable(view.written)[list];
  return Array.isArray(entries) ? entries : [];
}

export function gamesOf(view: View): Table {
  return asTable(asTable(view.written).games);
}

export function entriesOf(view: View, list: List): Entry[] {
  return written(view, list).map((keys, index) => {
    const { id } = asTable(keys);
    return { list, index, id: typeof id === "string" ? id : null };
  });
}

export function allEntries(view: View): Entry[] {
  return LISTS.flatMap((list) => entriesOf(view, list));
}

export function keyOf({ list, index }: Pick<Entry, "list" | "index">): string {
  return `${list}/${index}`;
}

/** The entries that have one of these keys. */
export function entriesAt(view: View, keys: string[]): Entry[] {
  const wanted = new Set(keys);
  return allEntries(view).filter((entry) => wanted.has(keyOf(entry)));
}

/** Gives a way to find entries of an earlier view, which may since have moved in their lists. */
export function finder(view: View): (entry: Entry) => Entry | undefined {
  const entries = allEntries(view);
  const byPlace = new Map(entries.map((entry) => [keyOf(entry), entry]));
  const byId = new Map(entries.map((entry) => [`${entry.list}/${entry.id}`, entry]));
  return (entry) => {
    const there = byPlace.get(keyOf(entry));
    if (there?.id === entry.id) return there;
    return entry.id === null ? undefined : byId.get(`${entry.list}/${entry.id}`);
  };
}

/** In the order in which they are painted. */
export function thingsOf({ walls, doors, banks }: Sketch): Thing[] {
  return [
    ...walls.map((wall) => ({ ...wall, list: "walls" }) as const),
    ...doors.map((door) => ({ ...door, list: "doors", shape: "door" }) as const),
    ...banks.map((bank) => ({ ...bank, list: "units", shape: "bank" }) as const),
  ];
}

/** Those of the entries that are drawn. */
export function drawn(sketch: Sketch, entries: Entry[]): Thing[] {
  const keys = new Set(entries.map(keyOf));
  return thingsOf(sketch).filter((thing) => keys.has(keyOf(thing)));
}

/** The same floor with only these things on it. */
export function sketchOf(floor: Sketch, things: Thing[]): Sketch {
  return {
    ...floor,
    walls: things.filter((thing) => thing.list === "walls"),
    doors: things.filter((thing) => thing.list === "doors"),
    banks: things.filter((thing) => thing.list === "units"),
  };
}

/** The box around the points that must be on the floor. A door's is only its centre. */
export function extentOf(things: Thing[]): Box {
  return boxAround(
    things.flatMap((thing) => {
      if (thing.shape === "line") return thing.points;
      if (thing.shape === "door") return [thing.at];
      return cornersOf(thing.shape === "bank" ? rowBox(thing) : thing);
    }),
  );
}

export function stretchesOf({ points }: Line): [Point, Point][] {
  return points.slice(1).map((point, index) => [points[index] ?? point, point]);
}

/** A box for each unit or straight stretch. */
export function partsOf(thing: Thing, floor: Point): Box[] {
  switch (thing.shape) {
    case "rectangle":
      return [thing];
    case "line":
      return stretchesOf(thing).map((ends) => grown(boxAround(ends), thing.thickness / 2));
    case "door":
      return [doorBox(thing, floor)];
    case "bank":
      return unitsOf(thing);
  }
}

/** The box around all that is drawn of a thing, but for seats. */
export function outlineOf(thing: Thing, floor: Point): Box {
  if (thing.shape === "door") return doorBox(thing, floor);
  return grown(extentOf([thing]), thing.shape === "line" ? thing.thickness / 2 : 0);
}

/** The topmost thing at a place, or failing that one within `reach` of it. */
export function thingAt(sketch: Sketch, at: Point, reach: number): Thing | undefined {
  const near = thingsOf(sketch).filter((thing) =>
    holds(grown(outlineOf(thing, sketch.size), reach), at),
  );
  const within = (margin: number): Thing | undefined =>
    near.findLast((thing) =>
      thing.shape === "line"
        ? stretchesOf(thing).some(
            (ends) => distanceToSegment(at, ...ends) <= thing.thickness / 2 + margin,
          )
        : partsOf(thing, sketch.size).some((part) => holds(grown(part, margin), at)),
    );
  return within(0) ?? within(reach);
}
