/** Keeping a baseline, and comparing the open scenario with it. */

import { get, set } from "idb-keyval";
import { inFormWords, placeOf } from "../advice";
import { attempt, download, listFiles, textOfUpload } from "../document/effects";
import { keptJob, Runner } from "../job/job";
import type { Effect, Message as AppMessage, Model as App, Next } from "../model";
import { scenarioOf, server } from "../server";
import type { CompareRequest, CompareResult, Pair, ScenarioText, Setup } from "../wire";
import { isSame } from "../tune/values";
import { type Baseline, type Message, type Model, sides } from "./model";

/** What the browser keeps of a baseline. */
type Stored = Omit<Baseline, "view"> & ScenarioText;

export const initial: Model = {
  runs: { count: null, seed: "1" },
  baseline: null,
  replaced: null,
  changes: null,
  job: null,
  tables: {},
};

const wrap = (message: Message): AppMessage => ({ type: "compare", message });
const runner = new Runner<CompareRequest, CompareResult>("compare", wrap);

export function update(model: Model, message: Message, app: App): Next<Model> {
  const { baseline, runs } = model;
  const pair = pairOf(model, app);
  switch (message.type) {
    case "set":
      return [{ ...model, ...message.fields }];
    case "keep": {
      const isSameText = baseline?.view.text === message.baseline.view.text;
      const replaced = isSameText ? model.replaced : baseline;
      return withBaseline({ ...model, replaced }, message.baseline, app);
    }
    case "swap":
      if (!baseline) return [model];
      return withBaseline(model, { ...baseline, isSwapped: !baseline.isSwapped }, app);
    case "keep-file": {
      const { path } = message;
      return [model, keep(path, path, async () => (await server.read(path)).text)];
    }
    case "keep-upload":
      return [model, keep(message.file.name, null, () => textOfUpload(message.file))];
    case "download-baseline":
      return baseline ? [model, download(baseline.name, baseline.view.text)] : [model];
    case "restored":
      if (baseline && baseline.view.text !== message.baseline.view.text) return [model];
      return listChanges({ ...model, baseline: message.baseline }, app);
    case "listed":
      return [isSame(message.pair, pair) ? { ...model, changes: message } : model];
    case "start": {
      if (!pair) return [model];
      const [job, start] = runner.start({ pair, runs }, { replaces: model.job });
      return [{ ...model, job }, start];
    }
    default:
      return runner.update(model, message, app);
  }
}

/** The baseline outlasts the opening of another scenario, which may be the one to set against it. */
export function follow(model: Model, before: App, after: App): Next<Model> {
  const [next, ...work] = listChanges(model, after);
  if (after.page === "compare" && before.page !== "compare") work.push(listFiles);
  return [next, ...work];
}

export function kept({ runs, baseline, replaced, job, tables }: Model): Partial<Model> {
  return { runs, baseline, replaced, job: keptJob(job), tables };
}

export function resume(model: Model, { setup }: App): Next<Model> {
  return [...runner.resume(model), ...(setup ? [restore(setup, model.baseline)] : [])];
}

function withBaseline(model: Model, baseline: Baseline, app: App): Next<Model> {
  const stored = app.setup ? [store(app.setup, baseline)] : [];
  return [...listChanges({ ...model, baseline }, app), ...stored];
}

function pairOf({ baseline }: Model, { document: { view } }: App): Pair | null {
  if (!baseline || !view) return null;
  const [a, b] = sides(baseline, view);
  return { a: scenarioOf(a), b: scenarioOf(b) };
}

function listChanges(model: Model, app: App): Next<Model> {
  const pair = pairOf(model, app);
  if (!pair || isSame(pair, model.changes?.pair)) return [model];
  const ask = attempt(async () =>
    wrap({ type: "listed", pair, table: await server.changes(pair) }),
  );
  const unlisted = { ...model, changes: null };
  return app.page === "compare" && app.connection === "open" ? [unlisted, ask] : [unlisted];
}

async function viewed({ text, path, ...rest }: Stored): Promise<Baseline> {
  return { ...rest, view: await server.view({ text, path }) };
}

function keep(name: string, path: string | null, read: () => Promise<string>): Effect {
  return attempt(async () => {
    const baseline = await viewed({ name, path, text: await read(), isSwapped: false });
    const [fault] = baseline.view.faults;
    if (!fault) return wrap({ type: "keep", baseline });
    const text = `${name} cannot be A: ${inFormWords(fault).cause} (${placeOf(fault)}). Open it to fix its faults.`;
    return { type: "notify", text };
  });
}

function storedOf({ view, ...rest }: Baseline): Stored {
  return { ...rest, ...scenarioOf(view) };
}

function keyOf({ folder, file }: Setup): string[] {
  return ["baseline", folder, file ?? ""];
}

function store(setup: Setup, baseline: Baseline): Effect {
  return (dispatch) =>
    set(keyOf(setup), storedOf(baseline)).catch(() =>
      dispatch({ type: "notify", text: "The browser cannot keep the baseline past a reload." }),
    );
}

/** A new tab takes the last that any tab kept. It is viewed afresh, as its rule files may have changed. */
function restore(setup: Setup, own: Baseline | null): Effect {
  return async (dispatch) => {
    const stored = own ? storedOf(own) : await get<Stored>(keyOf(setup)).catch(() => undefined);
    if (!stored) return;
    attempt(async () => wrap({ type: "restored", baseline: await viewed(stored) }))(dispatch);
  };
}
