/** A forecast: what is asked for, and its result as far as it has got. */

import type { Arrangement } from "../../ui/table";
import type { Fault, ForecastNews, ForecastResult } from "../wire";

export const MAX_RUNS = 10_000;

export type TableName = "games" | "units" | "profiles" | "lostDemand";

export interface Job {
  runs: number;
  /** `lost` is for a connection that closed before the end. */
  state: "running" | "stopping" | "finished" | "lost";
  result: ForecastResult | null;
  faults: Fault[];
}

export interface Model {
  runs: number;
  seed: string;
  job: Job | null;
  /** The histogram's bar whose runs are listed, as the wins at its edges. */
  bar: [number, number] | null;
  /** The run number typed in to be watched. */
  run: number;
  tables: Partial<Record<TableName, Arrangement>>;
}

export type Message =
  | { type: "set"; fields: Partial<Pick<Model, "runs" | "seed" | "bar" | "run">> }
  | { type: "start" }
  | { type: "cancel" }
  | { type: "heard"; news: ForecastNews }
  | { type: "closed" }
  | { type: "arrange"; table: TableName; arrangement: Arrangement };

export function isUnderWay(job: Job | null): boolean {
  return job?.state === "running" || job?.state === "stopping";
}
