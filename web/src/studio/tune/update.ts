/** Typing, sliding, finding a field, and asking the engine for odds and curves. */

import { change, comingText, hasWaitingEdits, perform } from "../document/model";
import {
  type Effect,
  type Message as AppMessage,
  type Model as App,
  type Next,
  send,
} from "../model";
import { server } from "../server";
import type { Step, View } from "../wire";
import { entriesAt, set } from "./edits";
import {
  type Draft,
  type Inquiry,
  isTyping,
  type Message,
  type Model,
  type Topic,
  tune,
} from "./model";
import type { Schema } from "./schema";
import { FILE_TEXT, RUN, sectionOf, sectionsOf } from "./sections";
import { isAt, isSame, isTable, pathId, valueAt } from "./values";

const UNASKED = { wanted: null, isOut: false, answered: null, answer: null };

export const initial: Model = {
  section: RUN,
  chosen: {},
  search: "",
  sought: null,
  drafts: [],
  grabs: 0,
  typedText: null,
  showsHelp: false,
  builtIn: null,
  inquiries: { odds: UNASKED, curve: UNASKED },
};

export function update(model: Model, message: Message, app: App): Next<Model> {
  switch (message.type) {
    case "reveal":
      return [reveal(model, message.path, app)];
    case "reveal-last": {
      const { view } = app.document;
      const last = view ? entriesAt(view, [message.section]).slice(-1) : [];
      return [reveal(model, [message.section, ...last], app)];
    }
    case "focused":
      return [{ ...model, sought: null }];
    case "open":
      return [{ ...model, section: message.section, search: "" }];
    case "choose":
      return [{ ...model, chosen: { ...model.chosen, [model.section]: message.index } }];
    case "search":
      return [{ ...model, search: message.text }];
    case "toggle-help":
      return [{ ...model, showsHelp: !model.showsHelp }];
    case "type": {
      const { path, text, reading } = message;
      return [withDraft(model, { path, text, reading, stage: "typing" })];
    }
    case "commit":
      return [...commit(model), ...(message.then ? [send(message.then)] : [])];
    case "discard":
      return [{ ...model, drafts: model.drafts.filter(({ path }) => !isAt(path, message.path)) }];
    case "settled": {
      const refused = {
        stage: "held",
        reading: { fault: "It does not fit the scenario." },
      } as const;
      const drafts = model.drafts.flatMap((draft) => {
        const isIt = isAt(draft.path, message.path) && draft.text === message.text;
        if (!isIt || draft.stage !== "sent") return [draft];
        return message.isApplied ? [] : [{ ...draft, ...refused }];
      });
      return [{ ...model, drafts }];
    }
    case "grab":
      return [{ ...model, grabs: model.grabs + 1 }];
    case "slide": {
      const { path, value } = message;
      const reading = { ...set(path, value), gesture: `slider ${model.grabs} ${pathId(path)}` };
      return commit(withDraft(model, { path, text: String(value), reading, stage: "typing" }));
    }
    case "type-text":
      return [
        { ...model, typedText: message.text === comingText(app.document) ? null : message.text },
      ];
    case "resume": {
      // A field that was being typed in has been left. The file's text goes back in its box.
      const [next, ...effects] = commit({ ...model, drafts: message.drafts });
      const { typedText } = message;
      return [typedText === null ? next : { ...next, section: FILE_TEXT, typedText }, ...effects];
    }
    case "learned-built-in":
      return [{ ...model, builtIn: message.filled }];
    case "ask":
      return inquire(model, message.topic, { wanted: message.question }, app);
    case "answered": {
      const { topic, question, answer } = message;
      return inquire(model, topic, { isOut: false, answered: question, answer }, app);
    }
  }
}

export function follow(model: Model, before: App, after: App): Next<Model> {
  const [was, view] = [before.document.view, after.document.view];
  const isAnother = after.document.opened !== before.document.opened;
  let next = isAnother ? { ...initial, builtIn: model.builtIn, grabs: model.grabs } : model;
  if (view && was && view !== was) next = catchUp(next, was, view);
  if (view?.written === null) next = { ...next, section: FILE_TEXT, search: "" };
  const isConnected = after.connection === "open" && before.connection !== "open";
  if (!isConnected) return [next];
  // Questions put while the connection was lost went unanswered.
  const [withOdds, ...odds] = inquire(next, "odds", { answered: null }, after);
  const [withCurve, ...curve] = inquire(withOdds, "curve", { answered: null }, after);
  // The edits that waited may move what is being typed in. In the queue, it moves along.
  const [typed, ...edits] = hasWaitingEdits(after.document) ? commit(withCurve) : [withCurve];
  return [typed, ...edits, ...odds, ...curve, learnBuiltIn];
}

export const kept = ({ section, chosen }: Model): Partial<Model> => ({ section, chosen });

/** Lets go of held text whose value has since changed. */
function catchUp(model: Model, was: View, view: View): Model {
  const drafts = model.drafts.filter(({ path, stage }) => {
    if (stage !== "held") return true;
    // A box may hold only a part of a value, such as the start of some hours.
    const whole = [...path];
    while (whole.length > 0 && valueAt(was, whole) === undefined) whole.pop();
    const isOwn = whole.length === path.length || !isTable(valueAt(was, whole));
    return isOwn
      ? isSame(valueAt(was, whole), valueAt(view, whole))
      : valueAt(view, whole) !== undefined;
  });
  return {
    ...model,
    drafts,
    chosen: stillChosen({ [model.section]: 0, ...model.chosen }, was, view),
  };
}

/** Keeps the same entries open when others come and go. */
function stillChosen(chosen: Model["chosen"], was: View, view: View): Model["chosen"] {
  const kept = Object.entries(chosen).map(([section, index]): [string, number] => {
    const [before, after] = [entriesAt(was, [section]), entriesAt(view, [section])];
    const same = after.indexOf(before[index] ?? "");
    const moved = same >= 0 ? same : after.findIndex((name) => !before.includes(name));
    return [section, moved >= 0 ? moved : index];
  });
  return Object.fromEntries(kept);
}

function reveal(model: Model, path: Step[], { setup, document: { view } }: App): Model {
  if (!setup || !view) return model;
  if (view.written === null) return { ...model, sought: path };
  const section = sectionOf(sectionsOf(setup.schema as Schema), path);
  const index = entriesAt(view, [section]).findIndex((entry) => String(entry) === String(path[1]));
  const chosen = index < 0 ? model.chosen : { ...model.chosen, [section]: index };
  return { ...model, section, chosen, search: "", sought: path };
}

function withDraft(model: Model, draft: Draft): Model {
  const others = model.drafts.filter(({ path }) => !isAt(path, draft.path));
  return { ...model, drafts: [...others, draft] };
}

function commit(model: Model): Next<Model> {
  if (!isTyping(model)) return [model];
  const { typedText } = model;
  const effects = typedText === null ? [] : [send(perform({ type: "retype", text: typedText }))];
  const drafts = model.drafts.map((draft): Draft => {
    const { path, text, reading, stage } = draft;
    if (stage !== "typing") return draft;
    if ("fault" in reading) return { ...draft, stage: "held" };
    const settled = (isApplied: boolean): AppMessage =>
      tune({ type: "settled", path, text, isApplied });
    effects.push(send(change({ ...reading, ifMade: settled(true), ifRefused: settled(false) })));
    return { ...draft, stage: "sent" };
  });
  return [{ ...model, drafts, typedText: null }, ...effects];
}

function inquire(
  model: Model,
  topic: Topic,
  news: Partial<Inquiry<unknown>>,
  app: App,
): Next<Model> {
  const inquiry = { ...model.inquiries[topic], ...news };
  const { wanted: question, answered, isOut } = inquiry;
  const isDue = question !== null && !isOut && !isSame(question, answered);
  const inquiries = { ...model.inquiries, [topic]: { ...inquiry, isOut: isOut || isDue } };
  if (!isDue) return [{ ...model, inquiries }];
  const ask: Effect = async (dispatch) => {
    const { value } = question;
    const asking =
      topic === "odds"
        ? server.odds(value, app.document.file.path)
        : server.curve(value as number | string);
    dispatch(tune({ type: "answered", topic, question, answer: await asking.catch(() => null) }));
  };
  return [{ ...model, inquiries }, ask];
}

const learnBuiltIn: Effect = (dispatch) =>
  server.view({ text: "format = 1", path: null }).then(
    ({ filled }) => dispatch(tune({ type: "learned-built-in", filled })),
    // The next connection asks again.
    () => undefined,
  );
