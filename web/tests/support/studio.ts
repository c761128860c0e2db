import { test as base, expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { Server } from "./server";
import { SiteHost } from "./site";

type PageName =
  | "Start"
  | "Outlook"
  | "Draw"
  | "Tune"
  | "Machines"
  | "Watch"
  | "Forecast"
  | "Compare"
  | "Sweep"
  | "Optimise"
  | "Fit";

/** Drives the parts of the studio that every page shares. */
export class Studio {
  /** Console errors that a test brings about on purpose. Any other fails it. */
  expectedErrors: RegExp | undefined;

  constructor(
    readonly page: Page,
    readonly server: Server,
  ) {}

  /** Opens `text` as the file casino.toml, on the Draw page. */
  async open(text: string): Promise<void> {
    this.server.write("casino.toml", text);
    await this.server.show(this.page, "casino.toml");
    await this.settled();
  }

  /** Another tab of the same browser, at the address with no page in it. */
  async newTab(): Promise<Studio> {
    const tab = new Studio(await this.page.context().newPage(), this.server);
    await tab.page.goto(new URL(this.server.link).origin);
    await tab.settled();
    return tab;
  }

  /** Closes the tab as a user would, and says whether it went. If it asks, it stays. */
  async close(): Promise<boolean> {
    const outcome = new Promise<boolean>((settle) => {
      this.page.once("close", () => settle(true));
      this.page.once("dialog", (question) => question.dismiss().then(() => settle(false)));
    });
    await this.page.close({ runBeforeUnload: true });
    if (await outcome) return true;
    // Chromium drops a navigation that starts before the page has taken in the answer.
    await this.page.evaluate(() => undefined);
    return false;
  }

  /** Closes the tab once it has nothing to ask. */
  async leave(): Promise<void> {
    await expect.poll(() => this.close()).toBe(true);
  }

  async openFile(name: string): Promise<void> {
    await this.goTo("Start");
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async disconnect(): Promise<void> {
    this.expectedErrors ??= /ERR_CONNECTION|WebSocket/;
    await this.server.stop();
    await expect(this.page.getByText("The connection to Ridotto is lost")).toBeVisible();
  }

  async goTo(name: PageName): Promise<void> {
    const pages = this.page.getByRole("navigation", { name: "Pages" });
    await pages.getByRole("button", { name }).click();
  }

  /** Waits until a scenario is open and every edit has come back from the server. */
  async settled(): Promise<void> {
    await expect(this.page.locator("[data-document=settled]")).toBeAttached();
  }

  /** Saves, and gives the text of casino.toml on disk. */
  async saved(): Promise<string> {
    await this.settled();
    await this.page.getByRole("button", { name: "Save", exact: true }).click();
    await expect(this.page.getByTestId("save-state")).toHaveText("Saved");
    return this.server.saved(this.page, "casino.toml");
  }
}

export function example(name: "corner-room" | "resort" | "textbook"): string {
  return readFileSync(new URL(`../../../examples/${name}.toml`, import.meta.url), "utf8");
}

export const test = base.extend<{ studio: Studio; isSite: boolean }>({
  isSite: [false, { option: true }],
  studio: async ({ page, isSite }, use) => {
    const server = isSite ? new SiteHost() : new Server();
    if (server instanceof SiteHost) server.takeDownloads(page);
    const studio = new Studio(page, server);
    const errors: string[] = [];
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("request", (request) => {
      const isOurs = /^(blob:|data:|http:\/\/(127\.0\.0\.1|localhost)[:/])/.test(request.url());
      if (!isOurs) errors.push(`fetched ${request.url()}`);
    });
    await use(studio);
    const unexpected = errors.filter((error) => !studio.expectedErrors?.test(error));
    await page.close();
    await studio.server.remove();
    expect(unexpected).toEqual([]);
  },
});

export { expect };
