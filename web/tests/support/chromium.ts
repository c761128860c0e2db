import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The Chromium named by CHROMIUM, or else one on the PATH. The headless shell is the quickest. */
export function chromiumPath(): string {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}
