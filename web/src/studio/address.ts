/** Each page has an address, such as `#/forecast`, so that Back, a reload and a bookmark find it. */

import { type Effect, type Page, PAGES } from "./model";

export function addressedPage(): Page | null {
  return PAGES.find((page) => location.hash === `#/${page}`) ?? null;
}

/** `replaces` is for an address that led elsewhere, to which Back must not return. */
export function showAddress(page: Page, replaces = false): Effect {
  return () => {
    const shown = addressedPage();
    if (shown === page) return;
    history[replaces || !shown ? "replaceState" : "pushState"](null, "", `#/${page}`);
  };
}
