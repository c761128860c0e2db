/** Every change to the records or the question starts the outlook afresh. */

import { download } from "../document/effects";
import { REPORT_FORMATS, Runner } from "../job/job";
import { type Message as AppMessage, type Model as App, type Next, send } from "../model";
import type { NamedBytes } from "../records/model";
import { changed, takeIn, uploadOf } from "../records/update";
import type { OutlookRequest, OutlookResult } from "../wire";
import type { Message, Model } from "./model";

export const initial: Model = {
  exports: [],
  nextId: 0,
  property: null,
  by: "month",
  ahead: { day: 28, week: 13, month: 12 },
  figure: null,
  showsAllHistory: false,
  properties: [],
  isExample: false,
  isTakingIn: false,
  job: null,
  result: null,
};

const wrap = (message: Message): AppMessage => ({ type: "outlook", message });
const runner = new Runner<OutlookRequest, OutlookResult>("outlook", wrap);

export function update(model: Model, message: Message, app: App): Next<Model> {
  switch (message.type) {
    case "choose": {
      if (!app.setup) return [model];
      // Real records are never added to made-up ones.
      const replaces = message.replaces || model.isExample;
      const taken = (files: NamedBytes[]): AppMessage => wrap({ type: "taken", files, replaces });
      const work = takeIn(message.files, replaces ? [] : model.exports, app.setup, taken);
      return [{ ...model, isTakingIn: true }, work];
    }
    case "taken": {
      const [{ files, replaces }, next] = [message, { ...model, isTakingIn: false }];
      if (files.length === 0) return [next];
      return update(
        next,
        replaces ? { type: "open", files, isExample: false } : { type: "add", files },
        app,
      );
    }
    case "open": {
      const fresh = { ...initial, nextId: model.nextId, isExample: message.isExample };
      const opened = changed(fresh, { type: "add", files: message.files });
      return [...start(opened), send({ type: "go", page: "outlook" })];
    }
    case "add":
    case "hint":
      return start(changed(model, message));
    case "remove":
      return start({ ...changed(model, message), properties: [], property: null });
    case "ask":
      return start({ ...model, ...message.question });
    case "view":
      return [{ ...model, ...message.viewing }];
    case "download": {
      const report = model.job?.reports[REPORT_FORMATS.indexOf(message.format)];
      const stem = model.property ?? model.exports[0]?.name.replace(/\.\w+$/, "") ?? "";
      const name = `${stem.replaceAll("/", "-")}-outlook.${message.format}`;
      return report ? [model, download(name, report)] : [model];
    }
    default: {
      const [next, ...work] = runner.update(model, message, app);
      const result = next.job?.result;
      if (!result || result === model.result) return [next, ...work];
      const exports = next.exports.map((it, place) => ({
        ...it,
        reading: result.readings[place] ?? null,
        isDue: false,
      }));
      const properties = result.properties.length > 0 ? result.properties : model.properties;
      return [{ ...next, exports, properties, result }, ...work];
    }
  }
}

/** Work that a lost connection cut short begins again when it is back. */
export function follow(model: Model, before: App, after: App): Next<Model> {
  const isBack = after.connection === "open" && before.connection !== "open";
  return isBack && model.job?.state === "lost" ? start(model) : [model];
}

/** The result is in view at once after a reload, while it and its reports are made again. */
export const kept = (model: Model): Model => ({ ...model, job: null, isTakingIn: false });
export const resume = (model: Model): Next<Model> => start(model);

function start(model: Model): Next<Model> {
  const { exports, nextId, property, by, ahead } = model;
  if (exports.length === 0) return [{ ...initial, nextId }, runner.close];
  const uploads = exports.map((it) => ({ ...uploadOf(it), property }));
  const [job, open] = runner.start(
    { uploads, options: { by, ahead: ahead[by] } },
    { uploads: exports.map(({ bytes }) => bytes) },
  );
  return [{ ...model, job }, open];
}
