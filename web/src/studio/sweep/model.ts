/** A sweep: the keys to vary, and the ranking of their combinations. */

import type { Arrangement } from "../../ui/table";
import type { Job, JobMessage } from "../job/job";
import type { Runs, SweepPoint, SweepRequest, SweepResult } from "../wire";

export interface Model {
  runs: Runs;
  /** What is typed in the search for keys. */
  query: string;
  axes: SweepRequest["axes"];
  /** Its basis is the hash of the scenario that it varied. */
  job: Job<SweepRequest, SweepResult> | null;
  ranking: Arrangement;
}

export type Message =
  | { type: "set"; fields: Partial<Pick<Model, "runs" | "query" | "axes" | "ranking">> }
  | { type: "start" }
  | { type: "apply"; point: SweepPoint }
  | JobMessage<SweepResult>;
