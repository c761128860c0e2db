/**
 * What a change is meant to do. It is plain data, so that a draft can hold it while it waits, and
 * it becomes edits only when its turn comes.
 */

import { type Command, editsFor } from "../draw/commands";
import { entriesOf, type Entry, finder } from "../draw/things";
import { type BulkChange, editsOfBulk } from "../machines/edits";
import { editsOfForm, entriesAt, type FormIntent } from "../tune/edits";
import { startsWith } from "../tune/values";
import type { Edit, Step, View } from "../wire";

export type Intent =
  | { type: "edits"; edits: Edit[] }
  | { type: "draw"; command: Command; selection: Entry[] }
  | ({ type: "units" } & BulkChange)
  | FormIntent;

export function editsOf(intent: Intent, view: View): Edit[] {
  if (intent.type === "edits") return intent.edits;
  if (intent.type === "draw") return editsFor(intent.command, intent.selection, view);
  if (intent.type === "units") return editsOfBulk(intent, view);
  return editsOfForm(intent, view);
}

/**
 * Gives a way to aim an intent that was formed on `before` at the same things in `after`, which
 * `done` has made of it. That gives nothing if what it was aimed at is gone.
 */
export function reaimer(
  done: Intent,
  before: View,
  after: View,
): (intent: Intent) => Intent | undefined {
  const edits = editsOf(done, before);
  const follow = (path: Step[]): Step[] | undefined =>
    done.type === "swap" ? swapped(path, done) : edits.reduce<Step[] | undefined>(shifted, path);
  return (intent) => {
    if (intent.type === "edits" || intent.type === "units") return intent;
    if (intent.type === "draw") {
      const find = finder(before);
      const selection = intent.selection
        .flatMap((entry) => find(entry) ?? [])
        .flatMap(
          ({ list, index }) => entriesOf(after, list)[Number(follow([list, index])?.[1])] ?? [],
        );
      return { ...intent, selection };
    }
    const path = follow(intent.path);
    if (!path || intent.type !== "rename") return path && { ...intent, path };
    const entry = follow([...intent.path, entriesAt(before, intent.path)[intent.index] ?? ""]);
    const index = entriesAt(after, path).indexOf(entry?.at(-1) ?? "");
    return index < 0 ? undefined : { ...intent, path, index };
  };
}

function shifted(path: Step[] | undefined, edit: Edit): Step[] | undefined {
  if (edit.op === "override") return path;
  // Taking a bank apart moves the entries after it.
  if (edit.op === "units") return path?.[0] === "units" ? undefined : path;
  const depth = edit.path.length - 1;
  if (!path || !startsWith(path, edit.path.slice(0, depth))) return path;
  const [ours, theirs] = [path[depth], edit.path[depth]];
  if (edit.op === "rename") return ours === theirs ? path.with(depth, edit.to) : path;
  if (edit.op !== "remove") return path;
  if (typeof ours === "number" && typeof theirs === "number") {
    return ours === theirs ? undefined : path.with(depth, ours > theirs ? ours - 1 : ours);
  }
  // A removed key can be set again, but a removed game or profile has no keys left to set.
  const isEntry = depth === 1 && ["games", "profiles"].includes(String(path[0]));
  return isEntry && ours === theirs ? undefined : path;
}

function swapped(path: Step[], { path: list, one, other }: FormIntent & { type: "swap" }): Step[] {
  const place = startsWith(path, list) ? path[list.length] : undefined;
  if (place !== one && place !== other) return path;
  return path.with(list.length, place === one ? other : one);
}
