import type { Step } from "../wire";
import { pathId } from "./values";

/** Focuses the field for `path`, or else for the nearest value round it that has one. */
export function focusField(page: HTMLElement, path: Step[]): void {
  for (let length = path.length; length > 0; length--) {
    const id = pathId(path.slice(0, length));
    const field = page.querySelector(`[data-path="${id}"]`);
    // A key of the other way of giving a table, such as a par sheet's reels, has no field yet.
    const way = length < path.length ? document.getElementById(`field:${id}/(way)`) : null;
    const control =
      way ??
      document.getElementById(`field:${id}`) ??
      field?.querySelector<HTMLElement>("input, select, textarea") ??
      field?.querySelector("button");
    if (!control) continue;
    control.focus({ preventScroll: true });
    control.scrollIntoView({ block: "center" });
    if (control instanceof HTMLInputElement) control.select();
    return;
  }
}
