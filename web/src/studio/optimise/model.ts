/** A search for what to change, and which of its changes the user takes. */

import type { Arrangement } from "../../ui/table";
import type { Job, JobMessage } from "../job/job";
import type { OptimiseRequest, OptimiseResult } from "../wire";

export type Settings = Omit<OptimiseRequest, "scenario">;

export interface Model {
  settings: Settings;
  /** Its basis is the hash of the scenario that it searched from. */
  job: Job<OptimiseRequest, OptimiseResult> | null;
  /** The keys of the changes that are turned down. */
  rejected: string[];
  /** The scenario's hash once the rest were made. */
  appliedHash: string | null;
  rota: Arrangement;
}

export type Message =
  | { type: "set"; fields: Partial<Pick<Model, "settings" | "rejected" | "rota">> }
  | { type: "start" }
  | { type: "apply" }
  | { type: "applied" }
  | JobMessage<OptimiseResult>;
