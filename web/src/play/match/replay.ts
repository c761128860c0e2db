/** Stepping through a finished match, whose steps come a page at a time. */

import { ask } from "../api";
import type { Next } from "../model";
import type { Steps } from "../wire";
import { request } from "./effects";
import type { Model, Replay, ReplayMessage } from "./model";

/** The server's page. */
const PAGE_SIZE = 100;

export function updateReplay(model: Model, message: ReplayMessage): Next<Model> {
  const { replay } = model;
  switch (message.type) {
    case "replay": {
      const start = { index: 0, total: 0, shown: null, ...replay };
      return show(model, { ...start, seat: message.seat, steps: {}, isLoading: false });
    }
    case "step": {
      if (!replay) return [model];
      const index = Math.max(0, Math.min(message.index, replay.total - 1));
      return show(model, { ...replay, index });
    }
    case "steps": {
      const { seat, from, answer } = message;
      if (replay?.seat !== seat) return [model];
      if (answer.error) {
        const kept = replay.shown && { ...replay, isLoading: false };
        return [{ ...model, replay: kept, notice: answer.error.message }];
      }
      const page = Object.fromEntries(answer.value.steps.map((step, at) => [from + at, step]));
      const steps = { ...replay.steps, ...page };
      return show(model, { ...replay, steps, total: answer.value.total, isLoading: false });
    }
    case "end-replay":
      return [{ ...model, replay: null }];
  }
}

function show(model: Model, replay: Replay): Next<Model> {
  const { seat, index, steps, isLoading } = replay;
  const step = steps[index];
  if (step || isLoading) {
    return [{ ...model, notice: null, replay: { ...replay, shown: step ?? replay.shown } }];
  }
  const from = index - (index % PAGE_SIZE);
  const path = `matches/${model.id}/steps?from=${from}${seat === null ? "" : `&seat=${seat}`}`;
  return [
    { ...model, replay: { ...replay, isLoading: true } },
    request(model.id, async () => ({ type: "steps", seat, from, answer: await ask<Steps>(path) })),
  ];
}
