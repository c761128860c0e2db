/** The folder on the user's disk that they have chosen, if any. */

import { del, get, set } from "idb-keyval";
import type { FolderChoice } from "../studio/carrier";
import { clearCopies, inBrowser, onDisk } from "./files";
import type { FileReply, FileRequest } from "./messages";

const ACCESS = { mode: "readwrite" } as const;
const KEY = ["folder"];

const CAUSES: Record<string, string> = {
  NotAllowedError: "the browser needs your leave to open its folder, which you can give on Start",
  NotFoundError: "its folder does not exist",
  QuotaExceededError: "there is no room for it",
  TypeMismatchError: "it is not a file",
};

/** Only browsers of the Chromium family have these. */
interface Handle extends FileSystemDirectoryHandle {
  queryPermission(access: typeof ACCESS): Promise<PermissionState>;
  requestPermission(access: typeof ACCESS): Promise<PermissionState>;
}
declare const showDirectoryPicker: (access: typeof ACCESS) => Promise<Handle>;

class Folder implements FolderChoice {
  handle: Handle | undefined = $state.raw();
  isLocked = $state(false);
  readonly clear = clearCopies;
  readonly canChoose = "showDirectoryPicker" in window;

  get name(): string | null {
    return this.handle?.name ?? null;
  }

  /** Takes up the folder of the last visit. */
  async recall(): Promise<void> {
    this.handle = await get<Handle>(KEY).catch(() => undefined);
    this.isLocked = !!this.handle && (await this.handle.queryPermission(ACCESS)) !== "granted";
  }

  async choose(): Promise<void> {
    // It fails if the user cancels.
    const handle = await showDirectoryPicker(ACCESS).catch(() => undefined);
    if (!handle) return;
    [this.handle, this.isLocked] = [handle, false];
    await set(KEY, handle);
  }

  async unlock(): Promise<void> {
    this.isLocked = (await this.handle?.requestPermission(ACCESS)) !== "granted";
  }

  async forget(): Promise<void> {
    [this.handle, this.isLocked] = [undefined, false];
    await del(KEY);
  }
}

export const folder = new Folder();

export async function answerFileRequest(request: FileRequest, port?: MessagePort): Promise<void> {
  const reply = (reply: FileReply): void => port?.postMessage(reply);
  const files = folder.handle ? onDisk(folder.handle) : inBrowser;
  try {
    reply({ value: await Reflect.apply(files[request.deed], files, request.given) });
  } catch (error) {
    const { name, message } = error as Error;
    reply(request.deed === "names" ? { value: [] } : { cause: CAUSES[name] ?? message });
  }
}
