/** Starting, following and stopping a forecast. */

import { Channel } from "../channel";
import type { Effect, Model as App, Next } from "../model";
import type { ForecastCommand, ForecastNews } from "../wire";
import { isUnderWay, type Job, type Message, type Model } from "./model";

export const initial: Model = { runs: 100, seed: "1", job: null, bar: null, run: 0, tables: {} };

const channel = new Channel<ForecastCommand, ForecastNews>("forecast");

export function update(model: Model, message: Message, app: App): Next<Model> {
  const { job, runs, seed } = model;
  switch (message.type) {
    case "set":
      return [{ ...model, ...message.fields }];
    case "arrange":
      return [{ ...model, tables: { ...model.tables, [message.table]: message.arrangement } }];
    case "start": {
      const { view } = app.document;
      if (!view || isUnderWay(job) || app.connection !== "open") return [model];
      const fresh: Job = { runs, state: "running", result: null, faults: [] };
      const command = { type: "start", text: view.text, seed, runs } as const;
      return [{ ...model, job: fresh, bar: null, run: 0 }, start(command)];
    }
    case "cancel":
      if (job?.state !== "running") return [model];
      return [
        { ...model, job: { ...job, state: "stopping" } },
        () => channel.send({ type: "cancel" }),
      ];
    case "heard": {
      if (!job) return [model];
      const next = { ...model, job: hear(job, message.news) };
      return isUnderWay(next.job) ? [next] : [next, close];
    }
    case "closed":
      return [job && isUnderWay(job) ? { ...model, job: { ...job, state: "lost" } } : model];
  }
}

/** A forecast outlasts edits and changes of page, but not the opening of another scenario. */
export function follow(model: Model, before: App, after: App): Next<Model> {
  if (after.document.opened === before.document.opened) return [model];
  return [{ ...initial, runs: model.runs, seed: model.seed }, close];
}

function hear(job: Job, news: ForecastNews): Job {
  switch (news.type) {
    case "progress":
      return { ...job, result: news.result };
    case "finished":
      return { ...job, state: "finished", result: news.result };
    case "refused":
      return { ...job, state: "finished", faults: news.faults };
  }
}

function start(command: ForecastCommand): Effect {
  return (dispatch) =>
    channel.open(command, {
      onnews: (news) => dispatch({ type: "forecast", message: { type: "heard", news } }),
      onclose: () => dispatch({ type: "forecast", message: { type: "closed" } }),
    });
}

function close(): void {
  channel.close();
}
