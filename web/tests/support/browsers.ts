import type { Locator } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that a variable names, or else the first of some names on the PATH. */
function find(title: string, names: string[]): string {
  const variable = title.toUpperCase();
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`Install ${title}, or set ${variable} to its path.`);
  return found;
}

/** The headless shell is the quickest. */
export const chromiumPath = (): string =>
  find("Chromium", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]);

export const firefoxPath = (): string => find("Firefox", ["firefox-esr", "firefox"]);

/** Key by key, since in Firefox `fill` fires no `change`. */
export async function retype(field: Locator, text: string): Promise<void> {
  await field.clear();
  await field.pressSequentially(text);
}
