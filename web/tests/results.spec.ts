import { join } from "node:path";
import { Jobs } from "./support/jobs";
import { example, expect, type Studio, test } from "./support/studio";
import { Tune } from "./support/tune";
import { Watch } from "./support/watch";

const ROOM = example("corner-room");

async function vary(page: Jobs, query: string, key: string, values: string): Promise<void> {
  await page.studio.goTo("Sweep");
  await page.main.getByLabel("Find a key").fill(query);
  await page.studio.page.keyboard.press("Enter");
  await page.main.getByRole("textbox", { name: key }).fill(values);
}

async function sweep(studio: Studio, values = "$5, $10"): Promise<Jobs> {
  await studio.open(ROOM);
  const page = new Jobs(studio);
  await vary(page, "wheel table minimum", "games.wheel.min_bet", values);
  await page.setRuns(4);
  await page.finish("Run sweep");
  return page;
}

async function compare(studio: Studio): Promise<Jobs> {
  studio.server.write("a.toml", ROOM.replace("zeros = 1", "zeros = 2"));
  await studio.open(ROOM);
  await studio.goTo("Compare");
  const page = new Jobs(studio);
  await page.main.getByLabel("Use a file as A").selectOption("a.toml");
  await page.setRuns(4);
  await page.finish("Run comparison");
  return page;
}

/** Reloads, and expects the same page with the same words, and no work for the server. */
async function expectKept({ main, page, studio }: Jobs): Promise<void> {
  await expect(main.getByRole("button", { name: /Workbook/ })).toBeEnabled();
  const [address, text] = [page.url(), await main.innerText()];
  // Once this is answered, the writes before it are done.
  await page.evaluate(async () => {
    const opening = indexedDB.open("keyval-store");
    await new Promise((done) => (opening.onsuccess = done));
    const reading = opening.result.transaction("keyval").objectStore("keyval").count();
    await new Promise((done) => (reading.onsuccess = done));
  });
  const sockets: string[] = [];
  page.on("websocket", (socket) => sockets.push(new URL(socket.url()).pathname));
  await page.reload();
  await studio.settled();
  await expect.poll(() => main.innerText()).toBe(text);
  expect([page.url(), sockets]).toEqual([address, ["/studio/presence"]]);
}

test("every page has an address, for a reload, Back and a bookmark", async ({ studio, page }) => {
  await studio.open(ROOM);
  const current = page.getByRole("navigation", { name: "Pages" }).locator("[aria-current]");
  const names = [
    "Start",
    "Outlook",
    "Tune",
    "Watch",
    "Forecast",
    "Compare",
    "Sweep",
    "Fit",
  ] as const;
  for (const name of names) {
    await studio.goTo(name);
    await page.reload();
    await studio.settled();
    await expect(current).toHaveText(name);
  }
  for (const name of ["Draw", ...names.slice(0, -1)].reverse()) {
    await page.goBack();
    await expect(current).toHaveText(name);
  }
  const other = await page.context().newPage();
  await other.goto(new URL("#/sweep", page.url()).href);
  await expect(other.getByLabel("Find a key")).toBeVisible();
});

test("a forecast outlasts Back and a reload, with its reports", async ({ studio }) => {
  await studio.open(ROOM);
  await studio.goTo("Forecast");
  const page = new Jobs(studio);
  await page.run(4, "7");
  await studio.page.goBack();
  await expect(page.table("Headline")).toBeHidden();
  await studio.page.goForward();
  await expectKept(page);
  await page.expectTheReportsOf("forecast", "casino.toml", "--runs=4", "--seed=7");
});

test("a study under way asks before the tab goes, and runs again after a reload", async ({
  studio,
}) => {
  await studio.open(ROOM);
  await studio.goTo("Forecast");
  const page = new Jobs(studio);
  await page.start(10_000, "7");
  await expect(page.table("Headline")).toBeVisible();
  const questions: string[] = [];
  studio.page.on("dialog", (question) => questions.push(question.type()) && question.accept());
  await studio.page.reload();
  expect(questions).toEqual(["beforeunload"]);
  await expect(page.main).toContainText(/of 10,000 runs[^]*Seed 7/);
  await page.until("running");
});

test("a comparison outlasts a reload, and looks stale once the sides are swapped", async ({
  studio,
}) => {
  const page = await compare(studio);
  await expectKept(page);
  const verdict = await page.verdict();
  expect(verdict).not.toEqual([]);
  await page.press("Swap A and B");
  const stale = page.main.locator("[data-stale]");
  await expect(stale.getByRole("table", { name: "Win and profit" })).toBeVisible();
  await expect(stale).toHaveCSS("filter", "grayscale(1)");
  await expect(stale.getByRole("table", { name: "What differs" })).toHaveCount(0);
  expect(await page.verdict()).toEqual([]);
  await expect(page.main.getByRole("button", { name: "Report" })).toBeDisabled();
  await page.table("Customers and risk").scrollIntoViewIfNeeded();
  await expect(page.main.getByText("Out of date.")).toBeInViewport();
  await page.press("Swap A and B");
  await expect.poll(() => page.verdict()).toEqual(verdict);
});

test("a faulty upload does not replace A, and a sound one can be taken back @journey", async ({
  studio,
}) => {
  const page = await compare(studio);
  const upload = (name: string, text: string) => {
    studio.server.write(name, text);
    return page.main.locator("[type=file]").setInputFiles(join(studio.server.folder, name));
  };
  const side = page.main.getByRole("region", { name: "Side A" });
  await upload("faulty.toml", "not a scenario");
  await expect(studio.page.getByText("faulty.toml cannot be A")).toBeVisible();
  await studio.page.reload();
  await expect(side).toContainText("a.toml");
  await upload("sound.toml", ROOM);
  await expect(side).toContainText("sound.toml");
  await page.press("Bring back the last A");
  await expect(side).toContainText("a.toml");
});

test("a sweep outlasts a reload, Enter in the search, and a run that is refused", async ({
  studio,
}) => {
  const page = await sweep(studio);
  await expect(page.main).not.toContainText("Out of date");
  await expectKept(page);
  const ranking = await page.rows("Ranking");
  const started: string[] = [];
  studio.page.on("websocket", (socket) => started.push(socket.url()));
  await vary(page, "wheel zeros", "games.wheel.zeros", "9");
  expect([started, await page.rows("Ranking")]).toEqual([[], ranking]);
  await page.press("Run sweep");
  await expect(page.main).toContainText("The result below is from the run before");
  expect(await page.rows("Ranking")).toEqual(ranking);
});

test("once an option is applied, a sweep claims no gain over the scenario @journey", async ({
  studio,
}) => {
  const page = await sweep(studio, "$10, $15");
  await expect(page.main).toContainText("the scenario as it stands");
  await page.press("Apply min_bet = 15");
  expect(await studio.saved()).toBe(ROOM.replace("min_bet = 5\n", "min_bet = 15\n"));
  await expect(page.main).not.toContainText("as it stands");
  await expect(page.table("Ranking")).toBeVisible();
  await expect(page.main.getByRole("button", { name: "Report" })).toBeDisabled();
  await studio.page.keyboard.press("Control+z");
  await expect(page.main).toContainText("the scenario as it stands");
});

test("a sweep takes percentages, and applies them as shares", async ({ studio }) => {
  await studio.open(ROOM);
  const page = new Jobs(studio);
  await vary(page, "machine payback", "games.penny.rtp", "90%, 92.5%");
  await page.setRuns(2);
  await page.finish("Run sweep");
  await page.press("Apply rtp = 0.925");
  expect(await studio.saved()).toBe(ROOM.replace("rtp = 0.905", "rtp = 0.925"));
});

test("a fit and its records outlast a reload, and look stale after an edit", async ({ studio }) => {
  const hours = Array.from({ length: 21 * 24 }, (_, at) => {
    const hour = new Date(Date.UTC(2027, 0, 4, at)).toISOString().slice(0, 16);
    return `${hour},${5 + (at % 24)}`;
  });
  studio.server.write("doors.csv", ["Time,Entries", ...hours].join("\n"));
  await studio.open(ROOM);
  await studio.goTo("Fit");
  const page = new Jobs(studio);
  await page.main.locator("[type=file]").setInputFiles(join(studio.server.folder, "doors.csv"));
  await page.finish("Fit to records");
  await expectKept(page);
  await page.finish("Fit to records");

  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await tune.type("Zeros", "2");
  await studio.goTo("Fit");
  await expect(page.main.locator("[data-stale]")).toContainText("Back-test");
  await studio.page.getByRole("button", { name: "Undo" }).click();
  const apply = page.main.getByRole("button", { name: "Apply to the scenario" });
  await expect(apply).toBeEnabled();
  await page.main
    .getByRole("button", { name: /^Remove/ })
    .first()
    .click();
  await expect(apply).toBeDisabled();
});

test("an outlook, its records and its question outlast a reload", async ({ studio }) => {
  await studio.server.start();
  await studio.page.goto(studio.server.link);
  const page = new Jobs(studio);
  await page.press("Try a made-up example");
  await page.until("finished");
  await page.main.getByRole("textbox", { name: "Months ahead" }).fill("3");
  await studio.page.keyboard.press("Enter");
  await expect(page.main).toContainText("3 months");
  await page.until("finished");
  const text = await page.main.innerText();
  await studio.page.reload();
  await page.until("finished");
  await expect.poll(() => page.main.innerText()).toBe(text);
  await expect(page.main.getByRole("button", { name: "Workbook" })).toBeEnabled();
});

test("Watch comes back to its seed and its time, and Tune to its entry", async ({
  studio,
  page,
}) => {
  await studio.open(ROOM);
  const [tune, watch] = [new Tune(studio), new Watch(page)];
  await tune.open("Games", "wheel");
  await studio.goTo("Watch");
  await page.getByRole("textbox", { name: "Seed" }).fill("9");
  await page.keyboard.press("Enter");
  await watch.until("paused");
  await watch.seek(5);
  await expect(watch.clock).toContainText("21:00");
  const totals = await watch.facts();
  await page.reload();
  await expect(watch.clock).toContainText("21:00");
  await expect.poll(() => watch.facts()).toEqual(totals);
  await studio.goTo("Tune");
  await expect(tune.field("Zeros")).toBeVisible();
});

test("a result outlasts the opening of a file, and is stale while it does not fit", async ({
  studio,
}) => {
  const page = await sweep(studio);
  const [ranking, stale] = [await page.rows("Ranking"), page.main.locator("[data-stale]")];
  studio.server.write("other.toml", ROOM.replace("zeros = 1", "zeros = 2"));
  for (const [name, count] of [
    ["other.toml", 1],
    ["casino.toml", 0],
  ] as const) {
    await studio.openFile(name);
    await expect(studio.page).toHaveTitle(`${name} – Ridotto`);
    await studio.goTo("Sweep");
    expect(await page.rows("Ranking")).toEqual(ranking);
    await expect(stale).toHaveCount(count);
  }
  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await studio.disconnect();
  await tune.field("Zeros").fill("2");
  await studio.goTo("Sweep");
  await expect(stale).toHaveCount(1);
});

test("a finished result can be brought back after a run that was cut short", async ({ studio }) => {
  await studio.open(ROOM);
  await studio.goTo("Forecast");
  const page = new Jobs(studio);
  await page.run(4, "7");
  const headline = await page.rows("Headline");
  await page.start(10_000, "8");
  await expect(page.main).toContainText("Seed 8");
  await page.press("Cancel");
  await page.press("Bring back the result before");
  await expect(page.main).toContainText("Seed 7");
  expect(await page.rows("Headline")).toEqual(headline);
});
