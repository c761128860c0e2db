/** A forecast: what is asked for, and its result as far as it has got. */

import type { Arrangement } from "../../ui/table";
import type { Job, JobMessage } from "../job/job";
import type { ForecastRequest, ForecastResult, Runs } from "../wire";

export interface Model {
  runs: Runs;
  job: Job<ForecastRequest, ForecastResult> | null;
  /** The histogram's bar whose runs are listed, as the wins at its edges. */
  bar: [number, number] | null;
  /** The run number typed in to be watched. */
  run: number;
  /** By the table's name. */
  tables: Partial<Record<string, Arrangement>>;
}

export type Message =
  | { type: "set"; fields: Partial<Pick<Model, "runs" | "bar" | "run">> }
  | { type: "start" }
  | JobMessage<ForecastResult>
  | { type: "arrange"; table: string; arrangement: Arrangement };
