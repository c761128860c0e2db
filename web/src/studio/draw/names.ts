/** Names that are not yet taken. */

import type { View } from "../wire";
import { allEntries, type Thing, thingsOf } from "./things";

/** The name itself, or else the next that is free: `bar2` after `bar`, and `pit-4` after `pit-3`. */
export function freeName(name: string, isFree: (name: string) => boolean): string {
  const [, stem = name, digits = "1"] = /^(.*?)(\d{1,9})$/s.exec(name) ?? [];
  let candidate = name;
  for (let number = Number(digits) + 1; !isFree(candidate); number++) {
    candidate = stem + String(number).padStart(digits.length, "0");
  }
  return candidate;
}

/** A bank takes its own id, and one for each unit. */
function claimsOf(thing: Thing, id: string | null): string[] {
  const count = thing.shape === "bank" && thing.step ? thing.count : 0;
  const ids = [id, ...Array.from({ length: count }, (_, place) => `${id}-${place + 1}`)];
  return ids.map((id) => `${thing.list}/${id}`);
}

/** Gives a way to find each new thing an id of its own. A wall without one stays so. */
export function namer(view: View): (thing: Thing) => string | null {
  const taken = new Set([
    ...allEntries(view).map(({ list, id }) => `${list}/${id}`),
    ...thingsOf(view.sketch).flatMap((thing) => claimsOf(thing, thing.id)),
  ]);
  return (thing) => {
    if (thing.id === null) return null;
    const id = freeName(thing.id, (id) => !claimsOf(thing, id).some((claim) => taken.has(claim)));
    for (const claim of claimsOf(thing, id)) taken.add(claim);
    return id;
  };
}
