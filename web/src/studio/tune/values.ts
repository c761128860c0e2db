/** Paths into a scenario, and the values and faults at them. */

import type { Fault, JsonValue, Step, View } from "../wire";

export type Value = JsonValue | undefined;
export type Table = Record<string, JsonValue>;

export function isTable(value: Value): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function dig(root: Value, path: readonly Step[]): Value {
  let value = root;
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return;
    value = (value as Table)[step];
  }
  return value ?? undefined;
}

/** The value as the file has it, or else its default. */
export function valueAt(view: View, path: readonly Step[]): Value {
  return dig(view.written, path) ?? dig(view.filled, path);
}

/** The positions of a list, or the keys of a table. */
export function stepsOf(value: Value): Step[] {
  if (Array.isArray(value)) return [...value.keys()];
  return isTable(value) ? Object.keys(value) : [];
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function textOf(value: Value): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/** One spelling of a path, whether its positions are numbers or text. It is safe in a selector. */
export function pathId(path: readonly Step[]): string {
  return path.map((step) => encodeURIComponent(step)).join("/");
}

export function startsWith(path: readonly Step[], start: readonly Step[]): boolean {
  return start.every((step, index) => String(step) === String(path[index] ?? ""));
}

export function isAt(path: readonly Step[], other: readonly Step[]): boolean {
  return path.length === other.length && startsWith(path, other);
}

export function faultsUnder(view: View, path: readonly Step[]): Fault[] {
  return view.faults.filter((fault) => startsWith(fault.path, path));
}

/** `name`, or else the first of `name-2`, `name-3` and so on that is free. */
export function freeName(name: string, taken: readonly Step[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name}-${number}`;
  return free;
}
