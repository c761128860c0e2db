/** The document's dealings with the server. */

import type { Dispatch, Effect, Message as AppMessage } from "../model";
import { Refusal, scenarioOf, server } from "../server";
import type { SaveRequest, ScenarioText, View } from "../wire";
import { editsOf } from "./intent";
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
  return (dispatch) => work().then(dispatch, (error: unknown) => dispatch(noticeOf(error)));
}

function noticeOf(error: unknown): AppMessage {
  const text = error instanceof Refusal ? error.message : "The server could not be reached.";
  return { type: "notify", text };
}

function errand(work: () => Promise<Message>): Effect {
  return attempt(async () => ({ type: "document", message: await work() }));
}

export function look(scenario: ScenarioText): Effect {
  return task(async () => ({ type: "viewed", view: await server.view(scenario) }));
}

export function edit(view: View, change: Change): Effect {
  return (dispatch) => {
    const request = { scenario: scenarioOf(view), edits: editsOf(change.intent, view) };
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

/** A failure is a notice. */
export function readFile(path: string, dispatch: Dispatch): Promise<Source | undefined> {
  return read(path).catch((error: unknown) => void dispatch(noticeOf(error)));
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
