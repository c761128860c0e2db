/** All that the play pages know, and every message that can change it. */

import type { Theme } from "../ui/palette";
import type * as lobby from "./lobby/model";
import type * as match from "./match/model";
import type { Route } from "./routes";
import type { Place } from "./storage";
import type { GameInfo } from "./wire";

/** What this browser's user has chosen, for every match. */
export interface Preferences {
  name: string;
  isQuick: boolean;
}

export interface Model {
  theme: Theme;
  preferences: Preferences;
  /** The shipped games; empty until the server has answered. */
  games: GameInfo[];
  /** Where others reach the server, for links that are shared; null until it has answered. */
  publicOrigin: string | null;
  lobby: lobby.Model;
  /** Null in the lobby. */
  match: match.Model | null;
}

export type Message =
  | { type: "go"; route: Route; sitDown?: boolean }
  | { type: "arrived"; route: Route; place: Place | null; sitDown: boolean }
  | { type: "choose-theme"; theme: Theme }
  | { type: "prefer"; preferences: Partial<Preferences> }
  | { type: "games"; games: GameInfo[]; publicOrigin: string }
  | { type: "lobby"; message: lobby.Message }
  /** With the match's id, so that late news of one is never taken for news of the next. */
  | { type: "match"; id: string; message: match.Message };

export type Dispatch = (message: Message) => void;
export type Effect = (dispatch: Dispatch) => unknown;
export type Next<State> = [State, ...Effect[]];

export function after(milliseconds: number, effect: Effect): Effect {
  return (dispatch) => setTimeout(() => effect(dispatch), milliseconds);
}

export function send(message: Message): Effect {
  return (dispatch) => dispatch(message);
}
