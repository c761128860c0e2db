/** The document's dealings with the server and with the browser's storage. */

import { get, update } from "idb-keyval";
import type { Dispatch, Effect, Message as AppMessage } from "../model";
import { Refusal, server } from "../server";
import type { SaveRequest, Setup, View } from "../wire";
import type { Change, Message, Source } from "./model";

const RETRY_MILLISECONDS = 500;

function tell(dispatch: Dispatch, message: Message): void {
  dispatch({ type: "document", message });
}

/** Does the first task in the queue. If the server cannot be reached, the task stays there. */
function task(work: () => Promise<Message>): Effect {
  const failed = async (error: unknown): Promise<Message> => {
    if (error instanceof Refusal) {
      return { type: "refused", code: error.problem.code, text: error.message };
    }
    await new Promise((done) => setTimeout(done, RETRY_MILLISECONDS));
    return { type: "stalled" };
  };
  return async (dispatch) => tell(dispatch, await work().catch(failed));
}

/** Work outside the queue. A failure is a notice. */
export function attempt(work: () => Promise<AppMessage>): Effect {
  return (dispatch) =>
    work().then(dispatch, (error: unknown) => {
      const text = error instanceof Refusal ? error.message : "The server could not be reached.";
      dispatch({ type: "notify", text });
    });
}

function errand(work: () => Promise<Message>): Effect {
  return attempt(async () => ({ type: "document", message: await work() }));
}

export function look(text: string): Effect {
  return task(async () => ({ type: "viewed", view: await server.edit({ text, edits: [] }) }));
}

export function edit(view: View, change: Change): Effect {
  return (dispatch) => {
    const request = { text: view.text, edits: change.edits(view) };
    task(async () => {
      const clash = change.mustFit ? (await server.clash(request)).cause : null;
      if (clash !== null) return { type: "refused", code: "clash", text: clash };
      return { type: "viewed", view: await server.edit(request) };
    })(dispatch);
  };
}

export function save(request: SaveRequest, overwrite: boolean): Effect {
  return task(async () => {
    const replaces = overwrite ? (await server.version(request.path)).version : request.replaces;
    const { version } = await server.save({ ...request, replaces });
    return { type: "written", file: { text: request.text, version: version ?? "" } };
  });
}

async function read(path: string): Promise<Source> {
  const base = await server.read(path);
  return { text: base.text, path, suggestedPath: path, base };
}

/** A scenario that has no file yet. */
export function unnamed(text: string, suggestedPath: string): Source {
  return { text, path: null, suggestedPath, base: { text, version: null } };
}

export function openFile(path: string): Effect {
  return errand(async () => ({ type: "open", source: await read(path) }));
}

export async function textOfUpload(file: File): Promise<string> {
  // One byte past the server's limit is enough for it to say so.
  return (await server.decode(file.slice(0, 4_000_001))).text;
}

export function upload(file: File): Effect {
  return errand(async () => ({
    type: "open",
    source: unnamed(await textOfUpload(file), file.name),
  }));
}

export function download(path: string, content: Blob | string): Effect {
  return () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    link.download = path.split("/").at(-1) ?? "";
    link.click();
    URL.revokeObjectURL(link.href);
  };
}

export const listFiles: Effect = errand(async () => ({
  type: "listed",
  files: await server.files(),
}));

export function lookAtDisk(path: string, base: Source["base"]): Effect {
  return (dispatch) =>
    server.version(path).then(
      ({ version }) => tell(dispatch, { type: "seen-on-disk", base, version }),
      // The next look comes soon, and a lost connection is shown elsewhere.
      () => undefined,
    );
}

/** One draft for each way of starting the server, so that another file's work is never replaced. */
function draftKey({ folder, file }: Setup): string[] {
  return ["draft", folder, file ?? ""];
}

function ownDraft(key: string[]): Source | null {
  return JSON.parse(sessionStorage.getItem(key.join()) ?? "null") as Source | null;
}

function isUnsaved(draft: Source): boolean {
  return draft.text !== draft.base.text;
}

/** Each tab keeps its own draft for a reload. The shared one outlives the tab. */
export function keepDraft(setup: Setup, draft: Source): Effect {
  return (dispatch) => {
    const key = draftKey(setup);
    const previous = ownDraft(key);
    try {
      sessionStorage.setItem(key.join(), JSON.stringify(draft));
    } catch {
      sessionStorage.removeItem(key.join());
    }
    // A tab with nothing unsaved must not wipe out what another has left.
    const isAnothersWork = (shared: Source): boolean =>
      isUnsaved(shared) && shared.text !== previous?.text;
    update<Source>(key, (shared) =>
      shared && isAnothersWork(shared) && !isUnsaved(draft) ? shared : draft,
    ).catch(() =>
      dispatch({ type: "notify", text: "The browser cannot keep unsaved work. Save often." }),
    );
  };
}

/** Opens what was open before the reload, or else the file named on the command line. */
export function resume(setup: Setup): Effect {
  return async (dispatch) => {
    const key = draftKey(setup);
    const own = ownDraft(key);
    const draft = own ?? (await get<Source>(key).catch(() => undefined));
    const path = own ? own.path : setup.file;
    if (draft && (isUnsaved(draft) || own?.path === null)) {
      tell(dispatch, { type: "open", source: draft });
      if (isUnsaved(draft))
        dispatch({ type: "notify", text: "Your unsaved work is as you left it." });
    } else if (path !== null) {
      openFile(path)(dispatch);
    }
  };
}
