import { readFileSync } from "node:fs";
import { Draw } from "./support/draw";
import { example, expect, type Studio, test } from "./support/studio";
import { Tune } from "./support/tune";

const ROOM = example("corner-room");
const TWO_ZEROS = ROOM.replace("zeros = 1", "zeros = 2");
const BROKEN = ROOM.replace('"Corner room"', '"Corner room');

async function typeText(studio: Studio, text: string): Promise<void> {
  await new Tune(studio).open("File text");
  await studio.page.getByRole("textbox", { name: "File text" }).fill(text);
}

async function setZeros(studio: Studio, zeros: string): Promise<void> {
  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await tune.type("Zeros", zeros);
}

test("text left in its box by a reload counts as unsaved, and Save writes it", async ({
  studio,
  page,
}) => {
  await studio.open(ROOM);
  await typeText(studio, TWO_ZEROS);
  await page.reload();
  await expect(page.getByTestId("save-state")).toHaveText("Unsaved changes");
  expect(await studio.saved()).toBe(TWO_ZEROS);
});

test("text left in its box by a reload takes back no later edit", async ({ studio, page }) => {
  await studio.open(ROOM);
  await typeText(studio, TWO_ZEROS);
  await page.reload();
  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await tune.type("Maximum bet", "900");
  await tune.open("File text");
  await page.getByRole("textbox", { name: "File text" }).focus();
  expect(await studio.saved()).toBe(TWO_ZEROS.replace("max_bet = 300", "max_bet = 900"));
});

test("Download has what was being typed", async ({ studio, page }) => {
  await studio.open(ROOM);
  await typeText(studio, TWO_ZEROS);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(TWO_ZEROS);
});

test("each closed tab's work is offered, and goes only after a question", async ({
  studio,
  page,
}) => {
  for (const name of ["b.toml", "c.toml"]) studio.server.write(name, ROOM);
  await studio.open(ROOM);
  const others = [];
  for (const name of ["b.toml", "c.toml"]) {
    const tab = await studio.newTab();
    await tab.openFile(name);
    await expect(tab.page).toHaveTitle(`${name} – Ridotto`);
    await setZeros(tab, "2");
    others.push(tab);
  }
  await setZeros(studio, "2");
  for (const tab of others) await tab.leave();
  expect(await studio.saved()).toBe(TWO_ZEROS);

  await expect(page.getByRole("alert")).toContainText("left unsaved work on c.toml, b.toml");
  await page.getByRole("button", { name: "Show it" }).click();
  await page.getByRole("button", { name: "Discard the changes to c.toml" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Discard" }).click();
  await page.getByRole("button", { name: "Carry on with b.toml" }).click();
  await expect(page).toHaveTitle("b.toml – Ridotto");
  await studio.saved();
  expect([studio.server.read("b.toml"), studio.server.read("c.toml")]).toEqual([TWO_ZEROS, ROOM]);
  await studio.goTo("Start");
  await expect(page.getByRole("region", { name: "Unsaved work" })).toBeHidden();
});

test("edits made while disconnected all outlast the tab, and meet the things meant", async ({
  studio,
}) => {
  await studio.open(ROOM);
  await setZeros(studio, "2");
  await studio.disconnect();
  const [tune, draw, { page }] = [new Tune(studio), new Draw(studio), studio];
  await page.getByRole("button", { name: "Undo" }).click();
  await tune.open("Units", "north-bank");
  await page.getByRole("button", { name: "Remove unit" }).click();
  await tune.open("Units", "bj-late");
  for (const day of ["Monday", "Tuesday"]) await page.getByRole("button", { name: day }).click();
  await tune.open("Games", "wheel");
  await tune.field("Name").fill("big-wheel");
  await tune.field("Maximum bet").fill("900");
  await tune.open("File text");
  await expect(page.getByRole("textbox", { name: "File text" })).not.toBeEditable();
  await studio.goTo("Draw");
  await draw.item("Door").click();
  await page.mouse.click(...(await draw.pixel([10, 19.8])));
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await studio.leave();

  await studio.server.start("casino.toml");
  const { units, games, doors } = await new Draw(await studio.newTab()).saved();
  expect(units).toMatchObject([
    { id: "south-bank" },
    { id: "sevens" },
    { id: "bj" },
    { id: "bj-late", open: ["wed-sun 20:00-02:00"] },
    { id: "wheel", game: "big-wheel" },
  ]);
  expect(games["big-wheel"]).toMatchObject({ zeros: 1, max_bet: 900 });
  expect(games).not.toHaveProperty("wheel");
  expect(doors[1].at).toEqual([10.4, 20]);
});

test("a scenario that waited to open asks before it replaces later edits", async ({
  studio,
  page,
}) => {
  await studio.open(ROOM);
  await studio.disconnect();
  await studio.goTo("Start");
  await page.getByRole("button", { name: "Empty floor" }).click();
  await typeText(studio, TWO_ZEROS);
  await studio.server.start("casino.toml");
  await page.getByRole("dialog", { name: "Discard" }).getByText("Cancel").click();
  expect(await studio.saved()).toBe(TWO_ZEROS);
});

test("a draft in the first format opens whole", async ({ studio, page }) => {
  await studio.open(ROOM);
  const waiting = [{ edits: [{ op: "set", path: ["games", "wheel", "max_bet"], value: 900 }] }];
  await page.evaluate(
    async ({ text, waiting }) => {
      const headers = {
        Authorization: `Bearer ${localStorage.getItem("ridotto.token")}`,
        "Content-Type": "application/json",
      };
      const path = "casino.toml";
      const { folder } = await (await fetch("/studio/setup", { headers })).json();
      const reading = { method: "POST", headers, body: JSON.stringify({ path }) };
      const base = await (await fetch("/studio/read", reading)).json();
      const opening = indexedDB.open("keyval-store");
      await new Promise((done) => (opening.onsuccess = done));
      const writing = opening.result.transaction("keyval", "readwrite");
      const draft = { text, path, suggestedPath: path, base, waiting };
      writing.objectStore("keyval").put(draft, ["draft", folder, path]);
      await new Promise((done) => (writing.oncomplete = done));
    },
    { text: TWO_ZEROS, waiting },
  );
  const tab = await studio.newTab();
  expect(await tab.saved()).toBe(TWO_ZEROS.replace("max_bet = 300", "max_bet = 900"));
  await expect((await studio.newTab()).page.getByTestId("save-state")).toHaveText("Saved");
});

test("a browser that cannot keep a draft asks before the tab closes", async ({ studio, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await studio.open(ROOM);
  await setZeros(studio, "2");
  expect(await studio.close()).toBe(false);
});

for (const [kind, text] of Object.entries({ broken: BROKEN, empty: "" })) {
  test(`${kind} text is not drawn as an empty floor, nor saved unasked`, async ({
    studio,
    page,
  }) => {
    await studio.open(ROOM);
    await typeText(studio, text);
    await studio.goTo("Draw");
    await expect(page.getByRole("main")).toContainText("cannot be drawn yet");
    await expect(page.getByTestId("floor")).toBeHidden();
    await page.keyboard.press("Control+s");
    await page
      .getByRole("dialog", { name: "cannot be read" })
      .getByText("Cancel", { exact: true })
      .click();
    expect(studio.server.read("casino.toml")).toBe(ROOM);
    await page.keyboard.press("Control+s");
    await page.getByRole("button", { name: "Save anyway" }).click();
    await expect.poll(() => studio.server.read("casino.toml")).toBe(text);
  });
}

test("a value that was not applied is shown on every page, and after a reload", async ({
  studio,
  page,
}) => {
  await studio.open(ROOM);
  await setZeros(studio, "two");
  await studio.goTo("Forecast");
  await page.reload();
  await page.getByRole("button", { name: "1 value not applied" }).click();
  const field = new Tune(studio).field("Zeros");
  await expect(field).toBeFocused();
  await expect(field).toHaveValue("two");
});
