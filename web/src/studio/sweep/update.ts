/** Running a sweep, and applying one of its options. */

import { UNARRANGED } from "../../ui/table";
import { change } from "../document/model";
import { keptJob, Runner } from "../job/job";
import { type Effect, type Model as App, type Next, send } from "../model";
import { scenarioOf } from "../server";
import type { Edit, SweepPoint, SweepRequest, SweepResult } from "../wire";

import type { Message, Model } from "./model";

export const initial: Model = {
  runs: { count: null, seed: "1" },
  query: "",
  axes: [],
  job: null,
  ranking: UNARRANGED,
};

const runner = new Runner<SweepRequest, SweepResult>("sweep", (message) => ({
  type: "sweep",
  message,
}));

export function update(model: Model, message: Message, app: App): Next<Model> {
  const { view } = app.document;
  switch (message.type) {
    case "set":
      return [{ ...model, ...message.fields }];
    case "start": {
      if (!view) return [model];
      const request = { scenario: scenarioOf(view), axes: model.axes, runs: model.runs };
      const [job, start] = runner.start(request, { basis: view.hash ?? "", replaces: model.job });
      return [{ ...model, job, ranking: UNARRANGED }, start];
    }
    case "apply":
      return [model, apply(message.point)];
    default:
      return runner.update(model, message, app);
  }
}

export const kept = (model: Model): Model => ({ ...model, job: keptJob(model.job) });
export const resume = (model: Model): Next<Model> => runner.resume(model);

function apply({ values, gap }: SweepPoint): Effect {
  const edits = values.map(([key, value]): Edit => ({ op: "override", key, value }));
  const text = `The scenario now has ${gap.label}. Undo takes that back.`;
  return send(change({ intent: { type: "edits", edits }, ifMade: { type: "notify", text } }));
}
