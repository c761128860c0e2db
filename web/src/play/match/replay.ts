/** Stepping through a match, by hand or at the table's pace. Its steps come a page at a time. */

import { ask } from "../api";
import { after, type Next } from "../model";
import type { Snapshot, Steps } from "../wire";
import { request, RESEND_MILLISECONDS, tell } from "./effects";
import type { Model, Replay, ReplayMessage } from "./model";
import { restOn } from "./pace";

/** The server's page. */
const PAGE_SIZE = 100;
/** How often a replay that has caught up with the bots looks for their next move. */
const WAIT_MILLISECONDS = 250;
const START: Replay = {
  seat: null,
  index: 0,
  total: 0,
  steps: {},
  shown: null,
  isLoading: false,
  isPlaying: false,
};

/** Bots alone finish at once, so their match is played back from its start. */
export function followBots(model: Model, snapshot: Snapshot, isFirst: boolean): Next<Model> {
  // Nobody joins it, so each of its versions is a step.
  const total = snapshot.version;
  if (isFirst) return fetchStep(model, { ...START, total, isPlaying: true });
  return [{ ...model, replay: model.replay && { ...model.replay, total } }];
}

export function updateReplay(model: Model, message: ReplayMessage, isQuick: boolean): Next<Model> {
  const { replay } = model;
  if (message.type === "replay") {
    return fetchStep(model, { ...(replay ?? START), seat: message.seat, steps: {} });
  }
  if (!replay) return [model];
  const show = (changes: Partial<Replay>): Next<Model> =>
    showStep(model, { ...replay, ...changes }, isQuick);
  switch (message.type) {
    case "step": {
      const index = Math.max(0, Math.min(message.index, replay.total - 1));
      return show({ index, isPlaying: false });
    }
    case "play-back":
      return show({ isPlaying: message.isPlaying });
    case "step-rested":
      if (!replay.isPlaying || message.index !== replay.index) return [model];
      if (replay.index < replay.total - 1) return show({ index: replay.index + 1 });
      if (model.latest?.result) return [{ ...model, replay: null }];
      return [model, after(WAIT_MILLISECONDS, tell(model.id, message))];
    case "steps": {
      const { seat, from, answer } = message;
      if (replay.seat !== seat) return [model];
      if (answer.error?.isPassing) {
        const notice = "That step cannot be fetched just now. Trying again…";
        const again = after(RESEND_MILLISECONDS, tell(model.id, { type: "refetch" }));
        return [{ ...model, notice }, again];
      }
      if (answer.error) return [{ ...model, replay: null, notice: answer.error.message }];
      const page = Object.fromEntries(answer.value.steps.map((step, at) => [from + at, step]));
      const total = Math.max(replay.total, answer.value.total);
      return show({ steps: { ...replay.steps, ...page }, total, isLoading: false });
    }
    case "refetch":
      return show({ isLoading: false });
    case "end-replay":
      return [{ ...model, replay: null, notice: null }];
  }
}

function showStep(model: Model, replay: Replay, isQuick: boolean): Next<Model> {
  const { index, steps, isLoading, isPlaying } = replay;
  const shown = steps[index];
  if (!shown) return isLoading ? [{ ...model, replay }] : fetchStep(model, replay);
  const next = { ...model, notice: null, replay: { ...replay, shown } };
  const rested = tell(model.id, { type: "step-rested", index });
  return isPlaying ? [next, after(restOn(shown.events, isQuick), rested)] : [next];
}

function fetchStep(model: Model, replay: Replay): Next<Model> {
  const { seat, index } = replay;
  const from = index - (index % PAGE_SIZE);
  const path = `matches/${model.id}/steps?from=${from}${seat === null ? "" : `&seat=${seat}`}`;
  return [
    { ...model, replay: { ...replay, isLoading: true } },
    request(model.id, async () => ({ type: "steps", seat, from, answer: await ask<Steps>(path) })),
  ];
}
