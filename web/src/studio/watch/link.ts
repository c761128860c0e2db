/**
 * The socket of the run. At most one frame and one status are ever asked for and not yet answered,
 * so a slow page sees fewer of them and nothing queues up.
 */

import { Channel } from "../channel";
import type { Effect } from "../model";
import type { WatchCommand, WatchNews } from "../wire";
import { Crowd } from "./crowd";

const STATUS_MILLISECONDS = 250;

const channel = new Channel<WatchCommand, WatchNews>("watch");

export const crowd = new Crowd();

let isStarted = false;
/** There is none to show while the run is hurried to its starting time. */
let hasCrowd = false;
/** A paused run needs just one frame after each status. */
let isFrameDue = false;
let awaitsFrame = false;
let awaitsStatus = false;
let statusDue = 0;

export function start(first: WatchCommand): Effect {
  return (dispatch) => {
    forget();
    channel.open(first, {
      onnews: (news) => {
        isStarted = news.type !== "refused";
        hasCrowd = isFrameDue = news.type === "status" && news.status.state !== "seeking";
        awaitsStatus = false;
        dispatch({ type: "watch", message: { type: "heard", news } });
      },
      onbytes: (bytes) => {
        awaitsFrame = false;
        crowd.receive(bytes);
      },
      onclose: () => {
        isStarted = false;
        dispatch({ type: "watch", message: { type: "closed" } });
      },
    });
  };
}

export function stop(): void {
  forget();
  channel.close();
}

export function command(...commands: WatchCommand[]): Effect {
  return () => {
    for (const each of commands) channel.send(each);
    statusDue = 0;
  };
}

/** Asks for whatever is due. Call it once for each frame of the screen. */
export function pull(now: number, isPlaying: boolean): void {
  if (!isStarted) return;
  if (!awaitsFrame && hasCrowd && (isPlaying || isFrameDue)) {
    awaitsFrame = true;
    isFrameDue = false;
    channel.send({ type: "frame" });
  }
  if (!awaitsStatus && now >= statusDue) {
    awaitsStatus = true;
    statusDue = now + STATUS_MILLISECONDS;
    channel.send({ type: "status" });
  }
}

function forget(): void {
  isStarted = hasCrowd = awaitsFrame = awaitsStatus = false;
  statusDue = 0;
  crowd.clear();
}
