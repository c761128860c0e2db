import { histogram } from "../src/studio/forecast/histogram";
import { Forecast, printedForecast } from "./support/forecast";
import { example, expect, type Studio, test } from "./support/studio";
import { Watch, written } from "./support/watch";

async function forecast(studio: Studio, text = example("corner-room")): Promise<Forecast> {
  await studio.open(text);
  await studio.goTo("Forecast");
  return new Forecast(studio.page);
}

test("a forecast equals the command's, and its worst run opens in Watch", async ({ studio }) => {
  const page = await forecast(studio);
  await page.run(20, "7");
  const result = await page.expectTheCommands(studio.server, 20, "7");
  await expect(studio.page.getByText("With under 40 runs")).toBeVisible();
  await expect(page.table("Headline")).toContainText(
    `${Math.round(20 * result.win.chance_of_loss)} of 20 runs`,
  );

  // Each row is a line of what the command prints, which has no column for handle.
  const printed = printedForecast(studio.server, "--runs", "20", "--seed", "7");
  const games = (await page.rows("By game")).map((row) => row.toSpliced(5, 1));
  const rows = [...(await page.rows("Headline")), ...games, ...(await page.rows("By profile"))];
  expect(rows).toHaveLength(2 + 4 + 4);
  for (const row of rows) expect(printed).toContain(`\n${row.join(" ")}`);
  expect(printed).toContain(await studio.page.getByRole("heading", { level: 1 }).innerText());

  const lost: { searches: number }[] = result.average.lost_demand;
  expect(await page.rows("Lost demand")).toHaveLength(lost.length);

  const worst = studio.page.getByRole("row", { name: /^Worst/ });
  const [run, win] = await worst.getByRole("cell").allInnerTexts();
  expect(run).toBe(String(result.worst_run));
  await worst.getByRole("button").click();
  const watch = new Watch(studio.page);
  await watch.setSpeed("Flat out");
  await watch.until("over");
  expect((await watch.facts()).Win).toBe(win);

  await studio.goTo("Forecast");
  const bars = studio.page.getByRole("img", { name: "Histogram" }).locator(".u-over");
  const { width = 0 } = (await bars.boundingBox()) ?? {};
  const runs = studio.page.getByRole("region", { name: "Watch a run" });
  const title = runs.getByRole("heading", { name: /runs? won/ });
  // From the left, until a click finds the bar of the least wins.
  let x = 0;
  await expect(async () => {
    await bars.click({ position: { x: (x += width / 30), y: 20 } });
    expect(await title.innerText()).not.toMatch(/^0 /);
  }).toPass({ intervals: [0] });
  const numbers = (text: string) => text.replaceAll(",", "").match(/-?\d+/g)?.map(Number) ?? [];
  const [, low = 0, high = 0] = numbers(await title.innerText());
  const [chosen] = numbers(await runs.locator("tbody tr").first().innerText());
  const { totals } = studio.server.command("run", "casino.toml", "--seed=7", `--run=${chosen}`);
  expect(totals.win).toBeGreaterThanOrEqual(low);
  expect(totals.win).toBeLessThan(high);
  expect(low).toBeLessThanOrEqual(result.win.p5);
});

test("a histogram has round bars, and a value on an edge falls above it", () => {
  expect(histogram([-150, 0, 99.99, 100, 420])).toEqual({
    width: 100,
    edges: [-200, -100, 0, 100, 200, 300, 400],
    counts: [1, 0, 2, 1, 0, 0, 1],
  });
  expect(histogram([0, 0]).counts).toEqual([2]);
});

test("by default a forecast makes as many runs as the command does", async ({ studio }) => {
  const text = example("corner-room").replace('duration = "12h"', 'duration = "6h"');
  const page = await forecast(studio, text);
  await studio.page.getByRole("button", { name: "Run forecast" }).click();
  await page.until("finished");
  const { runs } = studio.server.command("forecast", "casino.toml");
  expect(runs).toBeGreaterThan(100);
  await page.expectTheCommands(studio.server, runs);
  await expect(studio.page.getByRole("main")).not.toContainText("Cancelled");
});

test("a forecast says when it was cut short or is out of date", async ({ studio }) => {
  studio.expectedErrors = /ERR_CONNECTION|WebSocket/;
  const page = await forecast(studio);
  const main = studio.page.getByRole("main");
  await page.start(10_001);
  await expect(main.getByRole("textbox", { name: "Runs" })).toHaveAttribute("aria-invalid", "true");
  await expect(main.getByRole("progressbar")).toBeHidden();

  await page.start(10_000);
  await expect(main.getByRole("heading", { level: 1 })).toContainText(/\d runs/);
  await main.getByRole("button", { name: "Cancel" }).click();
  const notice = await main.getByText(/Cancelled after [\d,]+ of\s+10,000 runs/).innerText();
  const runs = Number(/[\d,]+/.exec(notice)?.[0].replace(",", ""));
  await page.expectTheCommands(studio.server, runs);

  await page.start(10_000);
  await expect(page.table("Headline")).toBeVisible();
  await studio.server.stop();
  await expect(main).toContainText("The connection was lost after");
  await studio.server.start("casino.toml");
  await page.run(2);

  await studio.goTo("Watch");
  const watch = new Watch(studio.page);
  await watch.until("paused");
  await watch.press("Movement");
  await main.getByRole("slider", { name: "Wander" }).press("ArrowRight");
  await watch.press("Keep in the scenario");
  await studio.goTo("Forecast");
  await expect(main).toContainText("for another version of the scenario");
  await expect(main.getByRole("button", { name: "Watch run 0" })).toBeDisabled();
  await studio.page.keyboard.press("Control+z");
  await expect(main).not.toContainText("for another version");
});

test("the resort's units sort, filter and page, and names stay text", async ({ studio }) => {
  const name = "<img src=x onerror=alert(1)>";
  const text = example("resort")
    .replace('duration = "24h"\nwarm_up = "4h"', 'duration = "2h"\nwarm_up = "0s"')
    .replace("[games.penny]", `[games."${name}"]`)
    .replaceAll('game = "penny"', `game = "${name}"`);
  const page = await forecast(studio, text);
  await page.run(2);
  const result = await page.expectTheCommands(studio.server, 2);
  const units = Object.entries<{ handle: number }>(result.average.by_unit);
  const handles = units.map(([, unit]) => unit.handle).sort((a, b) => b - a);
  const shownHandles = async () => (await page.rows("By unit")).map((row) => row[3]);
  const main = studio.page.getByRole("main");

  await page.table("By unit").getByRole("button", { name: "Handle" }).click();
  expect(await shownHandles()).toEqual(handles.slice(0, 15).map((handle) => written(handle)));
  await main.getByRole("button", { name: "Next page" }).click();
  await expect(main).toContainText("16 to 30 of 1,248");
  expect(await shownHandles()).toEqual(handles.slice(15, 30).map((handle) => written(handle)));

  await main.getByRole("searchbox").fill("ONERROR");
  expect((await page.rows("By unit")).map((row) => row[1])).toEqual(Array(15).fill(name));
  await expect(page.table("By game")).toContainText(name);
  await expect(main.locator("img")).toHaveCount(0);
});

test("on a phone the header and a forecast keep within the screen", async ({ studio, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await studio.open(example("corner-room"));
  await studio.goTo("Forecast");
  await new Forecast(page).run(2);
  const whole = { ratio: 1 };
  for (const name of ["Fit", "Save", "Workbook (xlsx)"])
    await expect(page.getByRole("button", { name, exact: true })).toBeInViewport(whole);
  await expect(page.getByRole("table", { name: "Headline" })).toBeInViewport(whole);
});

test("a timed forecast says when walking would matter, and its runs can be watched", async ({
  studio,
}) => {
  const timed = `${example("corner-room")}\n[movement]\ntravel = "timed"\nattraction = 2\n`;
  const page = await forecast(studio, timed);
  await page.run(4);
  await page.expectTheCommands(studio.server, 4);
  await expect(studio.page.getByText("Walking would matter here")).toBeVisible();

  const worst = studio.page.getByRole("row", { name: /^Worst/ });
  const [, win] = await worst.getByRole("cell").allInnerTexts();
  await worst.getByRole("button").click();
  const watch = new Watch(studio.page);
  await watch.setSpeed("Flat out");
  await watch.until("over");
  expect((await watch.facts()).Win).toBe(win);
});
