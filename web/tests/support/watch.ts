import { expect, type Locator, type Page } from "@playwright/test";

type Point = [number, number];

/** Drives the Watch page. */
export class Watch {
  readonly clock: Locator;
  readonly customer: Locator;
  readonly unit: Locator;
  readonly floor: Locator;

  constructor(readonly page: Page) {
    this.clock = page.getByRole("timer", { name: "Clock" });
    this.customer = page.getByRole("region", { name: "Customer", exact: true });
    this.unit = page.getByRole("region", { name: "Unit", exact: true });
    this.floor = page.getByTestId("floor");
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("main").getByRole("button", { name, exact: true }).click();
  }

  async until(state: "paused" | "playing" | "over" | "lost", timeout = 60_000): Promise<void> {
    await expect(this.page.locator("[data-run]")).toHaveAttribute("data-run", state, { timeout });
  }

  async setSpeed(label: string): Promise<void> {
    await this.page.getByRole("combobox", { name: "Speed" }).selectOption({ label });
  }

  /** Moves the timeline, and waits there, paused. */
  async seek(hours: number, timeout?: number): Promise<void> {
    await this.page.getByRole("slider", { name: "Time" }).fill(String(hours * 3600));
    await this.until("paused", timeout);
  }

  async runToTheEnd(): Promise<void> {
    await this.setSpeed("Flat out");
    await this.press("Run");
    await this.until("over");
  }

  /** The figures of a card, or of the totals, by name. */
  async facts(card = this.page.getByRole("region", { name: "Totals" })) {
    const pairs = await card
      .locator("dt")
      .evaluateAll((names) =>
        names.map((name) => [name.textContent, name.nextElementSibling?.textContent]),
      );
    return Object.fromEntries(pairs) as Record<string, string>;
  }

  /** Clicks a place given in metres. */
  async click([x, y]: Point): Promise<void> {
    const data = await this.floor.evaluate((floor) => ({ ...floor.dataset }));
    const scale = Number(data.scale);
    const position = { x: Number(data.x) + x * scale, y: Number(data.y) + y * scale };
    await this.floor.click({ position });
  }

  /** Clicks someone, found by looking at the picture. The run should be paused. */
  async clickCustomer(): Promise<void> {
    await expect.poll(() => this.findCustomer()).not.toBeNull();
    await this.floor.click({ position: (await this.findCustomer()) ?? undefined });
    await expect(this.customer).toBeVisible();
  }

  /** The colour of the floor's picture at a place given in metres, as red, green and blue. */
  colourAt([x, y]: Point): Promise<number[]> {
    return this.floor.evaluate(
      (floor, { x, y }) => {
        const { scale, x: left, y: top } = floor.dataset;
        const at = [Number(left) + x * Number(scale), Number(top) + y * Number(scale)] as const;
        const context = floor.querySelector("canvas")?.getContext("2d");
        return [...(context?.getImageData(...at, 1, 1).data.slice(0, 3) ?? [])];
      },
      { x, y },
    );
  }

  /** The top layer is clear but for the crowd. */
  private findCustomer(): Promise<{ x: number; y: number } | null> {
    const layer = this.floor.locator("canvas").last();
    return layer.evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const pixels = canvas.getContext("2d")?.getImageData(0, 0, width, height).data;
      const solid = pixels?.findIndex((value, index) => index % 4 === 3 && value === 255) ?? -1;
      const pixel = Math.floor(solid / 4);
      return solid < 0 ? null : { x: pixel % width, y: Math.floor(pixel / width) + 2 };
    });
  }
}

/** A figure as the pages and the commands write it. */
export function written(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString("en-US", { ...digits, roundingMode: "halfEven" });
}
