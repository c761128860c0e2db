/** What passes between the page and its workers, and between a session's worker and its crew. */

import type { Files } from "./files";

/** The arguments of `Runner.run`. */
export type Order = [batch: number, text: string, seed: bigint, run: bigint, isTraced: boolean];

/** Asks for one more of a crew. Orders go to it by the port, and their results come back. */
interface Hire {
  type: "hire";
  port: MessagePort;
}

/** A worker is started first. It then does one of three things for the rest of its life. */
export type ToWorker =
  | { type: "start"; engine: WebAssembly.Module }
  | { type: "call"; name: string; body: Blob }
  | { type: "hold"; name: string }
  | { type: "message"; message: string | Blob }
  | Hire;

export type FileRequest = {
  [Deed in keyof Files]: { type: "file"; deed: Deed; given: Parameters<Files[Deed]> };
}[keyof Files];

/** Comes by the port that went with the request. */
export type FileReply = { value: unknown } | { cause: string };

export type FromWorker =
  | { type: "message"; message: string | ArrayBuffer }
  | { type: "ended" }
  | ({ type: "failed" } & Failure)
  | FileRequest
  | Hire;

/** Why a worker cannot go on. */
export interface Failure {
  cause: string;
  remedy: string;
}
