/** What a game's table draws, whether live or in a replay. */

import { randomWord } from "../../ui/random";
import { tellMatch } from "../store.svelte";
import type { Event, Move } from "../wire";

export interface Scene<View, OwnMove> {
  phase: string;
  toAct: number[];
  view: View;
  /** What has just happened, for as long as the table rests on it. */
  events: Event[];
  /** The viewer; null for a watcher. */
  seat: number | null;
  names: string[];
  /** Whether the viewer sits at this table now, and is not watching or looking back. */
  isLive: boolean;
  /** What the viewer may do now. */
  moves: OwnMove[];
  /** Made, and not yet acknowledged. */
  pending: OwnMove[];
  hint: OwnMove[];
}

export function play(...moves: Move[]): void {
  tellMatch({ type: "move", moves, word: randomWord() });
}

/** Whose move it is, or `own` if it is the viewer's. */
export function whoseMove(scene: Scene<unknown, unknown>, own: string): string {
  const { toAct, seat, names, isLive } = scene;
  if (isLive && seat !== null && toAct.includes(seat)) return own;
  if (toAct.length === 0) return scene.phase === "over" ? "The match is over" : "Getting ready";
  if (toAct.length > 2) return `Waiting for ${toAct.length} players to choose`;
  return `Waiting for ${toAct.map((due) => names[due]).join(" and ")}`;
}
