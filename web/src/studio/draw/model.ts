/** The Draw page: what is selected, what is in hand, and what a drag would do. */

import type { Camera } from "../floor/camera";
import type { Point } from "../floor/geometry";
import type { Command } from "./commands";
import type { Piece } from "./items";
import type { Aim, Placing } from "./placing";
import type { Entry, List, Thing } from "./things";
import type * as Tracing from "./tracing";

export type Tool =
  | { type: "select" }
  | { type: "area" }
  | Placing
  /** Marks the two ends of a known length on the traced plan. */
  | { type: "measure"; points: Point[] }
  | { type: "move-plan" };

export interface Model {
  tool: Tool;
  aim: Aim | null;
  selection: Entry[];
  clipboard: Piece[];
  snaps: boolean;
  /** Null fits the floor to the window. */
  camera: Camera | null;
  /** Set until the selection has been brought into view. `close` also zooms in on it. */
  sought: "visible" | "close" | null;
  /** What letting go would do, and the engine's latest word on why that would not fit. */
  proposal: Command | null;
  clash: string | null;
  isAsking: boolean;
  /** Things that have been let go, shown until the file has them. */
  landing: Thing[];
  /** While things are being added, what must wait for them to be selected. Otherwise null. */
  waiting: Message[] | null;
  tracing: Tracing.Model;
}

/** What a draft holds of this page while things are being added. */
export type Unfinished = Pick<Model, "selection" | "clipboard" | "waiting">;

/** Whether a wall line or a measurement has been begun. */
export function hasCorners({ tool }: Model): boolean {
  return "points" in tool && Boolean(tool.points?.length);
}

/** What would add the wall line that is being drawn, once it has a length. */
export function begunLine({ tool }: Model): Command | null {
  if (tool.type !== "place" || !tool.points || tool.points.length < 2) return null;
  const { piece } = tool.item;
  if (piece.thing.shape !== "line") return null;
  return { type: "add", pieces: [{ ...piece, thing: { ...piece.thing, points: tool.points } }] };
}

export type Message =
  | ({ type: "resume" } & Unfinished)
  | { type: "reveal"; path: string[] }
  | { type: "select"; entries: Entry[]; how?: "add" | "toggle"; seek?: Model["sought"] }
  | { type: "found" }
  | { type: "look"; camera: Camera | null }
  | { type: "snap"; snaps: boolean }
  | { type: "take"; tool: Tool }
  | { type: "aim"; aim: Aim | null }
  /** Places the item in hand, or marks a point, at the aim. */
  | { type: "mark"; keepsTool: boolean }
  /** Takes back the last marked point. */
  | { type: "unmark" }
  /** Ends a wall line at its last marked point. */
  | { type: "finish-line" }
  | { type: "turn"; quarters: number }
  | { type: "copy" }
  | { type: "paste"; near: Point | null }
  | { type: "propose"; command: Command | null }
  | { type: "judged"; command: Command; clash: string | null }
  /** Commands in a row with the same gesture are undone together. */
  | { type: "do"; command: Command; gesture?: string }
  /** `added` has the list of each thing that was added, and `shift` how far the floor's all moved. */
  | { type: "done"; isMade: boolean; added: List[]; shift?: Point }
  | { type: "tracing"; message: Tracing.Message };
