/** How the page's messages reach the engine: over HTTP, or in the browser's own workers. */

import type { Dispatch } from "./model";

export type JobName =
  "forecast" | "compare" | "sweep" | "optimise" | "inspect" | "fit" | "outlook" | "plan";

export type SessionName = "watch" | "sheet" | JobName;

export interface SessionListener {
  onmessage: (message: string | ArrayBuffer) => void;
  /** Called only if the other end closed it. */
  onclose: () => void;
}

export interface Session {
  send(message: string | Blob): void;
  /** Stops its work. Nothing more is heard of it. */
  close(): void;
}

/** Where scenarios are saved, if that is the user's to choose. Its fields are reactive. */
export interface FolderChoice {
  /** Null while they are kept in the browser, and downloaded. */
  readonly name: string | null;
  /** Whether the browser wants the user's leave to go into it again. */
  readonly isLocked: boolean;
  readonly canChoose: boolean;
  choose(): Promise<void>;
  unlock(): Promise<void>;
  forget(): Promise<void>;
  /** Deletes the copies that the browser keeps. */
  clear(): Promise<void>;
}

export interface Carrier {
  /** Says when the engine is ready, and when it is not. */
  stayConnected(dispatch: Dispatch): Promise<void>;
  /** The answer's JSON. It fails only if the engine cannot be reached. */
  call(name: string, body?: string | Blob): Promise<string>;
  open(name: SessionName, listener: SessionListener): Session;
  /** A server has its own folder. */
  readonly folder?: FolderChoice;
}

/** Set once, before the page starts. */
export let carrier: Carrier;

export function useCarrier(chosen: Carrier): void {
  carrier = chosen;
}
