/** What the Tune page and the entry forms remember. The scenario itself is the document's. */

import type { Change } from "../document/model";
import type { Message as AppMessage } from "../model";
import type { CurvePlot, JsonValue, Odds, Step } from "../wire";

/** What some typed text comes to: a change, or the reason why it cannot make one. */
export type Reading = Change | { fault: string };

/** Text in a field that the scenario does not hold yet. */
export interface Draft {
  path: Step[];
  text: string;
  reading: Reading;
  /** A held draft could not be applied. It stays in its field, with the reason. */
  stage: "typing" | "sent" | "held";
}

interface Answers {
  odds: Odds;
  curve: CurvePlot;
}

export type Topic = keyof Answers;

/** A value to ask the engine about, and the path that it belongs to. */
export interface Question {
  path: Step[];
  value: JsonValue;
}

/** One question is out at a time. Of those that come up meanwhile, only the last is put. */
export interface Inquiry<Answer> {
  wanted: Question | null;
  isOut: boolean;
  answered: Question | null;
  /** Null if the engine gave none. */
  answer: Answer | null;
}

export interface Model {
  section: string;
  /** The position of the open entry in each section that has entries. */
  chosen: Record<string, number>;
  search: string;
  /** The value whose field should take the focus. */
  sought: Step[] | null;
  drafts: Draft[];
  /** Counts the times that a slider was taken hold of: each is one step of undo. */
  grabs: number;
  /** The file's text as typed, until it is sent to the document. */
  typedText: string | null;
  /** Whether narrow forms show their lines of help. */
  showsHelp: boolean;
  /** What a file with no keys is filled with: the built-in profiles, above all. */
  builtIn: JsonValue;
  inquiries: { [Name in Topic]: Inquiry<Answers[Name]> };
}

export type Message =
  | { type: "reveal"; path: Step[] }
  | { type: "reveal-last"; section: string }
  | { type: "focused" }
  | { type: "open"; section: string }
  | { type: "choose"; index: number }
  | { type: "search"; text: string }
  | { type: "toggle-help" }
  | { type: "type"; path: Step[]; text: string; reading: Reading }
  /** Applies whatever is being typed, and sends `then` after it. */
  | { type: "commit"; then?: AppMessage }
  | { type: "discard"; path: Step[] }
  | { type: "settled"; path: Step[]; text: string; isApplied: boolean }
  | { type: "grab" }
  | { type: "slide"; path: Step[]; value: number }
  | { type: "type-text"; text: string | null }
  /** Puts back, and shows, what was being typed before a reload. */
  | ({ type: "resume" } & Pick<Model, "typedText" | "drafts">)
  | { type: "learned-built-in"; filled: JsonValue }
  | { type: "ask"; topic: Topic; question: Question }
  | { type: "answered"; topic: Topic; question: Question; answer: Answers[Topic] | null };

export function isTyping({ typedText, drafts }: Pick<Model, "typedText" | "drafts">): boolean {
  return typedText !== null || drafts.some(({ stage }) => stage === "typing");
}

export function tune(message: Message): AppMessage {
  return { type: "tune", message };
}
