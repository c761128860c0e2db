import { chromium } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromiumPath } from "./support/browsers";
import { CARD_ROOM, Jobs, SUECA } from "./support/jobs";
import { meters } from "./support/meters";
import { SITE, type SiteHost } from "./support/site";
import { example, expect, Studio, test } from "./support/studio";
import { Tune } from "./support/tune";

const ROOM = example("corner-room");

async function arrive(studio: Studio): Promise<Jobs> {
  await studio.server.start();
  await studio.page.goto(studio.server.link);
  await expect(studio.page.getByText("What will your casino earn?")).toBeVisible();
  return new Jobs(studio);
}

async function choose(page: Jobs, name: string, text: string): Promise<void> {
  page.studio.server.write(name, text);
  const input = page.main.locator("[type=file]").first();
  await input.setInputFiles(join(page.studio.server.folder, name));
}

test("records become a floor, a forecast, a comparison and reports, with no word to any host", async ({
  studio,
}) => {
  const host = studio.server as SiteHost;
  const page = await arrive(studio);
  const onArrival = [...host.requests];
  const sizes = onArrival.map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  expect(onArrival.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(4_000_000);
  const asked: string[] = [];
  studio.page.context().on("request", (request) => asked.push(request.url()));

  await choose(page, "meters.csv", meters(6, 60));
  await page.press("Build my casino");
  await expect(page.main.getByRole("img", { name: /^The floor/ })).toBeVisible({ timeout: 90_000 });
  await studio.settled();
  await studio.page.keyboard.press("Control+s");
  await studio.page.getByLabel("File name").fill("casino");
  await studio.page.keyboard.press("Enter");
  host.command("new", "my-casino.toml", "--from", "meters.csv");
  await expect(studio.page.getByTestId("save-state")).toHaveText("Saved");
  expect(await studio.saved()).toBe(host.read("my-casino.toml"));

  await studio.goTo("Forecast");
  await page.run(3);
  await page.expectTheReportsOf("forecast", "casino.toml", "--runs=3");

  await studio.goTo("Compare");
  await page.press("Keep this scenario as A");
  await studio.goTo("Machines");
  await page.main.getByLabel("Choose M5", { exact: true }).check();
  await page.main.getByLabel("What to change").selectOption({ label: "Payback" });
  await page.main.getByLabel("Value").fill("95");
  await page.press("Apply");
  await studio.saved();
  await studio.goTo("Compare");
  await page.setRuns(3);
  await page.finish("Run comparison");
  await page.expectTheReportsOf("compare", "my-casino.toml", "casino.toml", "--runs=3");

  expect(host.requests).toEqual(onArrival);
  expect(asked.filter((url) => !url.startsWith("blob:"))).toEqual([]);
});

test("with the host gone, a reload keeps the draft and its result, and the work goes on @journey", async ({
  studio,
}) => {
  const page = await arrive(studio);
  await page.main.getByRole("button", { name: /^Corner room/ }).click();
  await studio.settled();
  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await tune.type("Zeros", "2");
  await studio.goTo("Forecast");
  await page.run(4);
  studio.server.write("casino.toml", ROOM.replace("zeros = 1", "zeros = 2"));
  await expect(page.main.getByRole("button", { name: /Workbook/ })).toBeEnabled();
  await page.expectTheCommands(studio.server, 4);

  await studio.server.stop();
  await studio.page.reload();
  await studio.settled();
  await page.until("finished");
  await page.expectTheCommands(studio.server, 4);
  await page.run(5, "2");
  await page.expectTheCommands(studio.server, 5, "2");
});

test("a long forecast leaves the page live, and a cancelled one keeps its runs", async ({
  studio,
}) => {
  await studio.open(ROOM);
  await studio.goTo("Forecast");
  const page = new Jobs(studio);
  await page.start(10_000);
  await expect(page.table("Headline")).toBeVisible();
  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  expect(await tune.edge("red")).toBe("2.70%");
  await studio.goTo("Forecast");
  await page.press("Cancel");
  await page.until("finished");
  const made = /after ([\d,]+) of 10,000 runs/.exec(await page.main.innerText())?.[1] ?? "";
  expect(Number(made.replace(",", ""))).toBeGreaterThan(0);
  await expect.poll(() => studio.page.workers().length).toBe(1);
});

test("scenarios and their rule files come from a chosen folder, and go back to it", async ({
  studio,
}) => {
  // No test can work the browser's own dialogue, so it gives a folder of the same kind.
  await studio.page.addInitScript(() => {
    const showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle("Floors", { create: true });
    Object.assign(window, { showDirectoryPicker });
  });
  const onDisk = (name: string, text?: string) =>
    studio.page.evaluate(
      async ([name, text]) => {
        const root = await navigator.storage.getDirectory();
        const floors = await root.getDirectoryHandle("Floors", { create: true });
        const folder = await floors.getDirectoryHandle("old", { create: true });
        const file = await folder.getFileHandle(name, { create: true });
        if (text) await new Blob([text]).stream().pipeTo(await file.createWritable());
        return (await file.getFile()).text();
      },
      [name, text] as const,
    );
  const page = await arrive(studio);
  await onDisk("casino.toml", ROOM + CARD_ROOM);
  await onDisk("sueca.toml", SUECA);
  await page.press("Choose a folder…");
  await page.press("old/casino.toml");
  await expect(studio.page.getByRole("region", { name: "Faults" })).toContainText("No faults");

  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await tune.type("Zeros", "2");
  await studio.page.keyboard.press("Control+s");
  await expect
    .poll(() => onDisk("casino.toml"))
    .toBe(ROOM.replace("zeros = 1", "zeros = 2") + CARD_ROOM);
  await onDisk("casino.toml", ROOM);
  await expect(studio.page.getByText("old/casino.toml has changed on disk")).toBeVisible();
  expect(readdirSync(studio.server.folder)).toEqual([]);
});

test("a file that the browser has no memory for is refused in plain words, and the work stays", async ({
  studio: { server },
}) => {
  // Each worker then has 32 MB.
  const args = ["--js-flags=--wasm-max-mem-pages=512"];
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  const studio = new Studio(await browser.newPage(), server);
  await studio.open(ROOM);
  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await tune.type("Zeros", "2");
  await studio.goTo("Fit");
  const page = new Jobs(studio);
  await choose(page, "huge.csv", meters(12, 120).repeat(700));
  await expect(page.main).toContainText("The browser has too little memory for this.");

  await studio.goTo("Forecast");
  await page.run(2);
  server.write("casino.toml", ROOM.replace("zeros = 1", "zeros = 2"));
  await page.expectTheCommands(server, 2);
  await browser.close();
});

test("a browser that cannot suspend the engine is told so", async ({ studio }) => {
  await studio.page.addInitScript(() => Reflect.deleteProperty(WebAssembly, "Suspending"));
  await studio.server.start();
  await studio.page.goto(studio.server.link);
  await expect(studio.page.getByRole("alert")).toContainText("This browser is too old");
});

test("a host that forbids workers is not waited for", async ({ studio }) => {
  studio.expectedErrors = /Content Security Policy/;
  await studio.server.start();
  await studio.page.route(studio.server.link, async (route) => {
    const headers = { "Content-Security-Policy": "worker-src 'self'", "Content-Type": "text/html" };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await studio.page.goto(studio.server.link);
  await expect(studio.page.getByRole("alert")).toContainText("could not be loaded");
  await expect(studio.page.getByRole("status")).toContainText("would not start a worker");
});
