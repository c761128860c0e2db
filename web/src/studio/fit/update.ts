/** Taking in exports, reading them, fitting, and applying the fit. */

import { fixed } from "../../ui/format";
import { perform } from "../document/model";
import { isUnderWay, Runner } from "../job/job";
import {
  type Effect,
  type Message as AppMessage,
  type Model as App,
  type Next,
  send,
} from "../model";
import { scenarioOf } from "../server";
import type { FitRequest, FitResult, Reading, Setup, Upload } from "../wire";
import { basisOf, type Export, type Hints, mapOf, type Message, type Model } from "./model";

const NO_HINTS: Hints = {
  kind: null,
  columns: {},
  dates: null,
  decimal: null,
  sheet: null,
  dayStarts: 0,
};

export const initial: Model = {
  seed: "1",
  exports: [],
  nextId: 0,
  ties: [],
  reader: { job: null },
  job: null,
  basis: "",
};

const wrap = (message: Message): AppMessage => ({ type: "fit", message });
const reader = new Runner<Upload[], Reading[]>("inspect", (message) =>
  wrap({ type: "reader", message }),
);
const fitter = new Runner<FitRequest, FitResult>("fit", wrap);

export function update(model: Model, message: Message, app: App): Next<Model> {
  const { exports, seed, nextId, job } = model;
  const { view } = app.document;
  switch (message.type) {
    case "set":
      return [{ ...model, ...message.fields }];
    case "choose":
      return app.setup ? [model, takeIn(message.files, exports, app.setup)] : [model];
    case "add": {
      const { name, bytes } = message;
      const added = { id: nextId, name, bytes, hints: NO_HINTS, reading: null, isDue: true };
      return read({ ...model, exports: [...exports, added], nextId: nextId + 1 });
    }
    case "remove":
      return read({ ...model, exports: exports.filter(({ id }) => id !== message.id) });
    case "hint": {
      const hinted = (it: Export): Export => ({
        ...it,
        hints: { ...it.hints, ...message.hints },
        isDue: true,
      });
      return read({
        ...model,
        exports: exports.map((it) => (it.id === message.id ? hinted(it) : it)),
      });
    }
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
    case "start": {
      if (!view) return [model];
      const request = {
        scenario: scenarioOf(view),
        uploads: exports.map(uploadOf),
        map: mapOf(model.ties),
        seed,
      };
      const [job, start] = fitter.start(
        request,
        exports.map(({ bytes }) => bytes),
      );
      return [{ ...model, job, basis: basisOf(model) }, start];
    }
    case "apply":
      // The fitted text would undo any edit made since the fit began.
      if (!job?.result || job.request.scenario.text !== view?.text) return [model];
      return [model, send(perform({ type: "retype", text: job.result.text }))];
    default:
      return fitter.update(model, message, app);
  }
}

/** The exports outlast the opening of another scenario, but the ties to this one's names do not. */
export function follow(model: Model, before: App, after: App): Next<Model> {
  if (after.document.opened !== before.document.opened) {
    return [{ ...model, ties: [], job: null }, fitter.close];
  }
  const isBack = after.connection === "open" && before.connection !== "open";
  return isBack && !isUnderWay(model.reader.job) ? read(model) : [model];
}

/** Starts afresh on all that are due, so that the readings always come in their order. */
function read(model: Model): Next<Model> {
  const due = model.exports.filter(({ isDue }) => isDue);
  if (due.length === 0) return [{ ...model, reader: { job: null } }, reader.close];
  const [job, start] = reader.start(
    due.map(uploadOf),
    due.map(({ bytes }) => bytes),
  );
  return [{ ...model, reader: { job } }, start];
}

function uploadOf({ name, bytes, hints }: Export): Upload {
  const columns = Object.entries(hints.columns).flatMap(([ours, theirs]) =>
    (theirs?.length === 0 ? [""] : (theirs ?? [])).map((header) => `${ours}=${header}`),
  );
  return { ...hints, name, bytes: bytes.size, columns };
}

/** Copies each file that is within the limits, so that a later change on disk cannot upset a fit. */
function takeIn(files: File[], held: Export[], { mostExports, mostExportBytes }: Setup): Effect {
  const limits = `${mostExports} files and ${fixed(mostExportBytes / 1e6)} MB in all`;
  return async (dispatch) => {
    const sizes = held.map(({ bytes }) => bytes.size);
    const refusals = [];
    for (const file of files) {
      if (
        sizes.length >= mostExports ||
        sizes.reduce((a, b) => a + b, file.size) > mostExportBytes
      ) {
        refusals.push(`${file.name} was not added: the limit is ${limits}.`);
        continue;
      }
      try {
        dispatch(
          wrap({ type: "add", name: file.name, bytes: new Blob([await file.arrayBuffer()]) }),
        );
        sizes.push(file.size);
      } catch {
        refusals.push(`${file.name} cannot be read.`);
      }
    }
    if (refusals.length > 0) dispatch({ type: "notify", text: refusals.slice(0, 3).join(" ") });
  };
}
