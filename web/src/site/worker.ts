/** The script of every worker. */

import init, { call, hold, Runner } from "ridotto-engine";
import { fail, host, inbox } from "./host";
import type { FromWorker, Order, ToWorker } from "./messages";

Object.assign(globalThis, { host });

async function obey(command: ToWorker): Promise<void> {
  switch (command.type) {
    case "start":
      await init({ module_or_path: command.engine });
      break;
    case "call":
      host.tell(await call(command.name, await bytesOf(command.body)));
      break;
    case "hold":
      // It is not awaited, since the messages that it waits for come through here.
      hold(command.name).then(() => postMessage({ type: "ended" } satisfies FromWorker), fail);
      break;
    case "message": {
      const { message } = command;
      inbox.put(message instanceof Blob ? await bytesOf(message) : message);
      break;
    }
    case "hire":
      makeRuns(command.port);
  }
}

function makeRuns(port: MessagePort): void {
  const runner = new Runner();
  port.onmessage = ({ data }: MessageEvent<Order>) => {
    try {
      const { buffer } = runner.run(...data);
      port.postMessage(buffer, [buffer]);
    } catch (error) {
      fail(error);
    }
  };
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

let lastCommand = Promise.resolve();

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  lastCommand = lastCommand.then(() => obey(data)).catch(fail);
};
