/** Starting, following and stopping a forecast. */

import { keptJob, Runner } from "../job/job";
import type { Model as App, Next } from "../model";
import { scenarioOf } from "../server";
import type { ForecastRequest, ForecastResult } from "../wire";
import type { Message, Model } from "./model";

export const initial: Model = {
  runs: { count: null, seed: "1" },
  job: null,
  bar: null,
  run: 0,
  tables: {},
};

const runner = new Runner<ForecastRequest, ForecastResult>("forecast", (message) => ({
  type: "forecast",
  message,
}));

export function update(model: Model, message: Message, app: App): Next<Model> {
  switch (message.type) {
    case "set":
      return [{ ...model, ...message.fields }];
    case "arrange":
      return [{ ...model, tables: { ...model.tables, [message.table]: message.arrangement } }];
    case "start": {
      const { view } = app.document;
      if (!view) return [model];
      const [job, start] = runner.start(
        { scenario: scenarioOf(view), runs: model.runs },
        { replaces: model.job },
      );
      return [{ ...model, job, bar: null, run: 0 }, start];
    }
    case "bring-back":
      return runner.update({ ...model, bar: null, run: 0 }, message, app);
    default:
      return runner.update(model, message, app);
  }
}

export const kept = (model: Model): Model => ({ ...model, job: keptJob(model.job) });
export const resume = (model: Model): Next<Model> => runner.resume(model);
