/** One run, as it is watched. The crowd's positions are not here: see crowd.ts. */

import type { Cast, Fault, Heat, HeatKind, Sample, Selection, Status, WatchNews } from "../wire";

export const MAX_SEED = 2n ** 64n - 1n;
export const MAX_RUN = 2 ** 32 - 1;

/** What the server has said of the run since it was last started. */
export interface Showing {
  /** `lost` is for a connection that closed. */
  link: "starting" | "open" | "lost";
  status: Status | null;
  /** The time to go back to if the run has to be started again. */
  reached: number;
  samples: Sample[];
  heat: Heat | null;
  /** The movement sliders that have been moved. */
  movement: Record<string, number>;
  faults: Fault[];
}

export interface Model {
  seed: string;
  run: number;
  /** Simulated seconds for each real one. */
  speed: number;
  isPlaying: boolean;
  heatKind: HeatKind | null;
  selection: Selection | null;
  panel: "inspect" | "movement";
  cast: Cast | null;
  /** Null until the page is first shown, and again once the scenario is edited. */
  showing: Showing | null;
  /** The time at which it is first shown: where it was before a reload. */
  startsAt: number;
}

export type Message =
  /** Shows that run of that seed, on the Watch page. */
  | { type: "open"; seed: string; run: number }
  | { type: "choose"; seed: string; run: number }
  | { type: "play" }
  | { type: "pause" }
  | { type: "step" }
  | { type: "reset" }
  /** Plays the run again from its start, unseen, up to that time. */
  | { type: "seek"; seconds: number }
  | { type: "speed"; factor: number }
  | { type: "heat"; kind: HeatKind | null }
  | { type: "select"; selection: Selection | null }
  | { type: "panel"; panel: Model["panel"] }
  | { type: "movement"; key: string; value: number }
  | { type: "keep-movement" }
  | { type: "heard"; news: WatchNews }
  | { type: "closed" };
