/** The page's messages, for an engine that waits for them. */
export class Inbox {
  private readonly messages: (string | Uint8Array)[] = [];
  /** A timer of no length is put off for 4 ms, and a message to oneself is not. */
  private readonly echo = new MessageChannel();
  private onwake: (() => void) | undefined;

  get isEmpty(): boolean {
    return this.messages.length === 0;
  }

  put(message: string | Uint8Array): void {
    this.messages.push(message);
    this.wake();
  }

  /** The next message, if one comes in time. */
  async take(milliseconds: number): Promise<string | Uint8Array | undefined> {
    if (this.isEmpty && milliseconds === 0) {
      await new Promise((echoed) => {
        this.echo.port1.onmessage = echoed;
        this.echo.port2.postMessage(null);
      });
    } else if (this.isEmpty) {
      const isFinite = milliseconds < 2 ** 31;
      const timer = isFinite ? setTimeout(() => this.wake(), Math.ceil(milliseconds)) : undefined;
      await this.woken();
      clearTimeout(timer);
    }
    return this.messages.shift();
  }

  /** Waits for a message, or for `wake`. */
  woken(): Promise<void> {
    return new Promise((resolve) => (this.onwake = resolve));
  }

  wake(): void {
    this.onwake?.();
  }
}
