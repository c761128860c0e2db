/** Edits, undo, opening and saving. */

import { type Effect, type Model as App, type Next, send } from "../model";
import { tune } from "../tune/model";
import type { View } from "../wire";
import { resume } from "./draft";
import * as effects from "./effects";
import { hasUnsavedWork, type Message, type Model, type Source, type Task } from "./model";

/** Undo keeps whole texts, so that it gives back the same bytes. This bounds their characters. */
const HISTORY_CHARACTERS = 50_000_000;

export const initial: Model = {
  view: null,
  opened: 0,
  file: { path: null, suggestedPath: "casino.toml", base: { text: "", version: null } },
  onDisk: "same",
  past: [],
  future: [],
  gesture: undefined,
  tasks: [],
  isWorking: false,
  question: null,
  files: [],
};

export function update(model: Model, message: Message, app: App): Next<Model> {
  const [next, ...work] = handle(model, message, app);
  const [started, ...request] = startTask(next, app);
  return [started, ...work, ...request];
}

export function follow(model: Model, before: App, after: App): Next<Model> {
  const [next, ...work] = startTask(model, after);
  if (after.setup && !before.setup) work.push(resume(after.setup));
  if (after.connection === "open" && after.page === "start") work.push(effects.listFiles);
  return [next, ...work];
}

function handle(model: Model, message: Message, app: App): Next<Model> {
  const task = model.tasks[0];
  const done = { ...model, tasks: model.tasks.slice(1), isWorking: false };
  switch (message.type) {
    case "do":
      return [enqueue({ ...model, question: null }, message.task)];
    case "open": {
      const { source } = message;
      if (hasUnsavedWork(model)) return [{ ...model, question: { type: "discard", source } }];
      return [enqueue(model, { type: "open", source })];
    }
    case "open-file":
      return [model, effects.openFile(message.path)];
    case "upload":
      return [model, effects.upload(message.file)];
    case "download":
      return model.view
        ? [model, effects.download(model.file.suggestedPath, model.view.text)]
        : [model];
    case "save":
      if (!model.view) return [model];
      if (model.file.path === null) return [{ ...model, question: { type: "name" } }];
      return [enqueue(model, { type: "save", path: model.file.path, overwrite: false })];
    case "ask":
      return [{ ...model, question: message.question }];
    case "look-at-disk":
      if (app.connection !== "open" || model.file.path === null || task) return [model];
      return [model, effects.lookAtDisk(model.file.path, model.file.base)];
    case "listed":
      return [{ ...model, files: message.files }];
    case "seen-on-disk": {
      const { version, base } = message;
      const onDisk = version === null ? "deleted" : version === base.version ? "same" : "changed";
      const isStale = base !== model.file.base || task?.type === "save";
      return [isStale || onDisk === model.onDisk ? model : { ...model, onDisk }];
    }
    case "viewed":
      return task ? finish(done, task, message.view) : [model];
    case "written": {
      if (task?.type !== "save") return [model];
      const file = { path: task.path, suggestedPath: task.path, base: message.file };
      const review: Task[] = task.path === model.file.path ? [] : [{ type: "review" }];
      const tasks = [...review, ...done.tasks];
      return [{ ...done, tasks, file, onDisk: "same" }, effects.listFiles];
    }
    case "refused":
      if (task?.type === "save" && message.code === "changed") {
        const isOurs = task.path === model.file.path;
        return [{ ...done, question: { type: "overwrite", path: task.path, isOurs } }];
      }
      return [done, send({ type: "notify", text: message.text }), ...after(task, null)];
    case "stalled":
      return [{ ...model, isWorking: false }];
  }
}

/** A change that still waits is dropped for the next of its gesture, which overtakes it. */
function enqueue(model: Model, task: Task): Model {
  const gestureOf = (task?: Task): string | undefined =>
    task?.type === "change" && !task.change.mustFit ? task.change.gesture : undefined;
  const last = model.tasks.length > 1 ? gestureOf(model.tasks.at(-1)) : undefined;
  const overtakes = last !== undefined && last === gestureOf(task);
  return { ...model, tasks: [...model.tasks.slice(0, overtakes ? -1 : undefined), task] };
}

function startTask(model: Model, app: App): Next<Model> {
  const task = model.tasks[0];
  if (!task || model.isWorking || app.connection !== "open") return [model];
  const request = requestFor(task, model);
  if (request) return [{ ...model, isWorking: true }, request];
  return startTask({ ...model, tasks: model.tasks.slice(1) }, app);
}

/** Nothing, if the task has nothing to do. */
function requestFor(task: Task, { view, file, past, future }: Model): Effect | undefined {
  if (task.type === "open") return effects.look({ text: task.source.text, path: task.source.path });
  if (!view) return undefined;
  const look = (text: string): Effect => effects.look({ text, path: file.path });
  switch (task.type) {
    case "change":
      return effects.edit(view, task.change);
    case "retype":
      return look(task.text);
    case "review":
      return look(view.text);
    case "undo":
    case "redo": {
      const text = (task.type === "undo" ? past : future).at(-1);
      return text === undefined ? undefined : look(text);
    }
    case "save": {
      const replaces = task.path === file.path ? file.base.version : null;
      return effects.save({ path: task.path, text: view.text, replaces }, task.overwrite);
    }
  }
}

function finish(model: Model, task: Task, view: View): Next<Model> {
  if (task.type === "open") return open(model, task.source, view);
  if (task.type === "review") return [{ ...model, view }];
  const { past, future } = model;
  const left = model.view?.text ?? "";
  const moved = { ...model, view, gesture: undefined };
  if (task.type === "undo")
    return [{ ...moved, past: past.slice(0, -1), future: [...future, left] }];
  if (task.type === "redo")
    return [{ ...moved, past: [...past, left], future: future.slice(0, -1) }];
  if (view.text === left) return [model, ...after(task, view)];

  const gesture = task.type === "change" ? task.change.gesture : undefined;
  const goesOn = gesture !== undefined && gesture === model.gesture;
  const kept = Math.ceil(HISTORY_CHARACTERS / (left.length + 1));
  const history = goesOn ? past : [...past, left].slice(-kept);
  return [{ ...moved, past: history, future: [], gesture }, ...after(task, view)];
}

function open(model: Model, source: Source, view: View): Next<Model> {
  const { path, suggestedPath, base, waiting = [], typedText } = source;
  const fresh: Model = {
    ...initial,
    view,
    files: model.files,
    opened: model.opened + 1,
    file: { path, suggestedPath, base },
    tasks: waiting.map(({ edits, mustFit }) => ({
      type: "change",
      change: { edits: () => edits, mustFit },
    })),
  };
  const page = view.written === null || typedText !== undefined ? "tune" : "draw";
  const typing =
    typedText === undefined ? [] : [send(tune({ type: "resume-text", text: typedText }))];
  return [fresh, send({ type: "go", page }), ...typing];
}

function after(task: Task | undefined, view: View | null): Effect[] {
  const message = task?.type === "change" ? task.change.after?.(view) : undefined;
  return message ? [send(message)] : [];
}
