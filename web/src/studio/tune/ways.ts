/** Tables that are described by one set of keys or by another, which the schema cannot say. */

import { PAR_SHEET } from "../games";
import type { Edit, Step, View } from "../wire";
import { tidy } from "./numbers";
import type { Schema } from "./schema";
import { REELS } from "./starters";
import { dig, type Table, type Value } from "./values";

export interface Way {
  name: string;
  /** The first says that a table is described in this way. */
  keys: string[];
  start: (view: View, path: Step[]) => Table;
}

const WAYS: Way[][] = [
  [
    { name: "Par sheet", keys: ["rtp", "sd", "hit_rate"], start: () => PAR_SHEET },
    { name: "Reels and pay table", keys: ["reels", "pays"], start: () => REELS },
  ],
  [
    { name: "Rectangle", keys: ["at", "size"], start: rectangleRoundLine },
    { name: "Line", keys: ["points", "thickness"], start: lineAlongRectangle },
  ],
];

export function waysOf(schema: Schema): Way[] {
  const has = (key: string): boolean => schema.properties?.[key] !== undefined;
  return WAYS.find((ways) => ways.every(({ keys }) => keys.every(has))) ?? [];
}

export function wayTaken(ways: Way[], written: Value): Way | undefined {
  return ways.findLast(({ keys }) => dig(written, keys.slice(0, 1)) !== undefined) ?? ways[0];
}

export function takeWay(view: View, path: Step[], name: string): Edit[] {
  const ways = WAYS.find((ways) => ways.some((way) => way.name === name)) ?? [];
  const way = ways.find((way) => way.name === name);
  const dropped = ways
    .flatMap((other) => (other === way ? [] : other.keys))
    .filter((key) => dig(view.written, [...path, key]) !== undefined);
  const added = Object.entries(way?.start(view, path) ?? {});
  return [
    ...dropped.map((key): Edit => ({ op: "remove", path: [...path, key] })),
    ...added.map(([key, value]): Edit => ({ op: "set", path: [...path, key], value })),
  ];
}

function rectangleRoundLine(view: View, path: Step[]): Table {
  const wall = view.sketch.walls.find(({ index }) => index === path[1]);
  if (wall?.shape !== "line") return { at: [0, 0], size: [1, 1] };
  const spans = ([0, 1] as const).map((axis) => {
    const along = wall.points.map((point) => point[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    const size = Math.max(most - least, wall.thickness);
    return { at: tidy(Math.max(0, (least + most - size) / 2)), size: tidy(size) };
  });
  return { at: spans.map(({ at }) => at), size: spans.map(({ size }) => size) };
}

function lineAlongRectangle(view: View, path: Step[]): Table {
  const wall = view.sketch.walls.find(({ index }) => index === path[1]);
  const { at, size } = wall?.shape === "rectangle" ? wall : ({ at: [0, 0], size: [1, 1] } as const);
  const [[x, y], [width, height]] = [at, size];
  const points = [0, 1].map((end) =>
    width >= height ? [x + end * width, y + height / 2] : [x + width / 2, y + end * height],
  );
  return { points: points.map((point) => point.map(tidy)) };
}
