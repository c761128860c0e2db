/** The records to forecast from, what is asked of them, and the outlook. */

import type { Job, JobMessage } from "../job/job";
import type * as Records from "../records/model";
import type { OutlookBy, Figure, OutlookRequest, OutlookResult } from "../wire";

/** What the server is asked for. */
export interface Question {
  property: string | null;
  by: OutlookBy;
  /** How many periods, for each length of period. */
  ahead: Record<OutlookBy, number>;
}

/** How the answer is looked at. */
export interface Viewing {
  /** Null, or one that the outlook lacks, shows its first. */
  figure: Figure | null;
  showsAllHistory: boolean;
}

export interface Model extends Records.Model, Question, Viewing {
  /** Those that the records were last seen to hold. A fault in the chosen one does not empty it. */
  properties: string[];
  /** Whether the records are the made-up ones. */
  isExample: boolean;
  /** Whether chosen files are being copied in, which takes a while if they are large. */
  isTakingIn: boolean;
  job: Job<OutlookRequest, OutlookResult> | null;
  /** The last one for these files, which stays in view until the next has come. */
  result: OutlookResult | null;
}

export type Message =
  /** `replaces` is for files that take the place of all that are held. */
  | { type: "choose"; files: File[]; replaces: boolean }
  | { type: "taken"; files: Records.NamedBytes[]; replaces: boolean }
  | { type: "open"; files: Records.NamedBytes[]; isExample: boolean }
  | Records.Message
  | { type: "ask"; question: Partial<Question> }
  | { type: "view"; viewing: Partial<Viewing> }
  | JobMessage<OutlookResult>;
