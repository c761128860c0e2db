/** What the browser keeps of each page for a tab's reload: its settings, records and results. */

import { delMany, getMany, keys, setMany } from "idb-keyval";
import type { Effect } from "./model";
import { openIds, TAB } from "./tab";
import type { Setup } from "./wire";

const FORMAT = 2;
/** A closed tab's results stay this long, in case it is reopened. They may hold users' records. */
const CLOSED_MILLISECONDS = 24 * 3600 * 1000;

/** Each field has a key of its own, so that large ones are written only when they change. */
type Key = [kind: "results", tab: string, scope: string, part: string, field: string];

interface Stored {
  time: number;
  value: unknown;
}

export type Fields = Record<string, unknown>;

/** Results are in the engine's own shapes, so another build, whose script has another name, makes them afresh. */
const scopeOf = ({ version, folder, file }: Setup): string =>
  JSON.stringify([FORMAT, version, new URL(import.meta.url).pathname, folder, file]);

export function keepResults(setup: Setup, part: string, fields: [string, unknown][]): Effect {
  const text = "The browser cannot keep this page's results, so a reload will lose them.";
  return (dispatch) => {
    const entries = fields.map(([field, value]): [Key, Stored] => [
      ["results", TAB, scopeOf(setup), part, field],
      { time: Date.now(), value },
    ]);
    setMany(entries).catch(() => dispatch({ type: "notify", text }));
  };
}

/** This tab's fields, by part. Those of tabs that are long gone are deleted on the way. */
export async function readResults(setup: Setup): Promise<Record<string, Fields>> {
  const all = (await keys<Key>()).filter(([kind]) => kind === "results");
  const [values, wanted] = await Promise.all([getMany<Stored | undefined>(all), openIds()]);
  const parts: Record<string, Fields> = {};
  all.forEach(([, tab, scope, part, field], place) => {
    const stored = values[place];
    if (!stored) return;
    if (Date.now() - stored.time < CLOSED_MILLISECONDS) wanted.add(tab);
    if (tab === TAB && scope === scopeOf(setup)) (parts[part] ??= {})[field] = stored.value;
  });
  await delMany(all.filter(([, tab]) => !wanted.has(tab)));
  return parts;
}
