import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Forecast } from "./support/forecast";
import { CARD_ROOM, SUECA } from "./support/jobs";
import { example, expect, type Studio, test } from "./support/studio";
import { Tune } from "./support/tune";
import { Watch } from "./support/watch";

const ROOM = example("corner-room");
const TWO_ZEROS = ROOM.replace("zeros = 1", "zeros = 2");

async function addAZero(studio: Studio): Promise<void> {
  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await tune.type("Zeros", "2");
}

test("opening and saving each example changes nothing", async ({ studio, page }) => {
  await studio.server.start();
  await page.goto(studio.server.link);
  for (const name of ["corner-room", "resort", "textbook"] as const) {
    await studio.goTo("Start");
    await page
      .getByRole("button", { name: new RegExp(`^${name.replace("-", " ")}`, "i") })
      .first()
      .click();
    await expect(page).toHaveTitle(`${name}.toml – Ridotto`);
    await page.getByRole("button", { name: "Save", exact: true }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
    await expect(page.getByTestId("save-state")).toHaveText("Saved");
    expect(studio.server.read(`${name}.toml`)).toBe(example(name));
  }
  expect(readdirSync(studio.server.folder)).toHaveLength(3);
});

test("a file from Windows keeps its byte-order mark and line endings", async ({ studio }) => {
  const windows = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  await studio.open(windows(ROOM));
  await addAZero(studio);
  expect(await studio.saved()).toBe(windows(TWO_ZEROS));
  await studio.page.getByRole("button", { name: "Undo" }).click();
  expect(await studio.saved()).toBe(windows(ROOM));
});

test("a change on disk is noticed, and is replaced only on request", async ({ studio, page }) => {
  await studio.open(ROOM);
  await addAZero(studio);
  studio.server.write("casino.toml", `${ROOM}# theirs\n`);
  await expect(page.getByRole("alert")).toContainText("casino.toml has changed on disk");

  await page.keyboard.press("Control+s");
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(studio.server.read("casino.toml")).toContain("# theirs");
  await page.keyboard.press("Control+s");
  await page.getByRole("button", { name: "Replace" }).click();
  await expect(page.getByTestId("save-state")).toHaveText("Saved");
  expect(studio.server.read("casino.toml")).toBe(TWO_ZEROS);
});

test("a deleted file is said to be gone, outlives a reload, and is saved unasked", async ({
  studio,
  page,
}) => {
  await studio.open(ROOM);
  rmSync(join(studio.server.folder, "casino.toml"));
  await expect(page.getByRole("alert")).toContainText("casino.toml is no longer on disk");
  await page.reload();
  await expect(page.getByTestId("save-state")).toHaveText("Unsaved changes");
  expect(await studio.saved()).toBe(ROOM);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a rule file is looked for beside its scenario, wherever that is saved", async ({
  studio,
  page,
}) => {
  const { server } = studio;
  mkdirSync(join(server.folder, "club"));
  server.write("club/sueca.toml", SUECA);
  server.write("club/casino.toml", ROOM + CARD_ROOM);
  await server.start();
  await page.goto(server.link);
  await page.getByRole("button", { name: "club/casino.toml" }).click();
  await studio.settled();
  const tune = new Tune(studio);
  await tune.open("Games", "club");
  await expect(page.getByRole("region", { name: "House edge" })).toContainText("5.00%");
  await expect(tune.row("games", "club", "seats").first()).not.toContainText("Default");
  await studio.goTo("Forecast");
  await new Forecast(page).start(2);
  await expect(page.getByRole("button", { name: "Workbook" })).toBeEnabled();

  await page.getByRole("button", { name: "Save as…" }).click();
  await page.getByLabel("File name").fill("moved");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "1 fault" })).toBeVisible();
  await tune.open("Games", "club");
  await tune.type("Card game", "club/../club/sueca.toml");
  await expect(page.getByRole("button", { name: "1 fault" })).toBeHidden();
});

test("file text that is typed and not yet applied survives a reload", async ({ studio, page }) => {
  await studio.open(ROOM);
  await new Tune(studio).open("File text");
  const box = page.getByRole("textbox", { name: "File text" });
  await box.fill(TWO_ZEROS);
  await page.reload();
  await expect(box).toHaveValue(TWO_ZEROS);
  await page.getByRole("button", { name: "Apply" }).click();
  expect(await studio.saved()).toBe(TWO_ZEROS);
});

test("unsaved work survives a reload, and is not dropped unasked", async ({ studio, page }) => {
  await studio.open(ROOM);
  await addAZero(studio);
  await page.reload();
  await expect(page.getByTestId("save-state")).toHaveText("Unsaved changes");
  await studio.goTo("Start");
  await page.getByRole("button", { name: "Empty floor" }).click();
  await page.getByRole("dialog", { name: "Discard" }).getByText("Cancel").click();
  expect(await studio.saved()).toBe(TWO_ZEROS);
});

test("another tab with nothing unsaved leaves a closed tab's work alone", async ({
  studio,
  page,
}) => {
  await studio.open(ROOM);
  const other = await page.context().newPage();
  await other.goto(studio.server.link);
  await expect(other.getByTestId("save-state")).toHaveText("Saved");
  await addAZero(studio);
  await other.reload();
  await expect(other.getByTestId("save-state")).toHaveText("Saved");

  await studio.leave();
  await expect(other.getByRole("alert")).toContainText("left unsaved work on casino.toml");
  const later = await other.context().newPage();
  await later.goto(studio.server.link);
  await expect(later.getByTestId("save-state")).toHaveText("Unsaved changes");
});

test("an upload in UTF-16 opens, downloads, and its name stays text", async ({ studio, page }) => {
  await studio.server.start();
  const name = "<img src=x onerror=alert(1)>.toml";
  studio.server.write(name, ROOM);
  await page.goto(studio.server.link);
  await expect(page.getByRole("button", { name })).toBeVisible();

  const theirs = join(studio.server.home, name);
  writeFileSync(theirs, `\ufeff${TWO_ZEROS}`, "utf16le");
  await page.locator("input[accept='.toml']").setInputFiles(theirs);
  await studio.settled();
  await expect(page.getByRole("banner")).toContainText(name);
  await expect(page.locator("img[src=x]")).toHaveCount(0);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(TWO_ZEROS);
});

test("a lost connection is shown, and an edit made meanwhile goes through, after a reload too", async ({
  studio,
  page,
}) => {
  studio.expectedErrors = /ERR_CONNECTION|WebSocket/;
  await studio.open(ROOM);
  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await studio.server.stop();
  const banner = page.getByText("The connection to Ridotto is lost");
  await expect(banner).toBeVisible();
  await tune.field("Zeros").fill("2");
  await tune.field("Zeros").press("Enter");
  await expect(page.getByTestId("save-state")).toHaveText("Unsaved changes");

  await studio.server.start("casino.toml");
  await expect(banner).toBeHidden();
  expect(await studio.saved()).toBe(TWO_ZEROS);

  await studio.server.stop();
  await expect(banner).toBeVisible();
  await tune.field("Zeros").fill("1");
  await tune.field("Zeros").press("Enter");
  page.on("dialog", (warning) => warning.accept());
  await page.goto("about:blank");
  await studio.server.start("casino.toml");
  await page.goto(studio.server.link);
  expect(await studio.saved()).toBe(ROOM);
});

test("without its token the page says how to get in", async ({ studio, page }) => {
  studio.expectedErrors = /401/;
  await studio.server.start();
  await page.goto(new URL(studio.server.link).origin);
  await expect(page.getByRole("alert")).toContainText("opens only for its owner");
});

test("closing the page stops its run and its forecast", async ({ studio, page }) => {
  test.skip(process.platform !== "linux", "It reads the server's time from /proc.");
  /** Clock ticks that the server spends in the next third of a second. */
  const effort = async (): Promise<number> => {
    const ticks = () => {
      const fields = readFileSync(`/proc/${studio.server.process?.pid}/stat`, "utf8").split(" ");
      return Number(fields[13]) + Number(fields[14]);
    };
    const before = ticks();
    await new Promise((done) => setTimeout(done, 333));
    return ticks() - before;
  };
  // Far more work than could end by itself while the test waits.
  await studio.open(ROOM.replace('"12h"', '"1000d"'));
  await studio.goTo("Forecast");
  await new Forecast(page).start(10_000);
  await studio.goTo("Watch");
  const watch = new Watch(page);
  await watch.until("paused");
  await watch.setSpeed("Flat out");
  await watch.press("Run");
  await expect.poll(effort).toBeGreaterThan(3);
  await page.close();
  await expect.poll(effort).toBe(0);
});
