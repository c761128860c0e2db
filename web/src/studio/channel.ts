/** A session for one piece of work at a time. Closing it stops that work. */

import { carrier, type Session, type SessionName } from "./carrier";

interface Listener<News> {
  onnews: (news: News) => void;
  onbytes?: (bytes: ArrayBuffer) => void;
  /** Called only if the other end closed it. */
  onclose: () => void;
}

export class Channel<Command, News> {
  private session: Session | undefined;

  constructor(private readonly name: SessionName) {}

  /** Each piece of work has a new session, so that late news of the last is never heard. */
  open(first: Command, { onnews, onbytes, onclose }: Listener<News>): void {
    this.close();
    const onmessage = (message: string | ArrayBuffer): void =>
      typeof message === "string" ? onnews(JSON.parse(message) as News) : onbytes?.(message);
    this.session = carrier.open(this.name, { onmessage, onclose });
    this.send(first);
  }

  send(command: Command | Blob): void {
    this.session?.send(command instanceof Blob ? command : JSON.stringify(command));
  }

  close(): void {
    this.session?.close();
    this.session = undefined;
  }
}
