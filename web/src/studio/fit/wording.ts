/** The keys that a fit changed, in words. */

import { isSame, isTable } from "../tune/values";
import { spell } from "../tune/wording";
import type { FittedKey, JsonValue } from "../wire";

const LONGEST_VALUE = 90;

/** A key's old and new value. Of a table, only the entries that differ. */
export function differences({
  key,
  from,
  to,
}: FittedKey): [key: string, from: string, to: string][] {
  if (!isTable(to)) return [[key, shortly(from), shortly(to)]];
  return Object.entries(to).flatMap(([name, value]) => {
    const old = isTable(from) ? from[name] : from;
    return isSame(old, value) ? [] : [[`${key}.${name}`, shortly(old), shortly(value)]];
  });
}

function shortly(value: JsonValue | undefined): string {
  const text = spell(value ?? undefined);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
