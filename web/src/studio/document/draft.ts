/** What the browser keeps of the open scenario, so that a reload or a closed tab loses no work. */

import { get, update } from "idb-keyval";
import type { Effect, Model as App } from "../model";
import type { Setup, View } from "../wire";
import { openFile } from "./effects";
import type { Source, Task, WaitingChange } from "./model";

/** The effect that keeps the draft, if what it holds has changed. */
export function follow(before: App, after: App): Effect[] {
  const { setup, document, tune } = after;
  const { view, file, onDisk } = document;
  const [held, was] = [heldTasks(after), before.document];
  const isNews =
    view !== was.view ||
    file !== was.file ||
    onDisk !== was.onDisk ||
    tune.typedText !== before.tune.typedText ||
    held !== heldTasks(before);
  if (!setup || !view || !isNews) return [];
  const draft: Source = {
    ...file,
    text: view.text,
    base: onDisk === "deleted" ? { text: "", version: null } : file.base,
    waiting: spelledOut(held ?? [], view),
    typedText: tune.typedText ?? undefined,
  };
  return [keep(setup, draft)];
}

/** With a connection, tasks are done too soon to be worth keeping. */
function heldTasks({ connection, document }: App): Task[] | null {
  return connection === "open" ? null : document.tasks;
}

/**
 * The waiting changes as plain edits. Only the server can work out the view that each should start
 * from, so they stop after the first that adds, removes or renames, and may shift the others' paths.
 */
function spelledOut(tasks: Task[], view: View): WaitingChange[] {
  const changes: WaitingChange[] = [];
  for (const task of tasks) {
    if (task.type === "save") continue;
    if (task.type !== "change") break;
    const edits = task.change.edits(view);
    changes.push({ edits, mustFit: task.change.mustFit });
    if (edits.some(({ op }) => op !== "set")) break;
  }
  return changes;
}

/** One draft for each way of starting the server, so that another file's work is never replaced. */
function keyOf({ folder, file }: Setup): string[] {
  return ["draft", folder, file ?? ""];
}

function ownDraft(key: string[]): Source | null {
  return JSON.parse(sessionStorage.getItem(key.join()) ?? "null") as Source | null;
}

function isUnsaved({ text, base, waiting, typedText }: Source): boolean {
  return text !== base.text || Boolean(waiting?.length) || typedText !== undefined;
}

/** Each tab keeps its own draft for a reload. The shared one outlives the tab. */
function keep(setup: Setup, draft: Source): Effect {
  return (dispatch) => {
    const key = keyOf(setup);
    const previous = ownDraft(key);
    try {
      sessionStorage.setItem(key.join(), JSON.stringify(draft));
    } catch {
      sessionStorage.removeItem(key.join());
    }
    // A tab with nothing unsaved must not wipe out what another has left.
    const isAnothersWork = (shared: Source): boolean =>
      isUnsaved(shared) && JSON.stringify(shared) !== JSON.stringify(previous);
    update<Source>(key, (shared) =>
      shared && !isUnsaved(draft) && isAnothersWork(shared) ? shared : draft,
    ).catch(() =>
      dispatch({ type: "notify", text: "The browser cannot keep unsaved work. Save often." }),
    );
  };
}

/** Opens what was open before the reload, or else the file named on the command line. */
export function resume(setup: Setup): Effect {
  return async (dispatch) => {
    const key = keyOf(setup);
    const own = ownDraft(key);
    const draft = own ?? (await get<Source>(key).catch(() => undefined));
    const path = own ? own.path : setup.file;
    if (draft && (isUnsaved(draft) || own?.path === null)) {
      dispatch({ type: "document", message: { type: "open", source: draft } });
      if (isUnsaved(draft))
        dispatch({ type: "notify", text: "Your unsaved work is as you left it." });
    } else if (path !== null) {
      openFile(path)(dispatch);
    }
  };
}
