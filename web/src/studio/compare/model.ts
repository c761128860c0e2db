/** A comparison of the open scenario with one that was kept. */

import type { Arrangement } from "../../ui/table";
import type { Job, JobMessage } from "../job/job";
import type { CompareRequest, CompareResult, Pair, Runs, Table, View } from "../wire";

export interface Baseline {
  name: string;
  view: View;
  /** The baseline is A, and the open scenario B, unless they are swapped. */
  isSwapped: boolean;
}

export interface Model {
  runs: Runs;
  baseline: Baseline | null;
  /** The one before, which may be the only copy of its scenario. */
  replaced: Baseline | null;
  /** What differs, and between which texts. */
  changes: { pair: Pair; table: Table | null } | null;
  job: Job<CompareRequest, CompareResult> | null;
  tables: Partial<Record<"changes" | "games", Arrangement>>;
}

export type Message =
  | { type: "set"; fields: Partial<Pick<Model, "runs" | "tables">> }
  | { type: "keep"; baseline: Baseline }
  | { type: "swap" }
  | { type: "keep-file"; path: string }
  | { type: "keep-upload"; file: File }
  | { type: "download-baseline" }
  | { type: "restored"; baseline: Baseline }
  | { type: "listed"; pair: Pair; table: Table | null }
  | { type: "start" }
  | JobMessage<CompareResult>;

/** A's view, and then B's. */
export function sides({ view, isSwapped }: Baseline, open: View): [View, View] {
  return isSwapped ? [open, view] : [view, open];
}
