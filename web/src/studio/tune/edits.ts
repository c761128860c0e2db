/** The changes that forms make, with whatever else must change to keep the scenario sound. */

import type { Change } from "../document/model";
import type { Edit, JsonValue, Step, View } from "../wire";
import { propertiesOf, type Schema, variant } from "./schema";
import { newEntry, nextEntry, nextName } from "./starters";
import { dig, isAt, isSame, isTable, stepsOf, type Table, valueAt } from "./values";

const DRAWN = ["walls", "doors", "units"];
const PLACING = ["at", "size", "points", "thickness", "width", "facing", "repeat", "game"];

export function isDrawn(section: Step | undefined): boolean {
  return DRAWN.includes(String(section));
}

/** Whether the value at `path` has a say in where a wall, door or unit stands. */
export function isPlacing(path: Step[]): boolean {
  return isDrawn(path[0]) && PLACING.includes(String(path[2]));
}

export function editing(path: Step[], edits: (view: View) => Edit[]): Change {
  return { edits, mustFit: isPlacing(path) };
}

/** Sets a value that depends on the scenario as it is when the change's turn comes. */
export function amend(path: Step[], value: (view: View) => JsonValue): Change {
  return editing(path, (view) => [{ op: "set", path, value: value(view) }]);
}

export function set(path: Step[], value: JsonValue): Change {
  return amend(path, () => value);
}

export function remove(path: Step[]): Change {
  return editing(path, (view) => {
    if (valueAt(view, path) === undefined) return [];
    const units = unitsOfGame(view, path).reverse();
    return [
      ...units.map((index): Edit => ({ op: "remove", path: ["units", index] })),
      ...payLines(view, path.slice(0, -1)).map((line): Edit => {
        return { op: "remove", path: [...line, ...path.slice(-1)] };
      }),
      { op: "remove", path },
    ];
  });
}

/** Adds an entry to a list or a map. */
export function extend(path: Step[], schema: Schema): Change {
  return editing(path, (view) => {
    const value = nextEntry(view, path, schema);
    if (!schema.items) return [{ op: "set", path: [...path, nextName(view, path, schema)], value }];
    const lines = payLines(view, path);
    return [
      { op: "append", path, value },
      ...lines.map((line): Edit => ({ op: "append", path: line, value: "*" })),
    ];
  });
}

export function swap(list: Step[], one: number, other: number): Change {
  return editing(list, (view) => {
    const copy = (from: number, to: number): Edit => {
      return { op: "set", path: [...list, to], value: valueAt(view, [...list, from]) ?? null };
    };
    return [copy(one, other), copy(other, one)];
  });
}

/** Renames a map's entry. It goes by position, since an earlier renaming may still be on its way. */
export function rename(map: Step[], index: number, to: (name: string) => string): Change {
  return editing(map, (view) => {
    const old = String(entriesAt(view, map)[index]);
    const [path, name] = [[...map, old], to(old)];
    if (name === old) return [];
    return [
      ...prizesFor(view, path).map((prize): Edit => ({ op: "rename", path: prize, to: name })),
      { op: "rename", path, to: name },
    ];
  });
}

export function duplicate(path: Step[], schema: Schema, name: string): Change {
  return amend(path.with(-1, name), (view) => {
    const written = dig(view.written, path);
    return { ...(isTable(written) ? written : {}), ...inheritedByName(view, path, schema) };
  });
}

/** Turns a game into another kind, keeping the keys that both kinds have. */
export function retag(path: Step[], schema: Schema, tag: string): Change {
  return editing(path, (view) => {
    const fresh = newEntry(schema, tag);
    const known = propertiesOf(variant(schema, fresh)).map(([key]): Step => key);
    const written = stepsOf(dig(view.written, path));
    const dropped = written.filter((key) => !known.includes(key));
    const added = Object.entries(fresh).filter(
      ([key]) => key === schema["x-tag"] || !written.includes(key),
    );
    return [
      ...dropped.map((key): Edit => ({ op: "remove", path: [...path, key] })),
      ...added.map(([key, value]): Edit => ({ op: "set", path: [...path, key], value })),
    ];
  });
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
