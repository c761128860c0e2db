import { join } from "node:path";
import { retype } from "./support/browsers";
import { Jobs } from "./support/jobs";
import { expect, type Studio, test } from "./support/studio";
import { written } from "./support/watch";

const MARKUP = "<img src=x onerror=alert(1)>";

interface Predicted {
  mean: number;
  p5: number;
  p95: number;
}

/** Three years at two properties. The second was shut from March to May 2023. */
function months(): string {
  const rows = ["Pier", MARKUP].flatMap((name, place) =>
    Array.from({ length: 36 }, (_, at) => {
      const month = `${2022 + Math.floor(at / 12)}-${String(1 + (at % 12)).padStart(2, "0")}`;
      const win = (place + 1) * (900_000 + ((at * 7919) % 13) * 2000);
      return place === 1 && at >= 14 && at < 17 ? [] : [`${name},${month},${win},${win / 5 + at}`];
    }).flat(),
  );
  return ["Property,Month,Slot win,Table win", ...rows].join("\n");
}

/** Days from the Monday `first`, with busy weekends. */
function days(first: string, count: number): string {
  const rows = Array.from({ length: count }, (_, at) => {
    const date = new Date(Date.parse(first) + at * 86_400_000).toISOString().slice(0, 10);
    return `${date},${(at % 7 > 3 ? 30_000 : 20_000) + ((at * 7919) % 13) * 100}`;
  });
  return ["Date,Slot win", ...rows].join("\n");
}

async function start(studio: Studio): Promise<Jobs> {
  await studio.server.start();
  await studio.page.goto(studio.server.link);
  await expect(studio.page.getByText("What will your casino earn?")).toBeVisible();
  return new Jobs(studio);
}

async function drop(page: Jobs, files: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(files)) page.studio.server.write(name, text);
  const dataTransfer = await page.studio.page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.main.dispatchEvent("drop", { dataTransfer });
}

/** Holds a table's forecasts and ranges, and their total, to those of the command. */
async function expectTable(
  page: Jobs,
  label: string,
  { periods, total }: { periods: Predicted[]; total: Predicted },
): Promise<void> {
  const wanted = [...periods, total].map(({ mean, p5, p95 }) => [
    written(mean),
    `${written(p5)} to ${written(p95)}`,
  ]);
  const shown = async () => (await page.rows(label)).map((row) => [row[1], row.at(-1)]);
  await expect.poll(shown).toEqual(wanted);
}

test("a file dropped on the first page gives the command's outlook for the chosen property @both-ways", async ({
  studio,
}) => {
  const page = await start(studio);
  await drop(page, { "casino.csv": months() });
  await page.press(MARKUP);
  const command = ["outlook", "casino.csv", "--property", MARKUP];
  const { series } = studio.server.command(...command);
  await expectTable(page, "Budget by month", series.win);
  await expect(page.main.getByRole("heading", { name: MARKUP })).toBeVisible();
  await expect(page.main.locator("img")).toHaveCount(0);
  const found = page.main.getByRole("list", { name: "What was recognised" }).getByRole("listitem");
  await expect(found.first()).toHaveText(/^\s*1\s+Closed.*March 2023 to May 2023/);

  await page.press("Table win");
  await expectTable(page, "Budget by month", series.table_win);
  const { error, baselines } = series.table_win.backtest;
  expect((await page.rows("Back-test")).map((row) => row[1])).toEqual(
    [error, baselines.last_period, baselines.last_year, baselines.ets].map(
      (miss) => `${written(miss * 100, 1)}%`,
    ),
  );
  await expect(page.main.getByRole("button", { name: "Week", exact: true })).toBeDisabled();

  await page.main.getByRole("combobox", { name: "Property" }).selectOption("Pier");
  const pier = ["outlook", "casino.csv", "--property", "Pier"];
  await expectTable(page, "Budget by month", studio.server.command(...pier).series.table_win);
  await page.expectReportsNamed("Pier", pier);
});

test("several files go by day, week or month, as far ahead as is asked @journey", async ({
  studio,
}) => {
  const page = await start(studio);
  await drop(page, { "a.csv": days("2026-01-05", 70), "b.csv": days("2026-03-16", 70) });
  const asked = (...flags: string[]) =>
    studio.server.command("outlook", "a.csv", "b.csv", ...flags).series.slot_win;
  await expectTable(page, "Budget by month", asked());
  await page.press("Day");
  await expectTable(page, "Forecast by day", asked("--by=day", "--ahead=28"));
  await page.press("Week");
  const ahead = page.main.getByLabel("Weeks ahead");
  await retype(ahead, "900");
  await ahead.press("Enter");
  await expect(page.main.getByRole("status")).toContainText("cannot go 900 weeks ahead");
  await expect(page.main).not.toContainText(/--|`/);
  await expect(page.table("Budget by month")).toHaveCount(0);
  await retype(ahead, "1");
  await ahead.press("Enter");
  await expectTable(page, "Forecast by week", asked("--by=week", "--ahead=1"));
});

test("the example is labelled as made up, works by keyboard and fits a phone", async ({
  studio,
}) => {
  await studio.page.setViewportSize({ width: 360, height: 700 });
  const page = await start(studio);
  const { keyboard } = studio.page;
  await page.main.getByRole("button", { name: "Choose files…" }).focus();
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await expect(page.main.getByRole("status")).toContainText("These records are made up");
  await expect(page.main.getByRole("heading", { level: 1 }).first()).toContainText("made up");
  await keyboard.press("Tab");
  await keyboard.press("Tab");
  await keyboard.press("Space");
  await expect(page.main.getByRole("img", { name: "Slot win: history" })).toBeVisible();
  const overflows = (box: Element) => box.scrollWidth > box.clientWidth;
  for (const box of ["html", "[data-job]", ".scroller"]) {
    expect(await studio.page.locator(box).evaluate(overflows), box).toBe(false);
  }

  await drop(page, { "real.csv": days("2026-01-05", 120) });
  await expect(page.main.getByRole("heading", { level: 1 }).first()).toHaveText("real.csv");
  await expect(page.main).not.toContainText("made up");
});

test("a click on the reader's advice settles its doubt", async ({ studio }) => {
  const rows = Array.from(
    { length: 24 },
    (_, at) => `${1 + (at % 12)}/0${at < 12 ? 3 : 4}/2026,${20_000 + ((at * 7919) % 13) * 100}`,
  );
  studio.server.write("casino.csv", ["Date,Slot win", ...rows].join("\n"));
  const page = await start(studio);
  const picker = page.main.locator("[type=file]").first();
  await expect(picker).toHaveAttribute("accept", ".csv,.tsv,.txt,.xlsx,.xls,.xlsm,.xlsb,.ods");
  await picker.setInputFiles(join(studio.server.folder, "casino.csv"));
  await page.until("finished");
  await expect(page.main).not.toContainText(/--|`/);
  await page.press("Date order: day first");
  const { series } = studio.server.command("outlook", "casino.csv", "--dates=day-first");
  await expectTable(page, "Budget by month", series.slot_win);
  await expect(page.main.getByLabel("Date order")).toHaveValue("day-first");
  await expect(page.main.getByRole("heading", { name: "casino.csv", level: 1 })).toBeFocused();
});

test("an answer to the reader can be taken back", async ({ studio }) => {
  const page = await start(studio);
  await drop(page, {
    "casino.csv": days("2026-01-05", 60).replace(/^(2026-02-1\d),\d+$/gm, "$1,12x45"),
  });
  await page.press("Skip unreadable rows");
  const { series } = studio.server.command("outlook", "casino.csv", "--assume=bad-rows-lost");
  await expectTable(page, "Budget by month", series.slot_win);
  await page.press("Take back: Skip unreadable rows");
  await expect(page.table("Budget by month")).toHaveCount(0);
});

test("an outlook that is out of date looks it, until the server is back", async ({ studio }) => {
  studio.expectedErrors = /ERR_CONNECTION|WebSocket/;
  const page = await start(studio);
  await drop(page, { "casino.csv": days("2026-01-05", 120) });
  const report = page.main.getByRole("button", { name: "Report (HTML)" });
  await expect(report).toBeEnabled();
  await studio.server.stop();
  await page.press("Week");
  await expect(page.main.getByRole("status")).toContainText("The outlook below is out of date");
  await expect(page.main.locator("[aria-busy=true]").first()).toHaveCSS("opacity", "0.4");
  await expect(report).toHaveCount(0);

  await studio.server.start();
  await expect(page.table("Forecast by week")).toBeVisible();
  await expect(page.main.locator("[aria-busy=true]")).toHaveCount(0);
});

test("with several files, the advice on dates chooses for its own file", async ({ studio }) => {
  const month = (number: number) =>
    [
      "Date,Slot win",
      ...Array.from(
        { length: 12 },
        (_, at) => `${at + 1}/0${number}/2026,${20_000 + ((at * 7919) % 13) * 100}`,
      ),
    ].join("\n");
  const page = await start(studio);
  await drop(page, { "march.csv": month(3), "april.csv": month(4) });
  for (const name of ["march.csv", "april.csv"]) {
    const card = page.main.getByRole("region", { name });
    await card.getByRole("button", { name: "Date order: day first" }).click();
    await expect(card.getByLabel("Date order")).toHaveValue("day-first");
  }
  await expect(page.main.getByRole("button", { name: /Date order:/ })).toHaveCount(0);
});
