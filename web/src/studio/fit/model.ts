/** The exports to fit to, how each is to be read, and the fit. */

import type { Job, JobMessage } from "../job/job";
import type { FitRequest, FitResult, Reading, Upload } from "../wire";

export interface Hints extends Omit<Upload, "name" | "bytes" | "columns"> {
  /** Their headers for each of our columns that is not left to be recognised. None drops it. */
  columns: Partial<Record<string, string[]>>;
}

export interface Export {
  id: number;
  name: string;
  bytes: Blob;
  hints: Hints;
  /** The last one, which stays in view until the next has come. */
  reading: Reading | null;
  /** Whether it has yet to be read with these hints. */
  isDue: boolean;
}

/** One of the records' names, and what it stands for in the scenario. */
export interface Tie {
  theirs: string;
  ours: string;
}

export interface Model {
  seed: string;
  exports: Export[];
  nextId: number;
  ties: Tie[];
  /** The reading of the exports that are due. */
  reader: { job: Job<Upload[], Reading[]> | null };
  job: Job<FitRequest, FitResult> | null;
  /** What `basisOf` gave when the job began. */
  basis: string;
}

export type Message =
  | { type: "set"; fields: Partial<Pick<Model, "seed" | "ties">> }
  | { type: "choose"; files: File[] }
  | { type: "add"; name: string; bytes: Blob }
  | { type: "remove"; id: number }
  | { type: "hint"; id: number; hints: Partial<Hints> }
  | { type: "read" }
  | { type: "reader"; message: JobMessage<Reading[]> }
  | { type: "start" }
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
