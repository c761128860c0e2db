/** The workers that make a study's runs, one for each core. */

import type { FromWorker, Order } from "./messages";

/** A worker that has its next runs already does not idle while the study adds up its last. */
const MOST_IN_HAND = 4;

interface Run {
  order: Order;
  result?: ArrayBuffer;
}

interface Member {
  port: MessagePort;
  inHand: Run[];
}

export class Crew {
  private readonly members: Member[] = [];
  private readonly unassigned: Run[] = [];
  private readonly uncollected: Run[] = [];

  constructor(private readonly onresult: () => void) {}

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
    const { port1, port2 } = new MessageChannel();
    const member: Member = { port: port1, inHand: [] };
    port1.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      const run = member.inHand.shift();
      if (run) run.result = data;
      this.assign();
      this.onresult();
    };
    postMessage({ type: "hire", port: port2 } satisfies FromWorker, { transfer: [port2] });
    this.members.push(member);
  }

  /** The last runs are handed out singly, so that all finish together. */
  private assign(): void {
    for (let held = 0; held < MOST_IN_HAND; held++) {
      if (this.unassigned.length < held * 2 * this.members.length) return;
      for (const { port, inHand } of this.members) {
        const run = inHand.length === held && this.unassigned.shift();
        if (!run) continue;
        inHand.push(run);
        port.postMessage(run.order);
      }
    }
  }
}
