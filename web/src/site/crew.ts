/** The workers that make a study's runs, one for each core. They end with the one that starts them. */

import { type Failure, type FromWorker, type Order, type ToWorker, UNSTARTED } from "./messages";

/** A worker that has its next runs already does not idle while the study adds up its last. */
const MOST_IN_HAND = 4;

interface Run {
  order: Order;
  result?: ArrayBuffer;
}

interface Member {
  worker: Worker;
  inHand: Run[];
}

let engine: WebAssembly.Module;

export function useEngine(compiled: WebAssembly.Module): void {
  engine = compiled;
}

export class Crew {
  private readonly members: Member[] = [];
  private readonly unassigned: Run[] = [];
  private readonly uncollected: Run[] = [];

  constructor(
    private readonly onresult: () => void,
    private readonly onfailure: (failure: Failure) => void,
  ) {}

  order(order: Order): void {
    const run = { order };
    this.unassigned.push(run);
    this.uncollected.push(run);
    if (this.members.length < navigator.hardwareConcurrency) this.hire();
    this.assign();
  }

  /** The result of the oldest order, if it is ready. */
  collect(): ArrayBuffer | undefined {
    return this.uncollected[0]?.result && this.uncollected.shift()?.result;
  }

  private hire(): void {
    const member: Member = { worker: new Worker(location.href), inHand: [] };
    member.worker.onerror = () => this.onfailure(UNSTARTED);
    member.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "failed") this.onfailure(data);
      const run = member.inHand.shift();
      if (run && data.type === "message") run.result = data.message as ArrayBuffer;
      this.assign();
      this.onresult();
    };
    member.worker.postMessage({ type: "start", engine } satisfies ToWorker);
    this.members.push(member);
  }

  /** The last runs are handed out singly, so that all finish together. */
  private assign(): void {
    for (let held = 0; held < MOST_IN_HAND; held++) {
      if (this.unassigned.length < held * 2 * this.members.length) return;
      for (const { worker, inHand } of this.members) {
        const run = inHand.length === held && this.unassigned.shift();
        if (!run) continue;
        inHand.push(run);
        worker.postMessage({ type: "run", order: run.order } satisfies ToWorker);
      }
    }
  }
}
