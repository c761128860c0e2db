import type { Locator } from "@playwright/test";
import { parse } from "smol-toml";
import { expect, type Studio } from "./studio";

/** A place on the floor, in metres. */
export type Point = [number, number];

export const EMPTY_FLOOR = `# Nothing here yet.
format = 1

[time]
duration = "2h"

[floor]
size = [30, 20]
`;

/** Drives the Draw page with a real mouse and keys. */
export class Draw {
  readonly floor: Locator;
  readonly list: Locator;
  readonly details: Locator;
  readonly hint: Locator;

  constructor(readonly studio: Studio) {
    const { page } = studio;
    this.floor = page.getByTestId("floor");
    this.list = page.getByRole("listbox", { name: "On the floor" });
    this.details = page.getByRole("complementary", { name: "Details" });
    this.hint = page.getByTestId("draw-hint");
  }

  /** Where a place on the floor is in the window. */
  pixel(at: Point): Promise<Point> {
    return this.floor.evaluate((floor, [x, y]): Point => {
      const { left, top } = floor.getBoundingClientRect();
      const { scale, x: originX, y: originY } = floor.dataset;
      return [
        left + Number(originX) + x * Number(scale),
        top + Number(originY) + y * Number(scale),
      ];
    }, at);
  }

  async scale(): Promise<number> {
    return Number(await this.floor.getAttribute("data-scale"));
  }

  item(label: string, group = "Palette"): Locator {
    const items = this.studio.page.getByRole("group", { name: group });
    return items.getByRole("button", { name: label, exact: true });
  }

  /** Drags an item from the palette, and drops it with its middle at a place. */
  async dragIn(label: string, to: Point): Promise<void> {
    await this.item(label).hover();
    await this.studio.page.mouse.down();
    await this.moveTo(to);
    await this.letGo();
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.hold(from, to);
    await this.letGo();
  }

  /** A drag that has not been let go. */
  async hold(from: Point, to: Point): Promise<void> {
    await this.moveTo(from, 1);
    await this.studio.page.mouse.down();
    await this.moveTo(to);
  }

  async moveTo(at: Point, steps = 3): Promise<void> {
    await this.studio.page.mouse.move(...(await this.pixel(at)), { steps });
  }

  async letGo(): Promise<void> {
    await this.studio.page.mouse.up();
    await this.studio.settled();
  }

  async click(at: Point, clickCount = 1): Promise<void> {
    await this.studio.page.mouse.click(...(await this.pixel(at)), { clickCount });
    await this.studio.settled();
  }

  /** Presses keys one straight after another, as a quick typist would. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.studio.page.keyboard.press(key);
    await this.studio.settled();
  }

  async holding(key: string, gesture: () => Promise<void>): Promise<void> {
    await this.studio.page.keyboard.down(key);
    await gesture();
    await this.studio.page.keyboard.up(key);
  }

  /** The names in the list of the things that are selected. */
  async expectSelected(...ids: string[]): Promise<void> {
    const names = async () =>
      (await this.list.locator("option:checked").allTextContents()).map(
        (text) => text.split(/ · | \(fault\)/)[0],
      );
    await expect.poll(names).toEqual(ids);
  }

  /** The red, green, blue and alpha of one layer of the picture at a place. */
  async colour(layer: "floor" | "top", at: Point): Promise<number[]> {
    const canvas = this.floor.locator("canvas").nth(layer === "floor" ? 0 : 1);
    return canvas.evaluate(
      (element: HTMLCanvasElement, [x, y]) => {
        const { left, top, width } = element.getBoundingClientRect();
        const ratio = element.width / width;
        const context = element.getContext("2d");
        return [...(context?.getImageData((x - left) * ratio, (y - top) * ratio, 1, 1).data ?? [])];
      },
      await this.pixel(at),
    );
  }

  /** Saves, and gives the values in the file on disk as the engine reads them. */
  async saved() {
    const text = await this.studio.saved();
    await this.studio.page.getByRole("application", { name: "Floor editor" }).focus();
    return JSON.parse(JSON.stringify(parse(text)));
  }
}
