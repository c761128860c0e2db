import { readFileSync } from "node:fs";
import { retype } from "./support/browsers";
import { Jobs } from "./support/jobs";
import { expect, test } from "./support/studio";

const WHEELS = readFileSync(new URL("../../tests/studies/wheels.toml", import.meta.url), "utf8");
const DEAD_MACHINE = `
[games.penny]
kind = "slot"
rtp = 0.9
min_bet = 1
max_bet = 1
cost_per_hour = 5

[[units]]
id = "idle"
game = "penny"
at = [1, 1]

[staff]
wage = 10
shifts = [4, 6]
`;

test("a search gives the command's advice, and only the accepted changes are made @both-ways", async ({
  studio,
}) => {
  test.slow();
  const text = WHEELS + DEAD_MACHINE;
  await studio.open(text);
  await studio.goTo("Optimise");
  const page = new Jobs(studio);
  await page.main.getByLabel("Minimums").uncheck();
  await page.main.getByLabel("Slot mix").check();
  await retype(page.main.getByRole("textbox", { name: "Effort" }), "1");
  await page.finish("Search");
  const flags = ["--change=tables,slots", "--effort=1"];
  const { verdict } = await page.expectTheReportsOf("optimise", "casino.toml", ...flags);
  expect(await page.verdict()).toEqual(verdict);
  await expect(page.main.getByRole("region", { name: "The floor" })).toContainText("Remove: 1");
  expect((await page.rows("Rota"))[0]?.slice(0, 4)).toEqual(["Friday", "19:00", "23:00", "wheel"]);

  const open = page.main.getByRole("table", { name: "Open tables" }).locator("tbody td");
  await expect(open).toHaveText(["0", "2", "2", "2", "2", "0"]);
  await page.main.getByLabel("Open wheel-1").uncheck();
  await expect(open).toHaveText(["1", "2", "2", "2", "2", "1"]);
  await page.press("Make 2 changes");
  await expect(page.main).toContainText("The scenario now has 2 changes.");
  const made = await studio.saved();
  expect(made.match(/^open = .*/gm)).toEqual(['open = ["19:00-23:00"]']);
  expect(made).toContain("# The pit.");
  expect(made).not.toContain("idle");

  await page.press("Take them back");
  expect(await studio.saved()).toBe(text);
  await expect(page.main.getByRole("button", { name: "Make 2 changes" })).toBeEnabled();
});

test("cancelling a search keeps the best so far", async ({ studio }) => {
  await studio.open(WHEELS);
  await studio.goTo("Optimise");
  const page = new Jobs(studio);
  await retype(page.main.getByRole("textbox", { name: "Effort" }), "100");
  await page.press("Search");
  await expect(page.main).toContainText("The best so far makes", { timeout: 60_000 });
  await page.press("Cancel");
  await page.until("finished");
  await expect(page.main).toContainText("No fresh runs have confirmed that");
  await expect(page.main.getByRole("button", { name: /^Make \d/ })).toBeEnabled();
});
