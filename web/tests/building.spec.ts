import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Jobs } from "./support/jobs";
import { meters } from "./support/meters";
import { example, expect, test } from "./support/studio";
import { Tune } from "./support/tune";
import { written } from "./support/watch";

const room = example("corner-room");

test("meters dropped on the first page become a floor and a forecast, as by the commands @both-ways", async ({
  studio,
}) => {
  const { server } = studio;
  server.write("meters.csv", meters(12, 120));
  await server.start();
  await studio.page.goto(server.link);
  const page = new Jobs(studio);
  await page.main
    .getByRole("region", { name: "What will your casino earn?" })
    .locator("[type=file]")
    .setInputFiles(join(server.folder, "meters.csv"));
  await page.press("Build my casino");
  await expect(page.main.getByRole("button", { name: "Build from records" })).toBeVisible();
  await page.until("finished");
  await expect(page.main).toContainText("The scenario reproduces the records from 1 Jan 2027");
  await expect(page.main.getByRole("img", { name: /^The floor/ })).toBeVisible();
  await expect(studio.page.getByTestId("save-state")).toHaveText("Unsaved changes");

  await page.press("Forecast it");
  await expect(page.table("By maker")).toContainText("=Bolt", { timeout: 90_000 });
  server.command("new", "my-casino.toml", "--from", "meters.csv");
  const forecast = server.command("forecast", "my-casino.toml");
  await expect(page.main).toContainText(`scenario ${forecast.scenario.hash}`);
  await expect(page.main).toContainText(`composed from ${written(forecast.sampled_days)}`);
  await expect(page.main).toContainText("holds doubt about demand");
  const { handle, theo, win } = forecast.by_kind.slot;
  expect(await page.rows("By kind")).toEqual([
    [
      "slot",
      "12",
      written(handle.mean),
      written(theo.mean),
      `${written(win.p5)} to ${written(win.p95)}`,
    ],
  ]);
  expect((await page.rows("By day"))[0]?.[4]).toBe(written(forecast.by_day[0].theo.mean));

  await studio.goTo("Machines");
  await page.press("Expected win");
  const [best = []] = await page.rows("Machines");
  expect([best[1], best.at(-3)]).toEqual(["M11", written(forecast.average.by_unit.M11.theo / 31)]);
});

test("a fit that misses says so first, and offers no forecast", async ({ studio }) => {
  const rows = Array.from(
    { length: 9 },
    (_, day) => `2027-03-0${day + 1},penny,900,${90_000 + day},7000`,
  );
  studio.server.write("meters.csv", ["Date,Game,Games played,Coin in,Win", ...rows].join("\n"));
  await studio.open(room);
  await studio.goTo("Fit");
  const page = new Jobs(studio);
  await page.main.locator("[type=file]").setInputFiles(join(studio.server.folder, "meters.csv"));
  await page.finish("Fit to records");
  await expect(page.main.getByRole("heading").first()).toContainText("The fit missed");
  await expect(page.main.getByRole("region", { name: "What it missed" })).toContainText("max_bet");
  await page.press("Apply to the scenario");
  await expect(page.main).toContainText("Applied.");
  await expect(page.main.getByRole("button", { name: "Forecast it" })).toHaveCount(0);
});

test("machines are filtered, edited in bulk, removed and exported, and undo gives the file back", async ({
  studio,
}) => {
  const { server } = studio;
  await studio.open(room);
  await studio.goTo("Machines");
  const page = new Jobs(studio);
  const filter = page.main.getByRole("searchbox");
  const names = async () => (await page.rows("Machines")).map((row) => row[1] ?? "");
  async function edit(key: string, how: string, value: string): Promise<void> {
    await page.main.getByLabel("What to change").selectOption({ label: key });
    await page.main.getByLabel("How", { exact: true }).selectOption({ label: how });
    await page.main.getByLabel("Value").fill(value);
    await page.press("Apply");
    await studio.settled();
  }
  const units = () => server.command("run", "casino.toml", "--set=time.duration=1m").by_unit;
  const before = Object.keys(units());

  // Two of one bank, which must come apart.
  const [first = "", second = "", third = ""] = await names();
  for (const name of [first, third])
    await page.main.getByLabel(`Choose ${name}`, { exact: true }).check();
  await edit("Appeal", "multiply by", "2.5");
  await edit("Payback", "set to", "85");
  await edit("Minimum", "set to", "$500");
  await edit("Maker", "set to", "=Acme");
  await filter.fill("acme, appeal > 2, payback < 86%, maximum > 499");
  expect(await names()).toEqual([first, third]);
  await page.main.getByLabel("Colour by").selectOption("Maker");
  await expect(page.main.getByRole("list", { name: "Legend" })).toHaveText("=Acme");
  await studio.saved();
  expect(Object.keys(units())).toEqual(before);

  const [download] = await Promise.all([
    studio.page.waitForEvent("download"),
    page.press("Export (xlsx)"),
  ]);
  expect(download.suggestedFilename()).toBe("casino-machines.xlsx");
  await download.saveAs(join(server.folder, "list.xlsx"));
  expect(readFileSync(join(server.folder, "list.xlsx")).subarray(0, 2).toString()).toBe("PK");
  expect(server.command("inspect", "list.xlsx")).toMatchObject({ kind: "asset-list", rows: 2 });

  await page.press("Remove from the floor");
  await studio.settled();
  await filter.fill("");
  expect((await names())[0]).toBe(second);
  await studio.saved();
  expect(Object.keys(units())).toEqual(before.filter((id) => id !== first && id !== third));
  for (let step = 0; step < 5; step++)
    await studio.page.getByRole("button", { name: "Undo" }).click();
  expect(await studio.saved()).toBe(room);
});

test("an event that is drawn on the calendar moves its days' forecast", async ({ studio }) => {
  await studio.open(room);
  const tune = new Tune(studio);
  await tune.open("Calendar and demand");
  const day = (date: string) => studio.page.getByRole("button", { name: date });
  await day("2027-01-10").click();
  await expect(tune.field("Events 1 Factor")).toBeFocused();
  await tune.type("Events 1 Factor", "0");
  await day("2027-01-09").click({ modifiers: ["Shift"] });
  await expect(day("2027-01-09")).toHaveAccessibleName("2027-01-09, event × 0");
  await studio.saved();
  const days = ["--set=time.start=2027-01-08", "--set=time.duration=4d"];
  const { by_hour } = studio.server.command("run", "casino.toml", ...days);
  const arrivals = [0, 1, 2, 3].map((day) =>
    by_hour.slice(24 * day, 24 * day + 24).some((hour: { arrivals: number }) => hour.arrivals > 0),
  );
  expect(arrivals).toEqual([true, false, false, true]);
});

test("an option with a star is applied as it was swept", async ({ studio }) => {
  const own = room.replace('game = "wheel"', 'game = "wheel"\nmin_bet = 25');
  await studio.open(own.replaceAll(/^max_bet = \d$/gm, "max_bet = 10"));
  await studio.goTo("Sweep");
  const page = new Jobs(studio);
  await page.main.getByRole("searchbox").fill("every game minimum");
  await page.main.getByRole("button", { name: /games\.\*\.min_bet/ }).click();
  await page.main.getByLabel("games.*.min_bet").first().fill("5, 10");
  await page.setRuns(2);
  await page.finish("Run sweep");
  const swept = studio.server.command(
    "sweep",
    "casino.toml",
    "--vary=games.*.min_bet=5,10",
    "--runs=2",
  );
  await page.main
    .getByRole("button", { name: /^Apply/ })
    .first()
    .click();
  await studio.saved();
  expect(studio.server.command("check", "casino.toml").scenario.hash).toBe(
    swept.points[swept.best].hash,
  );
});
