/** The socket that brings a match's news. It opens again whenever it is lost. */

import { ask } from "../api";
import type { Effect } from "../model";
import type { Hello, Refused, Snapshot } from "../wire";
import { tell } from "./effects";
import type { Message } from "./model";

const RETRY_MILLISECONDS = { first: 250, longest: 4000 };
/** A page cannot see pings, so a line that has died looks like a quiet one. Both are renewed. */
const SILENCE_MILLISECONDS = 20_000;

class Line {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(
    private readonly id: string,
    private readonly hello: Hello,
    private readonly report: (message: Message) => void,
  ) {}

  open(): void {
    this.close();
    const address = `${location.origin.replace("http", "ws")}/api/matches/${this.id}/live`;
    const socket = (this.socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify(this.hello));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.hear(JSON.parse(data));
    socket.onclose = () => void this.recover(socket);
    this.timer = setTimeout(() => void this.recover(socket), SILENCE_MILLISECONDS);
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = undefined;
  }

  private hear(news: Snapshot | Refused): void {
    // No move goes by the socket, so a refusal means that it is about to close.
    if ("error" in news) return;
    this.failures = 0;
    this.report({ type: "heard", snapshot: news, at: Date.now() });
    this.openIn(SILENCE_MILLISECONDS);
  }

  private async recover(socket: WebSocket): Promise<void> {
    this.report({ type: "lost" });
    const { first, longest } = RETRY_MILLISECONDS;
    // At random, so that a restarted server's players do not all come back at once.
    this.openIn(Math.min(longest, first * 2 ** this.failures++) * (0.5 + Math.random()));
    // A socket that fails to open does not say why, and none says whether the cause will pass.
    const { error } = await ask(`matches/${this.id}`, this.hello);
    if (!error || error.isPassing || error.code === "internal" || this.socket !== socket) return;
    hangUp();
    this.report({ type: "turned-away", error });
  }

  private openIn(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.open(), milliseconds);
  }
}

let line: Line | undefined;

export function hangUp(): void {
  line?.close();
  line = undefined;
}

/** Listens to a match, in place of any other: as the token's seat, or else as a watcher. */
export function listen(id: string, token?: string): Effect {
  return (dispatch) => {
    hangUp();
    line = new Line(id, { token }, (message) => tell(id, message)(dispatch));
    line.open();
  };
}

// A phone that wakes, or finds its network again, should not wait out the silence.
addEventListener("online", () => line?.open());
document.addEventListener("visibilitychange", () => document.hidden || line?.open());
