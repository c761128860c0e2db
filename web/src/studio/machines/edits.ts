/** One change to many units. */

import { tidy } from "../tune/numbers";
import type { Table } from "../tune/values";
import type { Edit, View } from "../wire";
import { type Row, rowsOf } from "./rows";

export type Operation =
  | { op: "set"; key: string; value: string | number }
  | { op: "multiply"; key: string; by: number }
  /** The unit has its game's value again, or the default. */
  | { op: "clear"; key: string }
  | { op: "remove" };

/** It goes by ids, which stay right whatever edits come before it. */
export interface BulkChange {
  ids: string[];
  operation: Operation;
}

/** A bank of which only some units change is taken apart, and they keep their ids and places. */
export function editsOfBulk({ ids, operation }: BulkChange, view: View): Edit[] {
  const wanted = new Set(ids);
  const rows = rowsOf(view, null).filter((row) => wanted.has(row.id));
  const keysOf = (row: Row): Table | null =>
    operation.op === "remove" ? null : newKeys(row, operation);
  return [{ op: "units", changes: [Object.fromEntries(rows.map((row) => [row.id, keysOf(row)]))] }];
}

/** Null is for a key that goes. */
function newKeys(row: Row, operation: Exclude<Operation, { op: "remove" }>): Table {
  const { key } = operation;
  if (operation.op === "clear") return { [key]: null };
  const figure = (key: string): number => Number(row.key(key));
  const value =
    operation.op === "set" ? operation.value : Number((figure(key) * operation.by).toPrecision(6));
  if (key !== "min_bet" && key !== "max_bet") return { [key]: value };
  const chip = figure("chip");
  const limit = tidy(Math.max(1, Math.round(Number(value) / chip)) * chip);
  // The other limit gives way, since a fitted machine has one stake for both.
  const crosses = key === "min_bet" ? limit > figure("max_bet") : limit < figure("min_bet");
  return crosses ? { min_bet: limit, max_bet: limit } : { [key]: limit };
}
