import { mkdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { linked } from "../src/studio/records/flags";
import { CARD_ROOM, Jobs, SUECA } from "./support/jobs";
import { example, expect, type Studio, test } from "./support/studio";
import { written } from "./support/watch";

const MARKUP = "<img src=x onerror=alert(1)>";
const room = example("corner-room");

/** Twelve days of hourly counts, in which neither the kind nor the order of the dates shows. */
function counts(): string {
  const rows = Array.from({ length: 12 * 24 }, (_, at) => {
    const [day, hour] = [1 + Math.floor(at / 24), at % 24];
    return `${day}/03/2027;${hour}:00;${MARKUP};${(hour > 17 ? 30 : 4) + (at % 5)};${at % 2}`;
  });
  return ["Date;Time;Zone;Count;Lift", ...rows].join("\r\n");
}

async function open(studio: Studio): Promise<Jobs> {
  await studio.open(room);
  await studio.goTo("Fit");
  return new Jobs(studio);
}

async function choose({ main, studio }: Jobs, ...names: string[]): Promise<void> {
  await main
    .locator("[type=file]")
    .setInputFiles(names.map((name) => join(studio.server.folder, name)));
}

test("each message leads to its control, and the fit is the command's", async ({ studio }) => {
  const { server } = studio;
  server.write("doors.csv", counts());
  const page = await open(studio);
  await choose(page, "doors.csv");
  const card = page.main.getByRole("region", { name: "doors.csv" });
  const follow = async (link: string, control: string, value: string) => {
    await page.press(link);
    await expect(card.getByLabel(control)).toBeFocused();
    await expect(card.getByLabel(control)).toHaveValue(value);
  };
  await expect(page.main.getByRole("button", { name: "Fit to records" })).toBeDisabled();
  await follow("Kind: door counts", "Kind", "door-counts");
  await follow("Date order: day first", "Date order", "day-first");
  await card.getByLabel("Arrivals column").selectOption({ label: "Count" });
  await card.getByLabel("Add to Arrivals").selectOption({ label: "Lift" });

  const flags = [
    "--as=door-counts",
    "--dates=day-first",
    "--column=arrivals=Count",
    "--column=arrivals=Lift",
  ];
  const read = server.command("inspect", "doors.csv", ...flags);
  await expect(card.locator("[data-total=arrivals]")).toHaveText(
    `Sum ${written(read.totals.arrivals)}`,
  );
  await expect(card).toContainText(`288 rows of door counts, ${read.first} to ${read.last}`);

  await page.press("Tie a name");
  await page.main.getByLabel("Name in the records").fill("lobby");
  await page.main.getByLabel("Stands for").selectOption("main");
  await page.finish("Fit to records");
  await expect(page.main).toContainText("The records have no name lobby");
  await page.main.getByLabel("Name in the records").fill("<img*");
  await page.finish("Fit to records");

  const fit = server.command(
    "fit",
    "casino.toml",
    "doors.csv",
    ...flags,
    "--map=<img*=main",
    "--out=fitted.toml",
  );
  const [{ measure, from, points, recorded, fitted, unfitted, same_hour_last_week }] = fit.backtest;
  const errors = [fitted, same_hour_last_week, unfitted].map(
    (it) => `${written((100 * it) / recorded, 1)}%`,
  );
  expect(await page.rows("Back-test")).toEqual([
    [measure, from, written(points), written(recorded, 2), ...errors],
  ]);
  const says = (text: string) =>
    expect(page.main).toContainText(text.replaceAll("`", ""), { ignoreCase: true });
  for (const text of [fit.changes[0].key, fit.changes[0].evidence, ...fit.unknowns])
    await says(text);
  await says(`${MARKUP} taken for main (as you tied it)`);
  await expect(page.main.locator("img")).toHaveCount(0);

  await page.press("Apply to the scenario");
  expect(await studio.saved()).toBe(server.read("fitted.toml"));
  await studio.page.keyboard.press("Control+z");
  expect(await studio.saved()).toBe(room);
  await card.getByLabel("Date order").selectOption("month-first");
  await expect(page.main).toContainText("have changed since this fit");
});

test("dropped meters are fitted by simulation, which can be cancelled @journey", async ({
  studio,
}) => {
  const rows = Array.from(
    { length: 9 },
    (_, day) => `2027-03-0${day + 1},penny,1000,"$1,${day}00.50",${90 + day}`,
  );
  const text = ["Slot report", "Date,Game,Games played,Coin in,Theo", ...rows].join("\n");
  studio.server.write("meters.csv", text);
  const page = await open(studio);
  const dataTransfer = await studio.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "meters.csv"));
    return transfer;
  }, text);
  await page.main.dispatchEvent("drop", { dataTransfer });
  const read = studio.server.command("inspect", "meters.csv");
  await expect(page.main.locator("[data-total=handle]")).toHaveText(
    `Sum ${written(read.totals.handle, 2)}`,
  );
  await expect(page.main).toContainText(read.warnings[0], { ignoreCase: true });

  await page.press("Fit to records");
  await page.press("Cancel");
  await expect(page.main).toContainText("Cancelled before there was a result");
  await page.finish("Fit to records");
  await page.press("Apply to the scenario");
  studio.server.command("fit", "casino.toml", "meters.csv", "--out=fitted.toml");
  expect(await studio.saved()).toBe(studio.server.read("fitted.toml"));
});

test("a workbook offers its sheets, a file comes whole, and one past the limit is refused", async ({
  studio,
}) => {
  const { server } = studio;
  // More than one piece of an upload.
  const row = `2027-03-01,${"penny ".repeat(30)},3\n`;
  server.write("long.csv", "Date,Machine,Coin in\n" + row.repeat(25_000));
  server.write("empty.csv", "");
  server.write("huge.csv", "");
  truncateSync(join(server.folder, "huge.csv"), 200_000_001);
  const page = await open(studio);
  server.command("forecast", "casino.toml", "--runs=1", "--report=book.xlsx");
  await choose(page, "long.csv", "empty.csv", "book.xlsx", "huge.csv");
  await expect(
    studio.page.getByText("huge.csv was not added: the limit is 20 files and 200 MB"),
  ).toBeVisible();
  const card = (name: string) => page.main.getByRole("region", { name });
  // Its rows are all the same, and exact repeats count only if the reader is told so.
  await card("long.csv").getByLabel("Assume").selectOption({ label: "Add up the repeats" });
  await expect(card("long.csv").locator("[data-total=handle]")).toHaveText("Sum 75,000");
  await expect(card("empty.csv")).toContainText("The file is empty");
  await expect(card("book.xlsx").getByLabel("Sheet")).toContainText("About");
  await page.press("Remove empty.csv");
  await page.press("Remove book.xlsx");
  await expect(page.main.getByRole("button", { name: "Fit to records" })).toBeEnabled();
});

test("a fit finds rule files in the served folder, and not in the present one", async ({
  studio,
}) => {
  const { server } = studio;
  mkdirSync(join(server.folder, "club"));
  server.write("club/sueca.toml", SUECA);
  server.write("club/casino.toml", room + CARD_ROOM);
  server.write("doors.csv", "Date,Arrivals\n2027-03-01,300\n2027-03-02,320\n");
  await server.start("club/casino.toml");
  await studio.page.goto(server.link);
  await studio.settled();
  await studio.goTo("Fit");
  const page = new Jobs(studio);
  await choose(page, "doors.csv");
  await page.finish("Fit to records");
  await expect(page.table("Changes")).toContainText("doors.main.arrivals");
});

test("a flag becomes a link, unless it is in the user's own text", () => {
  expect(
    linked("`--map` is odd; add --column name=, or name it with --column buy_in=HEADER"),
  ).toEqual([
    "`--map` is odd; choose ",
    { flag: "column", column: "name", value: "", label: "Name column: none" },
    ", or name it with ",
    { flag: "column", column: "buy_in", value: "HEADER", label: "Buy-in column" },
    "",
  ]);
});

test("a flag in backticks becomes a link in plain words", () => {
  const parts = linked(
    "add `--assume counter`, `--unit minutes=mm:ss` or `--zone Asia/Macau`; `--dates` too",
  );
  expect(parts.map((part) => (typeof part === "string" ? part : `[${part.label}]`)).join("")).toBe(
    "choose [Running totals], [Minutes in mm:ss] or [Time zone: Asia/Macau]; [Date order] too",
  );
});
