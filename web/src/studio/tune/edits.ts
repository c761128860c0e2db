/** The changes that forms make, with whatever else must change to keep the scenario sound. */

import type { Change } from "../document/model";
import { BODY_RADIUS, followingEdge } from "../floor/doors";
import type { Edit, JsonValue, Step, View } from "../wire";
import { type CurveChange, reshaped } from "./curve/terms";
import { reworded, type Rewording } from "./hours";
import { tidy } from "./numbers";
import { propertiesOf, type Schema, variant } from "./schema";
import { firstValue, newEntry, nextEntry, nextName } from "./starters";
import {
  dig,
  freeName,
  isAt,
  isSame,
  isTable,
  stepsOf,
  type Table,
  textOf,
  valueAt,
} from "./values";
import { takeWay } from "./ways";

export type FormIntent = { path: Step[] } & (
  | { type: "set"; value: JsonValue }
  | { type: "remove" }
  /** Gives a value to a key that has had none. */
  | { type: "start"; schema: Schema }
  /** Adds an entry to a list or a map. */
  | { type: "extend"; schema: Schema }
  /** Adds an entry to a map, under this name or the next that is free. */
  | { type: "add"; name: string; value: JsonValue }
  | { type: "duplicate"; schema: Schema }
  | { type: "swap"; one: number; other: number }
  /** Renames a map's entry. It goes by position, since an earlier renaming may be on its way. */
  | { type: "rename"; index: number; how: Rewording }
  | { type: "reword"; how: Rewording }
  | { type: "reshape"; how: CurveChange }
  /** Turns a game into another kind, keeping the keys that both kinds have. */
  | { type: "retag"; schema: Schema; tag: string }
  | { type: "take-way"; name: string }
);

const DRAWN = ["walls", "doors", "units"];
const PLACING = ["at", "size", "points", "thickness", "width", "facing", "repeat", "game"];

export function isDrawn(section: Step | undefined): boolean {
  return DRAWN.includes(String(section));
}

/** Whether the value at `path` has a say in where a wall, door or unit stands. */
export function isPlacing(path: Step[]): boolean {
  return isDrawn(path[0]) && PLACING.includes(String(path[2]));
}

export function isOpeningHours(path: Step[]): boolean {
  return path.length === 3 && path[0] === "units" && path[2] === "open";
}

export const editing = (intent: FormIntent): Change => ({
  intent,
  mustFit: isPlacing(intent.path),
});
export const set = (path: Step[], value: JsonValue): Change =>
  editing({ type: "set", path, value });
export const remove = (path: Step[]): Change => editing({ type: "remove", path });

const setting = (path: Step[], value: JsonValue): Edit => ({ op: "set", path, value });
const removing = (path: Step[]): Edit => ({ op: "remove", path });

export function editsOfForm(intent: FormIntent, view: View): Edit[] {
  const { path } = intent;
  switch (intent.type) {
    case "set":
      return [setting(path, intent.value), ...doorsFollowing(view, path, intent.value)];
    case "remove":
      return removal(view, path);
    case "start":
      return [setting(path, firstValue(view, path, intent.schema))];
    case "extend":
      return extension(view, path, intent.schema);
    case "add":
      return [setting([...path, freeName(intent.name, entriesAt(view, path))], intent.value)];
    case "duplicate": {
      const written = dig(view.written, path);
      const inherited = inheritedByName(view, path, intent.schema);
      const value = { ...(isTable(written) ? written : {}), ...inherited };
      const name = String(path.at(-1));
      return editsOfForm({ type: "add", path: path.slice(0, -1), name, value }, view);
    }
    case "swap": {
      const copy = (from: number, to: number): Edit =>
        setting([...path, to], valueAt(view, [...path, from]) ?? null);
      return [copy(intent.one, intent.other), copy(intent.other, intent.one)];
    }
    case "rename": {
      const old = String(entriesAt(view, path)[intent.index]);
      const [entry, to] = [[...path, old], reworded(old, intent.how)];
      const renamed = to === old ? [] : [...prizesFor(view, entry), entry];
      return renamed.map((path) => ({ op: "rename", path, to }));
    }
    case "reword":
      return [setting(path, reworded(textOf(valueAt(view, path)), intent.how))];
    case "reshape":
      return [setting(path, reshaped(valueAt(view, path), intent.how, view))];
    case "retag":
      return retagging(view, path, intent.schema, intent.tag);
    case "take-way":
      return takeWay(view, path, intent.name);
  }
}

/** If `path` is a side of the floor, the doors in its far edge go with it, and so stay doors. */
function doorsFollowing(view: View, path: Step[], side: JsonValue): Edit[] {
  const old = valueAt(view, path);
  if (!isAt(path.slice(0, -1), ["floor", "size"])) return [];
  if (typeof old !== "number" || typeof side !== "number" || side <= 2 * BODY_RADIUS) return [];
  return stepsOf(valueAt(view, ["doors"])).flatMap((index) => {
    const place = ["doors", index, "at", ...path.slice(-1)];
    const at = Number(valueAt(view, place));
    const next = followingEdge(at, old, side) ?? at;
    return Object.is(next, at) ? [] : setting(place, tidy(next));
  });
}

function removal(view: View, path: Step[]): Edit[] {
  if (valueAt(view, path) === undefined) return [];
  const holder = path.slice(0, -1);
  // An empty list would close the unit for good. With no list it is always open.
  if (isOpeningHours(holder) && stepsOf(valueAt(view, holder)).length === 1) {
    return [removing(holder)];
  }
  const units = unitsOfGame(view, path).map((index) => ["units", index]);
  const symbols = payLines(view, holder).map((line) => [...line, ...path.slice(-1)]);
  return [...units.reverse(), ...symbols, path].map(removing);
}

function extension(view: View, path: Step[], schema: Schema): Edit[] {
  const value = nextEntry(view, path, schema);
  if (!schema.items) return [setting([...path, nextName(view, path, schema)], value)];
  return [
    { op: "append", path, value },
    ...payLines(view, path).map((line): Edit => ({ op: "append", path: line, value: "*" })),
  ];
}

function retagging(view: View, path: Step[], schema: Schema, tag: string): Edit[] {
  const fresh = newEntry(schema, tag);
  const known = propertiesOf(variant(schema, fresh)).map(([key]): Step => key);
  const written = stepsOf(dig(view.written, path));
  const dropped = written.filter((key) => !known.includes(key));
  const added = Object.entries(fresh).filter(
    ([key]) => key === schema["x-tag"] || !written.includes(key),
  );
  return [
    ...dropped.map((key) => removing([...path, key])),
    ...added.map(([key, value]) => setting([...path, key], value)),
  ];
}

/** A list's or a map's entries, in the file's order. An empty `[profiles]` has the built-in ones. */
export function entriesAt(view: View, path: Step[]): Step[] {
  const order = view.keyOrders.find((table) => isAt(table.path, path));
  const entries = order?.keys ?? stepsOf(valueAt(view, path));
  return entries.length > 0 || path.length > 1 ? entries : stepsOf(dig(view.filled, path));
}

/** The positions in `[[units]]` that offer the game at `path`. */
function unitsOfGame(view: View, path: Step[]): Step[] {
  if (path.length !== 2 || path[0] !== "games") return [];
  const units = valueAt(view, ["units"]);
  return stepsOf(units).filter((index) => dig(units, [index, "game"]) === path[1]);
}

/** If `path` is a custom game's outcome, the prizes that its bets pay on it. */
function prizesFor(view: View, path: Step[]): Step[][] {
  if (path.length !== 4 || path[2] !== "outcomes") return [];
  const bets = [...path.slice(0, 2), "bets"];
  const prizes = stepsOf(valueAt(view, bets)).map((bet) => [...bets, bet, ...path.slice(-1)]);
  return prizes.filter((prize) => valueAt(view, prize) !== undefined);
}

/** If `path` is a slot's reels, the lines of its pay table, which have a place for each reel. */
function payLines(view: View, path: Step[]): Step[][] {
  if (path.length !== 3 || path[2] !== "reels") return [];
  const pays = path.with(-1, "pays");
  return stepsOf(valueAt(view, pays)).map((index) => [...pays, index, "line"]);
}

/** What a built-in profile has through its name alone, and would lose under another. */
function inheritedByName(view: View, path: Step[], schema: Schema): Table {
  const inherited = propertiesOf(schema).flatMap(([key, part]) => {
    const value = dig(view.filled, [...path, key]);
    const isWritten = dig(view.written, [...path, key]) !== undefined;
    return value === undefined || isWritten || isSame(value, part.default) ? [] : [[key, value]];
  });
  return Object.fromEntries(inherited) as Table;
}
