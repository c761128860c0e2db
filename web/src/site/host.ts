/** What the engine asks of its worker, in `crates/serve/browser/src/worker.rs`. */

import { Crew } from "./crew";
import type { Files } from "./files";
import { Inbox } from "./inbox";
import type { Failure, FileReply, FromWorker, Order } from "./messages";

export const inbox = new Inbox();
const crew = new Crew(() => inbox.wake());

let panic: string | undefined;

function post(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function report(failure: Failure): void {
  post({ ...failure, type: "failed" });
}

export function fail(error: unknown): void {
  // Rust stops without a panic only when it is refused memory.
  const isStarved = error instanceof WebAssembly.RuntimeError && panic === undefined;
  if (isStarved || error instanceof RangeError) {
    const remedy = "give it fewer or smaller files, or install Ridotto on this computer";
    report({ cause: "the browser has too little memory for this", remedy });
  } else if (error instanceof DOMException && error.name.startsWith("Not")) {
    report({ cause: "a file has changed or gone since you chose it", remedy: "choose it again" });
  } else {
    report({ cause: `Ridotto failed (${panic ?? error})`, remedy: "report this fault" });
  }
}

/** Only the page may ask for the user's leave, or start a download. */
function askPage<Deed extends keyof Files>(deed: Deed): Files[Deed] {
  const ask = (...given: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<FileReply>) => {
        port1.close();
        if ("cause" in data) reject(data.cause);
        else resolve(data.value);
      };
      post({ type: "file", deed, given } as FromWorker, [port2]);
    });
  return ask as Files[Deed];
}

export const host = {
  panicked(message: string): void {
    panic = message;
  },

  /** Sends a message to whoever started this worker. */
  tell(message: string | Uint8Array<ArrayBuffer>): void {
    if (typeof message === "string") post({ type: "message", message });
    else post({ type: "message", message: message.buffer }, [message.buffer]);
  },

  listen: (milliseconds: number): Promise<unknown> => inbox.take(milliseconds),

  order: (...order: Order): void => crew.order(order),

  /** The next run's result, or nothing if the page has something to say first. */
  async collect(): Promise<Uint8Array | undefined> {
    while (inbox.isEmpty) {
      const result = crew.collect();
      if (result) return new Uint8Array(result);
      await inbox.woken();
    }
  },

  names: askPage("names"),
  read: askPage("read"),
  replace: askPage("replace"),
};
