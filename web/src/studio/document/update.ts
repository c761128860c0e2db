/** Edits, undo, opening and saving. */

import { hasCorners } from "../draw/model";
import { type Effect, type Model as App, type Next, send } from "../model";
import { isTyping, tune } from "../tune/model";
import { isSame } from "../tune/values";
import type { View } from "../wire";
import { discardLeft, listLeft } from "./draft";
import { descendFrom } from "./draftStore";
import * as effects from "./effects";
import { reaimer } from "./intent";
import {
  type Change,
  hasUnsavedWork,
  hasWaitingEdits,
  isBroken,
  isEdit,
  type Message,
  type Model,
  type Task,
} from "./model";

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
  left: [],
};

export function update(model: Model, message: Message, app: App): Next<Model> {
  const step = message.type === "do" ? message.task.type : null;
  const isTravel = step === "undo" || step === "redo";
  if (isTravel && app.page === "draw" && hasCorners(app.draw)) {
    return step === "undo" ? [model, send({ type: "draw", message: { type: "unmark" } })] : [model];
  }
  // These act on the scenario as the user sees it, which includes what is being typed.
  if (isTyping(app.tune) && (isTravel || ["save", "download", "ask"].includes(message.type))) {
    return [model, send(tune({ type: "commit", then: { type: "document", message } }))];
  }
  const [next, ...work] = handle(model, message, app);
  const [started, ...request] = startTask(next, app);
  return [started, ...work, ...request];
}

export function follow(model: Model, before: App, after: App): Next<Model> {
  const [next, ...work] = startTask(model, after);
  const isAnother = after.document.opened !== before.document.opened;
  if (after.setup && (after.page === "start" || isAnother)) work.push(listLeft(after.setup));
  if (after.connection === "open" && after.page === "start") work.push(effects.listFiles);
  return [next, ...work];
}

function handle(model: Model, message: Message, app: App): Next<Model> {
  const task = model.tasks[0];
  const done = { ...model, tasks: model.tasks.slice(1), isWorking: false };
  switch (message.type) {
    case "do": {
      // A question takes the focus, which applies what was being typed. That is no answer to it.
      const question = isEdit(message.task) ? model.question : null;
      return [enqueue({ ...model, question }, message.task)];
    }
    case "open": {
      const { source } = message;
      if (hasUnsavedWork(app)) return [{ ...model, question: { type: "discard", source } }];
      return [enqueue(model, { type: "open", source })];
    }
    case "open-file":
      return [model, effects.openFile(message.path)];
    case "upload":
      return [model, effects.upload(message.file)];
    case "download": {
      if (app.connection === "open") return [enqueue(model, { type: "download" })];
      const text = "The download lacks the edits that are waiting for the connection.";
      const warning = hasWaitingEdits(model) ? [send({ type: "notify", text })] : [];
      return [model, ...downloaded(model), ...warning];
    }
    case "save":
      if (!model.view) return [model];
      if (model.file.path === null) return [{ ...model, question: { type: "name" } }];
      return [enqueue(model, { type: "save", path: model.file.path })];
    case "ask":
      return [{ ...model, question: message.question }];
    case "look-at-disk": {
      const { path, base } = model.file;
      const isIdle = app.connection === "open" && path !== null && !task;
      const looks = isIdle ? [effects.lookAtDisk(path, base)] : [];
      return [model, ...looks, ...(app.setup ? [listLeft(app.setup)] : [])];
    }
    case "found-left": {
      const [old, found] = [model.left, message.left].map((left) => left.map(({ key }) => key));
      return [isSame(old, found) ? model : { ...model, left: message.left }];
    }
    case "discard-left":
      if (!app.setup) return [model];
      return [{ ...model, question: null }, discardLeft(app.setup, message.key)];
    case "listed":
      return [{ ...model, files: message.files }];
    case "seen-on-disk": {
      const { version, base } = message;
      const onDisk = version === null ? "deleted" : version === base.version ? "same" : "changed";
      const isStale = base !== model.file.base || task?.type === "save";
      return [isStale || onDisk === model.onDisk ? model : { ...model, onDisk }];
    }
    case "viewed":
      if (task?.type === "open") return open(done, task, message.view, app);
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
      return [done, send({ type: "notify", text: message.text }), ...refusalOf(task)];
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
  const rest = { ...model, tasks: model.tasks.slice(1) };
  if (task.type === "save" && wouldSpoilFile(task, model)) {
    return startTask({ ...rest, question: { type: "unreadable", path: task.path } }, app);
  }
  const request = requestFor(task, model);
  if (request) return [{ ...model, isWorking: true }, request];
  return [...startTask(rest, app), ...(task.type === "download" ? downloaded(model) : [])];
}

function wouldSpoilFile({ path, despite }: Task & { type: "save" }, model: Model): boolean {
  const { view, file } = model;
  return (
    !despite &&
    path === file.path &&
    view !== null &&
    isBroken(view) &&
    view.text !== file.base.text
  );
}

function downloaded({ view, file }: Model): Effect[] {
  return view ? [effects.download(file.suggestedPath, view.text)] : [];
}

/** Nothing, if the task has nothing to ask of the server. */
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
      const request = { path: task.path, text: view.text, replaces };
      return effects.save(request, task.despite === "overwrite");
    }
    case "download":
      return undefined;
  }
}

function finish(model: Model, task: Task, view: View): Next<Model> {
  if (task.type === "review") return [{ ...model, view }];
  const { past, future } = model;
  const left = model.view?.text ?? "";
  const moved = { ...model, view, gesture: undefined };
  if (task.type === "undo")
    return [{ ...moved, past: past.slice(0, -1), future: [...future, left] }];
  if (task.type === "redo")
    return [{ ...moved, past: [...past, left], future: future.slice(0, -1) }];
  const change = task.type === "change" ? task.change : undefined;
  const reply = change?.ifMade ? [send(change.ifMade)] : [];
  if (view.text === left) return [model, ...reply];

  const gesture = change?.gesture;
  const goesOn = gesture !== undefined && gesture === model.gesture;
  const kept = Math.ceil(HISTORY_CHARACTERS / (left.length + 1));
  const history = goesOn ? past : [...past, left].slice(-kept);
  const [tasks, ...refusals] = change ? reaimed(model, change, view) : [model.tasks];
  return [{ ...moved, tasks, past: history, future: [], gesture }, ...reply, ...refusals];
}

/** The waiting tasks were aimed at things that `made` may have moved up, renamed or removed. */
function reaimed({ tasks, view: before }: Model, made: Change, view: View): Next<Task[]> {
  if (!before || tasks.length === 0) return [tasks];
  const reaim = reaimer(made.intent, before, view);
  const refusals: Effect[] = [];
  const kept = tasks.flatMap((task): Task[] => {
    if (task.type !== "change") return [task];
    const intent = reaim(task.change.intent);
    if (intent) return [{ ...task, change: { ...task.change, intent } }];
    const text = "An edit was left out, as it was to something that you had removed.";
    refusals.push(send({ type: "notify", text }), ...refusalOf(task));
    return [];
  });
  return [kept, ...refusals];
}

function open(model: Model, task: Task & { type: "open" }, view: View, app: App): Next<Model> {
  const { source, discards, resumes } = task;
  // The open scenario may have been edited while this waited for the server.
  if (discards ? hasWaitingEdits(model) : hasUnsavedWork({ ...app, document: model })) {
    return [{ ...model, question: { type: "discard", source } }];
  }
  const { path, suggestedPath, base, unfinished, replaces = [] } = source;
  const { tasks = [], past = [], future = [], typedText = null, drafts = [] } = unfinished ?? {};
  const fresh: Model = {
    ...initial,
    view,
    files: model.files,
    left: model.left.filter(({ key }) => !replaces.some((other) => isSame(key, other))),
    opened: model.opened + (resumes ? 0 : 1),
    file: { path, suggestedPath, base },
    tasks,
    past,
    future,
  };
  const usual = source.page ?? (view.written === null ? "tune" : "draw");
  const page = typedText === null ? (resumes?.page ?? usual) : "tune";
  const drawing = unfinished?.draw;
  return [
    fresh,
    () => descendFrom(replaces),
    send({ type: "go", page, replaces: resumes !== undefined }),
    send(tune({ type: "resume", typedText, drafts })),
    ...(drawing ? [send({ type: "draw", message: { type: "resume", ...drawing } })] : []),
  ];
}

function refusalOf(task: Task | undefined): Effect[] {
  if (task?.type === "open") return [send({ type: "go", page: "start" })];
  if (task?.type === "retype") return [send(tune({ type: "type-text", text: task.text }))];
  return task?.type === "change" && task.change.ifRefused ? [send(task.change.ifRefused)] : [];
}
