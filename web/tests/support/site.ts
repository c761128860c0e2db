import { expect, type Page } from "@playwright/test";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { Server } from "./server";

export const SITE = resolve("../target/site");
const PATH = "/any/path/";
/** All that a plain host says of a file. This one has not heard of WebAssembly. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A plain web host with the static site. Its folder stands for the user's downloads. */
export class SiteHost extends Server {
  /** The file that each request has asked for. */
  readonly requests: string[] = [];
  private readonly host = createServer(({ url = "" }, response) => {
    const name = url.replace(PATH, "") || "index.html";
    this.requests.push(name);
    if (!url.startsWith(PATH) || !existsSync(join(SITE, name)))
      return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    response.end(readFileSync(join(SITE, name)));
  });

  override async start(): Promise<void> {
    await once(this.host.listen(0, "127.0.0.1"), "listening");
    this.link = `http://127.0.0.1:${(this.host.address() as AddressInfo).port}${PATH}`;
  }

  override async stop(): Promise<void> {
    this.host.close();
    this.host.closeAllConnections();
  }

  /** Puts the scenarios that a page saves in the folder. */
  takeDownloads(page: Page): void {
    page.on("download", async (download) => {
      const name = download.suggestedFilename();
      if (name.endsWith(".toml")) await download.saveAs(join(this.folder, name));
    });
  }

  /** The browser has the folder's scenarios, as if they had been saved on an earlier visit. */
  override async show(page: Page, name: string): Promise<void> {
    await this.start();
    await page.goto(this.link);
    await page.getByText("There are no scenarios yet").waitFor();
    const names = readdirSync(this.folder).filter((each) => each.endsWith(".toml"));
    await keptFiles(page, Object.fromEntries(names.map((each) => [each, this.read(each)])));
    await page.reload();
    await page.getByRole("button", { name, exact: true }).click();
  }

  override async saved(page: Page, name: string): Promise<string> {
    const { [name]: text } = await keptFiles(page);
    await expect.poll(() => existsSync(join(this.folder, name)) && this.read(name)).toBe(text);
    return text;
  }
}

/** The text of each file that the browser keeps, after adding some. */
export function keptFiles(page: Page, more: Record<string, string> = {}) {
  return page.evaluate(async (more) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("ridotto-files-1"));
    const store = database.transaction("files", "readwrite").objectStore("files");
    for (const [name, text] of Object.entries(more))
      store.put(new TextEncoder().encode(text), name);
    const [names, files] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    await new Promise((done) => (store.transaction.oncomplete = done));
    return Object.fromEntries(names.map((name, at) => [name, new TextDecoder().decode(files[at])]));
  }, more);
}
