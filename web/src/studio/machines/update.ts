/** Arranging, choosing and exporting machines. Edits to them are the document's. */

import { UNARRANGED } from "../../ui/table";
import { Channel } from "../channel";
import { download } from "../document/effects";
import type { Effect, Model as App, Next } from "../model";
import type { JobCommand, JobNews, Sheet } from "../wire";
import type { Message, Model } from "./model";

export const initial: Model = {
  shown: "machines",
  arrangement: UNARRANGED,
  colouredBy: null,
  chosen: [],
};

const channel = new Channel<JobCommand<Sheet>, JobNews<never>>("sheet");

export function update(model: Model, message: Message, app: App): Next<Model> {
  if (message.type === "set") return [{ ...model, ...message.fields }];
  const stem = app.document.file.suggestedPath.replace(/\.toml$/i, "");
  return [model, exported(message.sheet, `${stem}-${model.shown}.xlsx`)];
}

export function follow(model: Model, before: App, after: App): Next<Model> {
  return [after.document.opened === before.document.opened ? model : initial];
}

export const kept = (model: Model): Model => model;

function exported(request: Sheet, name: string): Effect {
  return (dispatch) =>
    channel.open(
      { type: "start", request },
      {
        onnews: () => undefined,
        onbytes: (bytes) => {
          channel.close();
          download(name, new Blob([bytes]))(dispatch);
        },
        onclose: () => dispatch({ type: "notify", text: "The workbook could not be made." }),
      },
    );
}
