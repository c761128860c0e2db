/** A socket for one piece of work at a time. Closing it stops that work on the server. */

import { openSocket } from "./server";

interface Listener<News> {
  onnews: (news: News) => void;
  onbytes?: (bytes: ArrayBuffer) => void;
  /** Called only if the other end closed it. */
  onclose: () => void;
}

export class Channel<Command, News> {
  private socket: WebSocket | undefined;
  /** Commands that wait for the socket to open. */
  private waiting: (Command | Blob)[] = [];

  constructor(private readonly route: Parameters<typeof openSocket>[0]) {}

  /** Each piece of work has a new socket, so that late news of the last is never heard. */
  open(first: Command, { onnews, onbytes, onclose }: Listener<News>): void {
    this.close();
    this.waiting = [first];
    this.socket = openSocket(this.route);
    this.socket.onopen = () => this.waiting.splice(0).forEach((command) => this.send(command));
    this.socket.onclose = onclose;
    this.socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) =>
      typeof data === "string" ? onnews(JSON.parse(data) as News) : onbytes?.(data);
  }

  send(command: Command | Blob): void {
    if (this.socket?.readyState === WebSocket.CONNECTING) this.waiting.push(command);
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(command instanceof Blob ? command : JSON.stringify(command));
  }

  close(): void {
    const { socket } = this;
    if (!socket) return;
    this.socket = undefined;
    socket.onmessage = socket.onclose = null;
    // Browsers log a complaint if a socket is closed while it connects.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }
}
