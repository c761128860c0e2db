/** Reading exports, fitting or building, and applying the result. */

import { unnamed } from "../document/effects";
import { comingText, perform } from "../document/model";
import { isUnderWay, keptJob, Runner } from "../job/job";
import {
  type Effect,
  type Message as AppMessage,
  type Model as App,
  type Next,
  send,
} from "../model";
import type { Export } from "../records/model";
import { changed, takeIn, uploadOf } from "../records/update";
import { scenarioOf } from "../server";
import type { FitRequest, FitResult, Reading, Upload } from "../wire";
import { basisOf, mapOf, type Message, type Model } from "./model";

export const initial: Model = {
  buildsAnew: false,
  seed: "1",
  exports: [],
  nextId: 0,
  ties: [],
  reader: { job: null },
  job: null,
};

const wrap = (message: Message): AppMessage => ({ type: "fit", message });
const reader = new Runner<Upload[], Reading[]>("inspect", (message) =>
  wrap({ type: "reader", message }),
);
const fitter = new Runner<FitRequest, FitResult>("fit", wrap);

export function update(model: Model, message: Message, app: App): Next<Model> {
  const { exports, seed, job, buildsAnew } = model;
  const { view } = app.document;
  switch (message.type) {
    case "set":
      return [{ ...model, ...message.fields }];
    case "choose":
      if (!app.setup) return [model];
      return [
        model,
        takeIn(message.files, exports, app.setup, (files) => wrap({ type: "add", files })),
      ];
    case "add":
    case "remove":
    case "hint":
      return read(changed(model, message));
    case "read":
      return read(model);
    case "reader": {
      const [next, ...work] = reader.update(model.reader, message.message, app);
      if (!next.job?.result) return [{ ...model, reader: next }, ...work];
      const readings = next.job.result.values();
      const withReading = (it: Export): Export =>
        it.isDue ? { ...it, reading: readings.next().value ?? null, isDue: false } : it;
      return [{ ...model, reader: { job: null }, exports: exports.map(withReading) }];
    }
    case "build-from": {
      const exports = message.exports.map((it, place) => ({ ...it, id: model.nextId + place }));
      const fresh = {
        ...initial,
        buildsAnew: true,
        exports,
        nextId: model.nextId + exports.length,
      };
      return [
        ...update(fresh, { type: "start" }, app),
        reader.close,
        send({ type: "go", page: "fit" }),
      ];
    }
    case "start": {
      const scenario = view && !buildsAnew ? scenarioOf(view) : null;
      const map = scenario ? mapOf(model.ties) : [];
      const request = { scenario, uploads: exports.map(uploadOf), map, seed };
      const uploads = exports.map(({ bytes }) => bytes);
      const [begun, start] = fitter.start(request, {
        uploads,
        basis: basisOf(model),
        replaces: job,
      });
      return [{ ...model, job: begun }, start];
    }
    case "apply": {
      if (!job?.result) return [model];
      const { scenario } = job.request;
      if (!scenario) return [{ ...model, buildsAnew: true }, open(job.result.text)];
      // The fitted text would undo any edit made since the fit began.
      if (scenario.text !== comingText(app.document)) return [model];
      return [model, send(perform({ type: "retype", text: job.result.text }))];
    }
    default: {
      const [next, ...work] = fitter.update(model, message, app);
      const isBuilt = message.type === "heard" && !job?.request.scenario && next.job?.result;
      // With nothing open, nothing can be lost by opening it.
      const opens = isBuilt && !next.job?.setback && !view && app.page === "fit";
      return [...(opens ? update(next, { type: "apply" }, app) : ([next] as Next<Model>)), ...work];
    }
  }
}

/** It is in no file yet, so all of it counts as unsaved work. */
function open(text: string): Effect {
  const source = { ...unnamed("", "my-casino.toml"), text, page: "fit" as const };
  return send({ type: "document", message: { type: "open", source } });
}

/** Ties are to one scenario's names, so they go when another file is opened. */
export function follow(model: Model, before: App, after: App): Next<Model> {
  const [was, is] = [before.document, after.document];
  const isSameFile = is.file.path !== null && is.file.path === was.file.path;
  if (is.opened !== was.opened && !isSameFile) return [{ ...model, ties: [] }];
  const isBack = after.connection === "open" && before.connection !== "open";
  return isBack && !isUnderWay(model.reader.job) ? read(model) : [model];
}

export function kept({ buildsAnew, seed, exports, nextId, ties, job }: Model): Partial<Model> {
  return { buildsAnew, seed, exports, nextId, ties, job: keptJob(job) };
}

export function resume(model: Model): Next<Model> {
  const { job, exports } = model;
  // A fit cannot begin again on records that have since changed.
  const isOutrun = isUnderWay(job) && job?.basis !== basisOf(model);
  const uploads = exports.map(({ bytes }) => bytes);
  const [next, ...work] = read(isOutrun ? { ...model, job: job?.earlier ?? null } : model);
  return [...fitter.resume(next, uploads), ...work];
}

/** Starts afresh on all that are due, so that the readings always come in their order. */
function read(model: Model): Next<Model> {
  const due = model.exports.filter(({ isDue }) => isDue);
  if (due.length === 0) return [{ ...model, reader: { job: null } }, reader.close];
  const [job, start] = reader.start(due.map(uploadOf), { uploads: due.map(({ bytes }) => bytes) });
  return [{ ...model, reader: { job } }, start];
}
