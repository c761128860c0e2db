/** The two places in which the site can keep scenarios. */

import { clear, createStore, get, keys, set } from "idb-keyval";
import { download } from "../studio/document/effects";

type Bytes = Uint8Array<ArrayBuffer>;

/** As `Files` in `crates/serve/studio`. */
export interface Files {
  names(folder: string, most: number): Promise<string[]>;
  read(path: string, mostBytes: number): Promise<Bytes | undefined>;
  replace(path: string, bytes: Bytes): Promise<void>;
}

/** The 1 is the version of this store's format: a file's bytes, by its name. */
const copies = createStore("ridotto-files-1", "files");

export const clearCopies = (): Promise<void> => clear(copies);

/** A browser may clear what it keeps, so each file goes to the user's disk as well. */
export const inBrowser: Files = {
  names: async (_, most) => (await keys<string>(copies)).slice(0, most),
  read: async (path, mostBytes) => (await get<Bytes>(path, copies))?.subarray(0, mostBytes),
  async replace(path, bytes) {
    download(path, new Blob([bytes]))(() => undefined);
    await set(path, bytes, copies);
  },
};

export function onDisk(root: FileSystemDirectoryHandle): Files {
  /** The folder that holds `path`, and the name within it. */
  async function find(path: string): Promise<[FileSystemDirectoryHandle, string]> {
    const parts = path.split("/");
    let folder = root;
    for (const part of parts.slice(0, -1)) folder = await folder.getDirectoryHandle(part);
    return [folder, parts.at(-1) ?? ""];
  }

  return {
    async names(path, most) {
      const [folder] = await find(path);
      const names: string[] = [];
      for await (const { name, kind } of folder.values()) {
        if (names.length === most) break;
        names.push(kind === "directory" ? `${name}/` : name);
      }
      return names;
    },

    async read(path, mostBytes) {
      try {
        const [folder, name] = await find(path);
        const file = await (await folder.getFileHandle(name)).getFile();
        return new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
      } catch (error) {
        if (!(error instanceof DOMException && error.name === "NotFoundError")) throw error;
      }
    },

    // The browser writes to a spare file, which takes the old one's place when it is closed.
    async replace(path, bytes) {
      const [folder, name] = await find(path);
      const writer = await (await folder.getFileHandle(name, { create: true })).createWritable();
      await writer.write(bytes);
      await writer.close();
    },
  };
}
