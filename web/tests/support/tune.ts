import type { Locator } from "@playwright/test";
import { expect, type Studio } from "./studio";

/** Drives the Tune page. Fields go by their names for screen readers, such as "Pace Base". */
export class Tune {
  constructor(readonly studio: Studio) {}

  /** Opens a section and, if it has entries, one of them. */
  async open(section: string, entry?: string): Promise<void> {
    const { page } = this.studio;
    await this.studio.goTo("Tune");
    await page.getByRole("navigation", { name: "Sections" }).getByText(section).click();
    if (entry === undefined) return;
    await this.entries(section).getByText(entry, { exact: true }).click();
  }

  /** The names in a section's list. */
  entries(section: string): Locator {
    return this.studio.page.getByRole("navigation", { name: section }).locator(".words > span");
  }

  field(name: string): Locator {
    return this.studio.page.getByLabel(name, { exact: true }).and(this.controls);
  }

  get controls(): Locator {
    return this.studio.page.locator("input, select, textarea");
  }

  /** The whole of the field for a key: its label, help, control and faults. */
  row(...path: (string | number)[]): Locator {
    const id = path.map(encodeURIComponent).join("/");
    return this.studio.page.locator(`[data-path="${id}"]`).first();
  }

  async type(name: string, text: string): Promise<void> {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
    await this.studio.settled();
  }

  async choose(name: string, label: string): Promise<void> {
    await this.field(name).selectOption({ label });
    await this.studio.settled();
  }

  async press(name: string): Promise<void> {
    await this.studio.page.getByRole("button", { name, exact: true }).click();
    await this.studio.settled();
  }

  /** The house edge that the open game shows for a bet, such as "2.70%". */
  async edge(bet: string): Promise<string> {
    const odds = this.studio.page.getByRole("region", { name: "House edge" });
    await expect(odds).toHaveAttribute("aria-busy", "false");
    const named = this.studio.page.getByText(new RegExp(`(^|, )${bet}(,|$)`));
    return odds.locator("dl > div", { has: named }).locator("dd").innerText();
  }
}
