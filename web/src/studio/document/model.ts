/** The open scenario: its text, its history, and the file that it belongs to. */

import { begunLine, type Unfinished as UnfinishedDrawing } from "../draw/model";
import type { Message as AppMessage, Model as App, Page } from "../model";
import { isTyping, type Model as Tune } from "../tune/model";
import { dig } from "../tune/values";
import type { FileText, View } from "../wire";
import type { Intent } from "./intent";

/** One step of the history. */
export interface Change {
  intent: Intent;
  /** Refuse it, with a notice, if a wall, door or unit that it touches would not fit. */
  mustFit?: boolean;
  /** Changes in a row with the same gesture, such as one drag of a slider, are undone together. */
  gesture?: string;
  /** What to send once it is made, or once it is refused. */
  ifMade?: AppMessage;
  ifRefused?: AppMessage;
}

/** Work that a draft's text does not hold yet. It is stored, so a new shape needs a new format. */
export interface Unfinished extends Pick<Tune, "typedText" | "drafts"> {
  tasks: Task[];
  /** As much of the history as those tasks will undo or redo. */
  past: string[];
  future: string[];
  draw?: UnfinishedDrawing;
}

export type DraftKey = (string | number)[];

/** Unsaved work from a tab that has closed. */
export interface LeftDraft {
  key: DraftKey;
  /** Milliseconds since 1970, or 0 if that is not known. */
  time: number;
  source: Source;
  /** Whether the server was started on the same file as it is now. */
  isOfThisStart: boolean;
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
  unfinished?: Unfinished;
  /** The page to open it on, if not the usual one. */
  page?: Page;
  /** The drafts that it comes from. */
  replaces?: DraftKey[];
}

/** Work that needs the server, done strictly in turn. */
export type Task =
  | { type: "change"; change: Change }
  | { type: "retype"; text: string }
  /** Views the same text again, since its rule files are now looked for elsewhere. */
  | { type: "review" }
  | { type: "undo" }
  | { type: "redo" }
  /** `resumes` is for the first since the page was loaded, with the page that the address named. */
  | { type: "open"; source: Source; discards?: boolean; resumes?: { page: Page | null } }
  | { type: "download" }
  /** `despite` is the last question that was answered. */
  | { type: "save"; path: string; despite?: "unreadable" | "overwrite" };

/** A question that must be answered before going on. */
export type Question =
  | { type: "name" }
  | { type: "overwrite"; path: string; isOurs: boolean }
  | { type: "unreadable"; path: string }
  | { type: "discard"; source: Source }
  | { type: "discard-left"; draft: LeftDraft };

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
  left: LeftDraft[];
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
  | { type: "found-left"; left: LeftDraft[] }
  | { type: "discard-left"; key: DraftKey }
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

export const isEdit = ({ type }: Task): boolean =>
  ["change", "retype", "undo", "redo"].includes(type);

/** Whether edits are still waiting for the server. */
export function hasWaitingEdits({ tasks }: Model): boolean {
  return tasks.some(isEdit);
}

/** Whether the scenario is no longer what its view shows, and will not be until the server is back. */
export function hasHeldEdits({ document, connection }: App): boolean {
  return connection !== "open" && hasWaitingEdits(document);
}

/** Whether the text is too broken or too cut short to have a floor. */
export function isBroken({ written }: View): boolean {
  return dig(written, ["floor"]) === undefined;
}

/** The text as it will be, or null while that hangs on edits that the server has yet to make. */
export function comingText({ tasks, view }: Model): string | null {
  const last = tasks.findLast(isEdit);
  if (!last) return view?.text ?? null;
  return last.type === "retype" ? last.text : null;
}

export function hasUnsavedWork({ document, tune, draw }: App): boolean {
  const { view, file, onDisk } = document;
  if (view === null) return false;
  const isUnapplied = hasWaitingEdits(document) || isTyping(tune) || begunLine(draw) !== null;
  return view.text !== file.base.text || onDisk === "deleted" || isUnapplied;
}
