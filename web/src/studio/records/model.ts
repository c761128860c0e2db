/** Users' files of records, and how each is to be read. The Outlook and Fit pages each hold some. */

import type { Reading, Upload } from "../wire";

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

export interface Model {
  exports: Export[];
  nextId: number;
}

export type NamedBytes = Pick<Export, "name" | "bytes">;

export type Message =
  | { type: "add"; files: NamedBytes[] }
  | { type: "remove"; id: number }
  | { type: "hint"; id: number; hints: Partial<Hints> };
