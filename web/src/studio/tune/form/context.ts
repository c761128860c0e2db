/** What every field of a form shares, and the description of one field. */

import { createContext } from "svelte";
import { type Change, change } from "../../document/model";
import { dispatch } from "../../store.svelte";
import type { JsonValue, Step, View } from "../../wire";
import { type Draft, type Message, tune } from "../model";
import { entrySchema, type Schema } from "../schema";
import { labelOf } from "../wording";

export interface Shared {
  readonly view: View;
  readonly drafts: Draft[];
  readonly builtIn: JsonValue;
  readonly currency: string;
  /** Whether the form is in a narrow panel. */
  readonly isCompact: boolean;
  readonly showsHelp: boolean;
}

export const [getShared, setShared] = createContext<Shared>();

/** One value of the scenario, as a field shows it. */
export interface Key {
  schema: Schema;
  path: Step[];
  label: string;
  /** The label with those of the fields round it, for screen readers. */
  name: string;
  isRequired: boolean;
  /** 0 for a key of the form's own table. */
  depth: number;
}

export function propertyOf(
  table: Pick<Key, "schema" | "path" | "name" | "depth">,
  key: string,
): Key {
  const schema = table.schema.properties?.[key] ?? {};
  const label = schema.title ?? labelOf(key);
  return {
    schema,
    path: [...table.path, key],
    label,
    name: `${table.name} ${label}`.trim(),
    isRequired: table.schema.required?.includes(key) ?? false,
    depth: table.depth + 1,
  };
}

export function entryOf(collection: Key, step: Step, label: string): Key {
  return {
    schema: entrySchema(collection.schema),
    path: [...collection.path, step],
    label,
    name: `${collection.name} ${label}`,
    isRequired: true,
    depth: collection.depth + 1,
  };
}

export function tell(message: Message): void {
  dispatch(tune(message));
}

export function make(what: Change): void {
  dispatch(change(what));
}
