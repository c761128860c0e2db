/** The page's one model, and the messages that change it. */

import type { Palette, Theme } from "../ui/palette";
import type * as Compare from "./compare/model";
import type * as Document from "./document/model";
import type * as Draw from "./draw/model";
import type * as Fit from "./fit/model";
import type * as Forecast from "./forecast/model";
import type * as Machines from "./machines/model";
import type * as Optimise from "./optimise/model";
import type * as Outlook from "./outlook/model";
import type * as Plan from "./plan/model";
import type { Fields } from "./results";
import type * as Sweep from "./sweep/model";
import type * as Tune from "./tune/model";
import type * as Watch from "./watch/model";
import type { Setup } from "./wire";

export const PAGES = [
  "start",
  "outlook",
  "draw",
  "tune",
  "machines",
  "watch",
  "forecast",
  "compare",
  "sweep",
  "optimise",
  "fit",
] as const;
export type Page = (typeof PAGES)[number];

export const needsScenario = (page: Page): boolean => !["start", "outlook", "fit"].includes(page);

export type Connection = "connecting" | "open" | Outage;
/** Only the static site can be `unsupported` or `unloaded`. */
type Outage = "lost" | "refused" | "unsupported" | "unloaded";

export interface Model {
  page: Page;
  /** False until what was open before a reload is back. */
  isReady: boolean;
  palette: Palette;
  connection: Connection;
  setup: Setup | null;
  /** A passing message at the foot of the page. */
  notice: { text: string } | null;
  document: Document.Model;
  outlook: Outlook.Model;
  draw: Draw.Model;
  tune: Tune.Model;
  machines: Machines.Model;
  watch: Watch.Model;
  forecast: Forecast.Model;
  compare: Compare.Model;
  sweep: Sweep.Model;
  optimise: Optimise.Model;
  fit: Fit.Model;
  plan: Plan.Model;
}

export type Message =
  /** `replaces` keeps the present address out of the browser's history. */
  | { type: "go"; page: Page; replaces?: boolean }
  /** What the browser kept of each part. */
  | { type: "restore"; parts: Record<string, Fields> }
  | { type: "choose-theme"; theme: Theme }
  | { type: "themed"; palette: Palette }
  | { type: "connected"; setup: Setup }
  | { type: "disconnected"; connection: Outage }
  | { type: "notify"; text: string }
  | { type: "dismiss"; notice: Model["notice"] }
  /** Goes to where the value at `path` is drawn or edited. */
  | { type: "reveal"; path: string[] }
  | { type: "document"; message: Document.Message }
  | { type: "outlook"; message: Outlook.Message }
  | { type: "draw"; message: Draw.Message }
  | { type: "tune"; message: Tune.Message }
  | { type: "machines"; message: Machines.Message }
  | { type: "watch"; message: Watch.Message }
  | { type: "forecast"; message: Forecast.Message }
  | { type: "compare"; message: Compare.Message }
  | { type: "sweep"; message: Sweep.Message }
  | { type: "optimise"; message: Optimise.Message }
  | { type: "fit"; message: Fit.Message }
  | { type: "plan"; message: Plan.Message };

export type Dispatch = (message: Message) => void;

/** Work outside the model, such as a request. It reports back with messages. */
export type Effect = (dispatch: Dispatch) => void;

/** What an update gives: the new state, and the work to start. */
export type Next<State> = [State, ...Effect[]];

/** One part of the model. Its functions are pure. */
export interface Part<State, PartMessage> {
  initial: State;
  update(state: State, message: PartMessage, model: Model): Next<State>;
  /** Reacts to a change of page, connection, or the document's view or file. */
  follow?(state: State, before: Model, after: Model): Next<State>;
  /** The fields that outlast a reload. Each is written when it is no longer the same object. */
  kept?(state: State): Partial<State>;
  /** Carries on after a reload, with those fields put back. */
  resume?(state: State, model: Model): Next<State>;
}

/** The effect of just sending another message. */
export function send(message: Message): Effect {
  return (dispatch) => dispatch(message);
}
