/** Whether the browser should ask before the page is closed or reloaded. */

import { isSafe } from "./document/draftStore";
import { hasCorners } from "./draw/model";
import { isUnderWay } from "./job/job";
import type { Model } from "./model";

/** A study is kept, but not its runs so far. */
export function hasWorkToLose({ draw, forecast, compare, sweep, optimise, fit }: Model): boolean {
  const isStudying = [forecast, compare, sweep, optimise, fit].some(({ job }) => isUnderWay(job));
  return !isSafe() || hasCorners(draw) || isStudying;
}
