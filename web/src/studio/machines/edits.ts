/** One change to many units. */

import { tidy } from "../tune/numbers";
import { dig, isTable, type Table } from "../tune/values";
import type { Edit, View } from "../wire";
import { idsOf, type Row, rowsOf } from "./rows";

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
  const [wanted, rows] = [new Set(ids), new Map(rowsOf(view, null).map((row) => [row.id, row]))];
  const [edits, removals]: [Edit[], Edit[]] = [[], []];
  for (const bank of view.sketch.banks) {
    const path = ["units", bank.index];
    const [own, entry] = [idsOf(bank), dig(view.written, path)];
    const row = rows.get(own.find((id) => wanted.has(id)) ?? "");
    if (!row || !isTable(entry)) continue;
    const keys = operation.op === "remove" ? null : newKeys(row, operation);
    if (!own.every((id) => wanted.has(id))) {
      own.forEach((id, place) => {
        if (wanted.has(id) && !keys) return;
        const at = bank.at.map((start, axis) => tidy(start + place * (bank.step?.[axis] ?? 0)));
        const single = { ...entry, id, at, repeat: null, ...(wanted.has(id) && keys) };
        const value = Object.fromEntries(Object.entries(single).filter(([, it]) => it !== null));
        edits.push({ op: "append", path: ["units"], value });
      });
    } else if (keys) {
      for (const [key, value] of Object.entries(keys)) {
        if (value !== null) edits.push({ op: "set", path: [...path, key], value });
        else if (key in entry) edits.push({ op: "remove", path: [...path, key] });
      }
      continue;
    }
    removals.unshift({ op: "remove", path });
  }
  return [...edits, ...removals];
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
