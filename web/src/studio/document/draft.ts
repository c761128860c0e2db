/** What the browser keeps of the open scenario, so that a reload or a closed tab loses no work. */

import { type Dispatch, type Effect, type Model as App, type Page } from "../model";
import type { Setup } from "../wire";
import * as store from "./draftStore";
import { readFile } from "./effects";
import { type DraftKey, isEdit, type Source, type Task } from "./model";

/** The effect that keeps the draft, if what it holds has changed. */
export function follow(before: App, after: App): Effect[] {
  const parts = ({ document, tune, draw }: App): unknown[] => {
    const { view, file, onDisk, tasks } = document;
    return [view, file, onDisk, tasks, tune.typedText, tune.drafts, draw.waiting];
  };
  const earlier = parts(before);
  const isNews = parts(after).some((part, place) => part !== earlier[place]);
  const draft = isNews && draftOf(after);
  return after.setup && draft ? [keep(after.setup, draft)] : [];
}

function draftOf({ document, tune, draw }: App): Source | null {
  const { view, file, onDisk, past, future } = document;
  if (!view) return null;
  const tasks = document.tasks.filter(isEdit);
  const neededBy = (type: Task["type"], texts: string[]): string[] =>
    texts.slice(Math.max(0, texts.length - tasks.filter((task) => task.type === type).length));
  const { selection, clipboard, waiting } = draw;
  return {
    ...file,
    text: view.text,
    base: onDisk === "deleted" ? { text: "", version: null } : file.base,
    unfinished: {
      tasks,
      past: neededBy("undo", past),
      future: neededBy("redo", future),
      typedText: tune.typedText,
      drafts: tune.drafts,
      draw: waiting ? { selection, clipboard, waiting } : undefined,
    },
  };
}

let due: Source | undefined;

/** One gesture is several messages, and only the state after the last is whole. */
function keep(setup: Setup, draft: Source): Effect {
  const text = "The browser cannot keep unsaved work. Save often.";
  return (dispatch) => {
    due = draft;
    queueMicrotask(() => {
      if (due === draft) store.write(setup, draft).catch(() => dispatch({ type: "notify", text }));
    });
  };
}

export function listLeft(setup: Setup): Effect {
  return async (dispatch) => {
    const left = await store.readLeft(setup).catch(() => []);
    dispatch({ type: "document", message: { type: "found-left", left } });
  };
}

export function discardLeft(setup: Setup, key: DraftKey): Effect {
  return (dispatch) => store.discard(key).finally(() => listLeft(setup)(dispatch));
}

/**
 * Opens what was open before the reload, or else what a closed tab left unsaved, or else the file
 * named on the command line. It shows `page`, if the address named one.
 */
export async function resume(setup: Setup, page: Page | null, dispatch: Dispatch): Promise<void> {
  const own = await store.readOwn(setup).catch(() => undefined);
  const left = own ? [] : await store.readLeft(setup).catch(() => []);
  const draft = own ?? left.find(({ isOfThisStart }) => isOfThisStart)?.source;
  const isUnsaved = draft !== undefined && store.isUnsaved(draft);
  const path = draft ? draft.path : setup.file;
  const file = isUnsaved || path === null ? undefined : await readFile(path, dispatch);
  // If the file cannot be read just now, the draft has the same text.
  const source = file ? { ...draft, ...file } : draft;
  const task: Task | undefined = source && { type: "open", source, resumes: { page } };
  if (task) dispatch({ type: "document", message: { type: "do", task } });
  else dispatch({ type: "go", page: page ?? "start", replaces: true });
  if (isUnsaved) dispatch({ type: "notify", text: "Your unsaved work is as you left it." });
}
