/** Tells this tab from the browser's others, and those that are open from those that are gone. */

import { randomWord } from "../ui/random";

const TAB_KEY = "ridotto.tab";

// Pages that come by plain HTTP from another computer have none.
const locks = navigator.locks as LockManager | undefined;

/** Outlasts a reload. A duplicated tab has the same. */
export const TAB = sessionStorage.getItem(TAB_KEY) ?? randomWord();
/** Is this page's alone. */
export const VISIT = randomWord();

/** The browser lets go of the locks when the page goes, even by a crash. */
export function markAsOpen(): void {
  sessionStorage.setItem(TAB_KEY, TAB);
  for (const id of [TAB, VISIT]) {
    void locks?.request(id, { mode: "shared" }, () => new Promise(() => undefined));
  }
}

/** The tabs and visits that are known to be open. */
export async function openIds(): Promise<Set<unknown>> {
  const { held = [] } = (await locks?.query()) ?? {};
  return new Set([TAB, VISIT, ...held.map(({ name }) => name)]);
}
