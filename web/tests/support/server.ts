import type { Page } from "@playwright/test";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const binary = resolve(process.env.RIDOTTO ?? "../target/debug/ridotto");

/** A real `ridotto serve` on a free loopback port, in a folder of its own. */
export class Server {
  readonly home = mkdtempSync(join(tmpdir(), "ridotto-"));
  readonly folder = join(this.home, "served");
  /** The link that it printed, which signs one browser in. */
  link = "";
  process: ChildProcess | undefined;

  constructor() {
    mkdirSync(this.folder);
  }

  /** Starts it, on the same port as before if it has run already. */
  async start(...args: string[]): Promise<void> {
    const port = this.link ? new URL(this.link).port : "0";
    const child = spawn(binary, ["serve", "--no-open", "--port", port, ...args], {
      cwd: this.folder,
      env: { ...process.env, HOME: this.home, XDG_DATA_HOME: join(this.home, "data") },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      const link = /http:\S+/.exec(line)?.[0];
      if (link) {
        this.link = link;
        return;
      }
    }
    throw new Error("the server printed no link");
  }

  /** Starts it, and opens one of the folder's scenarios in the page. */
  async show(page: Page, name: string): Promise<void> {
    await this.start(name);
    await page.goto(this.link);
  }

  /** The text of a scenario that the page says it has saved. */
  async saved(_: Page, name: string): Promise<string> {
    return this.read(name);
  }

  /** The owner's token, from the server's data folder. */
  get token(): string {
    const data = process.platform === "darwin" ? "Library/Application Support" : "data";
    return readFileSync(join(this.home, data, "ridotto", "owner-token"), "utf8");
  }

  async stop(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.home, { recursive: true });
  }

  read(name: string): string {
    return readFileSync(join(this.folder, name), "utf8");
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.folder, name), text);
  }

  /** What a command prints with `--json`, run in the served folder. */
  command(...args: string[]) {
    const options = { cwd: this.folder, encoding: "utf8", maxBuffer: 1 << 26 } as const;
    return JSON.parse(execFileSync(binary, [...args, "--json"], options));
  }
}
