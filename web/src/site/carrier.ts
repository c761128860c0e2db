/** Carries the page's messages to the engine in this browser's workers. */

import wasmUrl from "ridotto-engine/wasm?url";
import type { Carrier, Session, SessionListener, SessionName } from "../studio/carrier";
import type { Dispatch } from "../studio/model";
import { Refusal, server } from "../studio/server";
import type { JobNews } from "../studio/wire";
import { answerFileRequest, folder } from "./folder.svelte";
import type { Failure, FromWorker, ToWorker } from "./messages";
import { fetchAndKeep } from "./offline";
import workerUrl from "./worker?worker&url";

const UNSTARTED: Failure = {
  cause: "the browser would not start a worker",
  remedy: "ask this site's host to allow workers from blob: addresses",
};

/** Both are held in memory, so that starting a worker asks nothing of any host. */
let loaded: { engine: WebAssembly.Module; script: string };

async function stayConnected(dispatch: Dispatch): Promise<void> {
  if (!("Suspending" in WebAssembly)) {
    return dispatch({ type: "disconnected", connection: "unsupported" });
  }
  try {
    const [wasm, script] = await fetchAndKeep(wasmUrl, workerUrl);
    loaded = {
      engine: await WebAssembly.compile(wasm),
      script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    };
    await folder.recall();
    dispatch({ type: "connected", setup: await server.setup() });
  } catch (error) {
    dispatch({ type: "disconnected", connection: "unloaded" });
    if (error instanceof Refusal) dispatch({ type: "notify", text: error.message });
  }
}

interface Listener extends SessionListener {
  onfailure: (failure: Failure) => void;
}

/** A worker and its crew, which end with their work. That gives back all of their memory. */
class Engine {
  private readonly workers: Worker[] = [];
  private readonly leader = this.start();

  constructor(private readonly listener: Listener) {}

  post(message: ToWorker): void {
    this.leader.postMessage(message);
  }

  close(): void {
    for (const worker of this.workers) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
  }

  /** The page starts the crew too, since Firefox at times hangs a worker that starts another. */
  private start(): Worker {
    const worker = new Worker(loaded.script);
    this.workers.push(worker);
    worker.onerror = () => this.end(UNSTARTED);
    worker.onmessage = ({ data, ports }: MessageEvent<FromWorker>) => {
      if (data.type === "message") this.listener.onmessage(data.message);
      else if (data.type === "file") void answerFileRequest(data, ports[0]);
      else if (data.type === "hire") this.start().postMessage(data, [data.port]);
      else this.end(data.type === "failed" ? data : undefined);
    };
    worker.postMessage({ type: "start", engine: loaded.engine } satisfies ToWorker);
    return worker;
  }

  private end(failure?: Failure): void {
    this.close();
    if (failure) this.listener.onfailure(failure);
    this.listener.onclose();
  }
}

function open(name: SessionName, listener: SessionListener): Session {
  const onfailure = ({ cause, remedy }: Failure): void => {
    const faults = [{ line: null, path: [], key: "", cause, remedy }];
    listener.onmessage(JSON.stringify({ type: "refused", faults } satisfies JobNews<never>));
  };
  const engine = new Engine({ ...listener, onfailure });
  engine.post({ type: "hold", name });
  return {
    send: (message) => engine.post({ type: "message", message }),
    close: () => engine.close(),
  };
}

/** One worker answers every call, in turn. If it fails, the next call starts another. */
let answerer: Engine | undefined;
let settle: (answer: string) => void;
let lastCall: Promise<unknown> = Promise.resolve();

function call(name: string, body: string | Blob = ""): Promise<string> {
  const ask = (resolve: typeof settle): void => {
    settle = resolve;
    answerer ??= new Engine({
      onmessage: (answer) => settle(answer as string),
      onfailure: ({ cause, remedy }) => {
        const message = `That could not be done, as ${cause}. To go on, ${remedy}.`;
        settle(JSON.stringify({ error: { code: "internal", message } }));
      },
      onclose: () => (answerer = undefined),
    });
    answerer.post({ type: "call", name, body: new Blob([body]) });
  };
  return (lastCall = lastCall.then(() => new Promise(ask))) as Promise<string>;
}

export const inWorkers: Carrier = { stayConnected, call, open, folder };
