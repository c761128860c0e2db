/** Running a search, and making the changes that are accepted. */

import { UNARRANGED } from "../../ui/table";
import { change } from "../document/model";
import { keptJob, Runner } from "../job/job";
import { type Model as App, type Next, send } from "../model";
import { scenarioOf } from "../server";
import type { AdvisedChange, Edit, OptimiseRequest, OptimiseResult } from "../wire";
import type { Message, Model } from "./model";

export const initial: Model = {
  settings: {
    levers: ["tables", "minimums"],
    mostChanges: null,
    mostLoss: null,
    locks: "",
    effort: 10,
    seed: "1",
  },
  job: null,
  rejected: [],
  appliedHash: null,
  rota: UNARRANGED,
};

const runner = new Runner<OptimiseRequest, OptimiseResult>("optimise", (message) => ({
  type: "optimise",
  message,
}));

export const accepted = ({ job, rejected }: Model): AdvisedChange[] =>
  job?.result?.changes.filter(({ key }) => !rejected.includes(key)) ?? [];

export function update(model: Model, message: Message, app: App): Next<Model> {
  const { view } = app.document;
  switch (message.type) {
    case "set":
      return [{ ...model, ...message.fields }];
    case "start": {
      if (!view) return [model];
      const request = { scenario: scenarioOf(view), ...model.settings };
      const [job, start] = runner.start(request, { basis: view.hash ?? "", replaces: model.job });
      return [{ ...model, job, rejected: [], appliedHash: null }, start];
    }
    case "apply": {
      const edits: Edit[] = [{ op: "units", changes: accepted(model).map(({ units }) => units) }];
      const ifMade = { type: "optimise", message: { type: "applied" } } as const;
      return [model, send(change({ intent: { type: "edits", edits }, ifMade }))];
    }
    case "applied":
      return [{ ...model, appliedHash: view?.hash ?? "" }];
    default:
      return runner.update(model, message, app);
  }
}

export const kept = (model: Model): Model => ({ ...model, job: keptJob(model.job) });
export const resume = (model: Model): Next<Model> => runner.resume(model);
