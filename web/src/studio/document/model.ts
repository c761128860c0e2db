/** The open scenario: its text, its history, and the file that it belongs to. */

import type { Message as AppMessage } from "../model";
import type { Edit, FileText, View } from "../wire";

/** One step of the history. */
export interface Change {
  /** Called when the change's turn comes, with the view as it then is. */
  edits: (view: View) => Edit[];
  /** Refuse it, with a notice, if a wall, door or unit that it touches would not fit. */
  mustFit?: boolean;
  /** Changes in a row with the same gesture, such as one drag of a slider, are undone together. */
  gesture?: string;
  /** Gives a message to send once it is done: with the new view, or with null if it was refused. */
  after?: (view: View | null) => AppMessage;
}

/** A change that was waiting for the server when its page was left. */
export interface WaitingChange {
  edits: Edit[];
  mustFit?: boolean;
}

/** A scenario to open. */
export interface Source {
  text: string;
  /** The file that Save writes, within the served folder. Null until it has been named. */
  path: string | null;
  /** A name to offer for that file. */
  suggestedPath: string;
  /** The text that counts as having no changes, and its version on disk if it is there. */
  base: { text: string; version: string | null };
  /** In a draft, the changes that `text` lacks. */
  waiting?: WaitingChange[];
  /** In a draft, what was typed as the file's text and not yet applied. */
  typedText?: string;
}

/** Work that needs the server, done strictly in turn. */
export type Task =
  | { type: "change"; change: Change }
  | { type: "retype"; text: string }
  /** Views the same text again, since its rule files are now looked for elsewhere. */
  | { type: "review" }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "open"; source: Source }
  | { type: "save"; path: string; overwrite: boolean };

/** A question that must be answered before going on. */
export type Question =
  | { type: "name" }
  | { type: "overwrite"; path: string; isOurs: boolean }
  | { type: "discard"; source: Source };

export interface Model {
  view: View | null;
  /** Rises each time that another scenario is opened. */
  opened: number;
  file: Pick<Source, "path" | "suggestedPath" | "base">;
  /** How the file on disk compares with the base. */
  onDisk: "same" | "changed" | "deleted";
  past: string[];
  future: string[];
  gesture: string | undefined;
  /** The first is under way, unless the connection is lost. */
  tasks: Task[];
  isWorking: boolean;
  question: Question | null;
  /** The scenario files in the served folder. */
  files: string[];
}

export type Message =
  | { type: "do"; task: Task }
  /** Opens it, after asking if that would lose unsaved work. */
  | { type: "open"; source: Source }
  | { type: "open-file"; path: string }
  | { type: "upload"; file: File }
  | { type: "download" }
  | { type: "save" }
  | { type: "ask"; question: Question | null }
  | { type: "look-at-disk" }
  | { type: "listed"; files: string[] }
  | { type: "seen-on-disk"; base: Source["base"]; version: string | null }
  | { type: "viewed"; view: View }
  | { type: "written"; file: FileText }
  | { type: "refused"; code: string; text: string }
  | { type: "stalled" };

/** The message that makes a change. */
export function change(change: Change): AppMessage {
  return perform({ type: "change", change });
}

export function perform(task: Task): AppMessage {
  return { type: "document", message: { type: "do", task } };
}

/** Whether edits are still waiting for the server. */
export function hasWaitingEdits({ tasks }: Model): boolean {
  return tasks.some(({ type }) => type === "change" || type === "retype");
}

export function hasUnsavedWork(model: Model): boolean {
  const { view, file, onDisk } = model;
  if (view === null) return false;
  return view.text !== file.base.text || onDisk === "deleted" || hasWaitingEdits(model);
}
