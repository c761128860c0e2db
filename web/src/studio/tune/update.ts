/** Typing, sliding, finding a field, and asking the engine for odds and curves. */

import { change, perform } from "../document/model";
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
import { type Draft, type Inquiry, type Message, type Model, type Topic, tune } from "./model";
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
      return commit(model);
    case "discard":
      return [{ ...model, drafts: model.drafts.filter(({ path }) => !isAt(path, message.path)) }];
    case "settled": {
      const refused = {
        stage: "held",
        reading: { fault: "It does not fit the scenario." },
      } as const;
      const drafts = model.drafts.flatMap((draft) => {
        if (draft.reading !== message.reading) return [draft];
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
        { ...model, typedText: message.text === app.document.view?.text ? null : message.text },
      ];
    case "resume-text":
      return [{ ...model, section: FILE_TEXT, typedText: message.text }];
    case "apply-text":
      return [model, ...applyText(model)];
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
  return [withCurve, ...odds, ...curve, learnBuiltIn];
}

/** Lets go of text that the document now has, and of held text whose value has since changed. */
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
  const typedText = model.typedText === view.text ? null : model.typedText;
  return {
    ...model,
    drafts,
    typedText,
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
  if (!model.drafts.some(({ stage }) => stage === "typing")) return [model];
  const effects: Effect[] = [];
  const drafts = model.drafts.map((draft): Draft => {
    const { reading, stage } = draft;
    if (stage !== "typing") return draft;
    if ("fault" in reading) return { ...draft, stage: "held" };
    const after = (view: View | null): AppMessage =>
      tune({ type: "settled", reading, isApplied: view !== null });
    effects.push(send(change({ ...reading, after })));
    return { ...draft, stage: "sent" };
  });
  return [{ ...model, drafts }, ...effects];
}

function applyText({ typedText }: Model): Effect[] {
  return typedText === null ? [] : [send(perform({ type: "retype", text: typedText }))];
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
