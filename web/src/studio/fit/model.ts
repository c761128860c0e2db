/** The exports to fit to, how each is to be read, and the fit. */

import type { Job, JobMessage } from "../job/job";
import type * as Records from "../records/model";
import type { FitRequest, FitResult, Reading, Upload } from "../wire";

/** One of the records' names, and what it stands for in the scenario. */
export interface Tie {
  theirs: string;
  ours: string;
}

export interface Model extends Records.Model {
  /** Whether to build a new scenario even though one is open. */
  buildsAnew: boolean;
  seed: string;
  ties: Tie[];
  /** The reading of the exports that are due. */
  reader: { job: Job<Upload[], Reading[]> | null };
  /** Its basis is what `basisOf` gave when it began. */
  job: Job<FitRequest, FitResult> | null;
}

export type Message =
  | { type: "set"; fields: Partial<Pick<Model, "buildsAnew" | "seed" | "ties">> }
  | { type: "choose"; files: File[] }
  | Records.Message
  | { type: "read" }
  | { type: "reader"; message: JobMessage<Reading[]> }
  | { type: "start" }
  /** Takes over records that have been read on another page, and starts on them. */
  | { type: "build-from"; exports: Records.Export[] }
  /** Changes the open scenario, or opens the one that was built. */
  | { type: "apply" }
  | JobMessage<FitResult>;

/** The ties that have both of their halves, as the engine takes them. */
export function mapOf(ties: Tie[]): string[] {
  return ties
    .filter((tie) => tie.theirs.trim() && tie.ours)
    .map((tie) => `${tie.theirs}=${tie.ours}`);
}

/** All that a fit rests on, besides the scenario and the seed. */
export function basisOf({ exports, ties }: Model): string {
  return JSON.stringify([exports.map(({ id, hints }) => [id, hints]), mapOf(ties)]);
}
