import { readFileSync } from "node:fs";
import { Draw, EMPTY_FLOOR } from "./support/draw";
import { Jobs } from "./support/jobs";
import { example, expect, test } from "./support/studio";

const ROOM = example("corner-room");
const FOR_PROGRAMMERS = /`|\[\[|= …|quotes|brackets|KEY=|os error|min_bet is/;

test("faults are put in the forms' words", async ({ studio, page }) => {
  await studio.open(`${EMPTY_FLOOR}
[games]
a = { kind = "roulette", max_bet = "5" }
b = { kind = "slot", min_bet = 0, max_bet = 1, reels = [{ bar = 1 }] }
c = { kind = "blackjack", min_bet = 1, max_bet = 9, surrender = 3, blackjack_pays = 2 }

[[units]]
id = "u"
game = "a"
at = "here"
`);
  const faults = new Draw(studio).details.getByRole("region", { name: "Faults" });
  await expect(faults).toContainText("Minimum bet is missing Give it a value");
  await expect(faults).toContainText("Drag a door from the palette");
  await expect(page.locator("body")).not.toContainText(FOR_PROGRAMMERS);
});

test("refusals have no backticks and no system errors", async ({ studio, page }) => {
  await studio.open(ROOM);
  const notice = page.locator(".toast");
  await new Draw(studio).drag([20, 6.6], [24, 2.6]);
  await expect(notice).toHaveText("It does not fit: unit wheel would overlap wall bar.");
  await page.getByRole("button", { name: "Save as…" }).click();
  await page.getByLabel("File name").fill("nowhere/casino");
  await page.keyboard.press("Enter");
  await expect(notice).toHaveText(
    "nowhere/casino.toml cannot be saved: its folder does not exist.",
  );

  await studio.goTo("Sweep");
  const jobs = new Jobs(studio);
  await jobs.main.getByLabel("Find a key").fill("wheel zeros");
  await page.keyboard.press("Enter");
  await jobs.main.getByRole("textbox", { name: "games.wheel.zeros" }).fill("1,,2");
  await jobs.finish("Run sweep");
  await expect(jobs.main).toContainText("Put a comma between each value and the next");
});

test("a forecast and its report say in words why demand was lost", async ({ studio, page }) => {
  await studio.open(ROOM.replace("min_bet = 5\n", "min_bet = 300\n"));
  await studio.goTo("Forecast");
  const jobs = new Jobs(studio);
  await jobs.run(4);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    jobs.press("Report (HTML)"),
  ]);
  for (const text of [await jobs.main.innerText(), readFileSync(await download.path(), "utf8")]) {
    expect(text).toMatch(/the minimum was too high/i);
    expect(text).not.toMatch(/too-dear|not-found/);
  }
});
