import { expect, type Locator, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { retype } from "./browsers";
import { binary, type Server } from "./server";
import { written } from "./watch";

/** Drives the Forecast page. */
export class Forecast {
  constructor(readonly page: Page) {}

  async start(runs: number, seed = "1"): Promise<void> {
    await retype(this.page.getByRole("textbox", { name: "Runs" }), String(runs));
    await retype(this.page.getByRole("textbox", { name: "Seed" }), seed);
    await this.page.getByRole("button", { name: "Run forecast" }).click();
  }

  async until(state: "running" | "finished" | "lost"): Promise<void> {
    const page = this.page.locator("[data-job]");
    await expect(page).toHaveAttribute("data-job", state, { timeout: 90_000 });
  }

  async run(runs: number, seed = "1"): Promise<void> {
    await this.start(runs, seed);
    await this.until("finished");
  }

  table(name: string): Locator {
    return this.page.getByRole("table", { name });
  }

  /** The text of each cell in a table's body. */
  rows(name: string): Promise<string[][]> {
    const rows = this.table(name).locator("tbody tr");
    return rows.evaluateAll((all) =>
      all.map((row) => [...row.children].map((cell) => cell.textContent.trim())),
    );
  }

  /** Checks the headline against `ridotto forecast` for casino.toml, and gives that result. */
  async expectTheCommands(server: Server, runs: number, seed = "1") {
    const result = server.command("forecast", "casino.toml", "--runs", `${runs}`, "--seed", seed);
    const row = (name: string, expected: string, actual: string) => {
      const [{ mean, ci95 }, { p5, p95 }] = [result[expected], result[actual]];
      const error = `± ${written((ci95[1] - ci95[0]) / 2)}`;
      return [name, written(mean), error, `${written(p5)} to ${written(p95)}`, expect.any(String)];
    };
    expect(await this.rows("Headline")).toEqual([
      row("Win", "theo", "win"),
      row("Profit", "theo_profit", "profit"),
    ]);
    await expect(this.page.getByRole("main")).toContainText(
      `Seed ${seed}, scenario ${result.scenario.hash}, model revision ${result.model_revision}.`,
    );
    return result;
  }
}

/** What `ridotto forecast` prints for casino.toml, with single spaces between its columns. */
export function printedForecast(server: Server, ...flags: string[]): string {
  const options = { cwd: server.folder, encoding: "utf8" } as const;
  return execFileSync(binary, ["forecast", "casino.toml", ...flags], options).replace(/ +/g, " ");
}
