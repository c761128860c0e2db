/**
 * A user who edits, reloads, opens and closes tabs and loses the server at random, and answers
 * Cancel to every question. Each edit is to a wall of its own, so it must be in some file at the end.
 * SEEDS=1-50 tries more seeds.
 */

import { readdirSync } from "node:fs";
import { Draw, EMPTY_FLOOR } from "./support/draw";
import { expect, type Studio, test } from "./support/studio";
import { Tune } from "./support/tune";

const STEPS = 36;
const FILES = ["casino.toml", "other.toml"];
const USUAL_SEEDS = process.env.RIDOTTO_TEST_ALL ? "1-3" : "1";
const [FIRST_SEED = 1, LAST_SEED = FIRST_SEED] = (process.env.SEEDS ?? USUAL_SEEDS)
  .split("-")
  .map(Number);

const placeOf = (wall: number) => [2 + 3 * (wall % 9), 2 + 4 * Math.floor(wall / 9)] as const;
const tableOf = (wall: number, id = `w${wall}x`, right = 0) =>
  `id = "${id}"\nat = [${placeOf(wall)[0] + right}, ${placeOf(wall)[1]}]\n`;
const FLOOR = Array.from({ length: STEPS }).reduce<string>(
  (text, _, wall) => `${text}\n[[walls]]\n${tableOf(wall)}size = [0.4, 0.4]\n`,
  EMPTY_FLOOR,
);

/** Makes an edit, and gives the test of whether a file has it. It waits for no answer. */
type Edit = (tab: Studio, wall: number) => Promise<(text: string) => boolean>;

async function pressOn(tab: Studio, wall: number, ...keys: string[]): Promise<void> {
  await tab.goTo("Draw");
  const { list } = new Draw(tab);
  const label = await list.getByRole("option", { name: `w${wall}x` }).innerText();
  await list.selectOption({ label });
  await tab.page.getByRole("application", { name: "Floor editor" }).focus();
  for (const key of keys) await tab.page.keyboard.press(key);
}

const rename =
  (...keys: string[]): Edit =>
  async (tab, wall) => {
    const tune = new Tune(tab);
    await tune.open("Walls", `w${wall}x`);
    await tune.field("Name").fill(`named${wall}`);
    for (const key of keys) await tab.page.keyboard.press(key);
    return (text) => text.includes(tableOf(wall, `named${wall}`));
  };

const EDITS: Record<string, Edit> = {
  rename: rename("Enter"),
  "type a name": rename(),
  async remove(tab, wall) {
    await pressOn(tab, wall, "Delete");
    return (text) => !text.includes(`"w${wall}x"`);
  },
  async nudge(tab, wall) {
    await pressOn(tab, wall, "ArrowRight", "ArrowRight");
    return (text) => text.includes(tableOf(wall, undefined, 0.4));
  },
  async duplicate(tab, wall) {
    await pressOn(tab, wall, "Control+d");
    return (text) => text.includes(`"w${wall}x2"`);
  },
  async "type in the text"(tab, wall) {
    await new Tune(tab).open("File text");
    const box = tab.page.getByRole("textbox", { name: "File text" });
    if (!(await box.isEditable())) return rename()(tab, wall);
    await box.fill(`# note ${wall}.\n${await box.inputValue()}`);
    return (text) => text.includes(`# note ${wall}.`);
  },
};

/** Picks from a list, by the Lehmer generator. */
function picker(seed: number) {
  let state = seed * 7919;
  return <Item>(items: Item[]): Item => {
    state = (state * 48_271) % 2_147_483_647;
    return items[Math.floor((state / 2_147_483_647) * items.length)];
  };
}

async function cancelAnyQuestion(tab: Studio): Promise<void> {
  await tab.settled();
  if (await tab.page.getByRole("dialog").isVisible()) await tab.page.keyboard.press("Escape");
}

/** Saves each draft that new tabs are given under a name of its own. */
async function rescueAll(studio: Studio): Promise<void> {
  for (let count = 0; count <= STEPS; count++) {
    const tab = await studio.newTab();
    const state = tab.page.getByTestId("save-state");
    if ((await state.innerText()) === "Saved") return;
    await tab.page.getByRole("button", { name: "Save as…" }).click();
    await tab.page.getByLabel("File name").fill(`rescued-${count}`);
    await tab.page.keyboard.press("Enter");
    await expect(state).toHaveText("Saved");
    await tab.leave();
  }
  throw new Error("Saved drafts keep coming back.");
}

for (let seed = FIRST_SEED; seed <= LAST_SEED; seed++) {
  test(`no edit is lost without a question, with seed ${seed}`, async ({ studio }) => {
    const { server } = studio;
    const pick = picker(seed);
    server.write("other.toml", FLOOR);
    await studio.open(FLOOR);
    let tabs = [studio];
    /** Those that were reloaded while there was no server to load them from. */
    const blank: Studio[] = [];
    const made: { step: string; isIn: (text: string) => boolean }[] = [];

    async function reconnect(): Promise<void> {
      await server.start("casino.toml");
      for (const tab of blank) await tab.page.goto(new URL(server.link).origin);
      tabs.push(...blank.splice(0));
      for (const tab of tabs) {
        await expect(tab.page.getByText("The connection to Ridotto is lost")).toBeHidden();
        await tab.settled();
      }
    }

    const anyTime: Record<string, (tab: Studio) => Promise<unknown>> = {
      async reload(tab) {
        if (server.process) return tab.page.reload().then(() => tab.settled());
        await tab.page.goto("about:blank");
        tabs = tabs.filter((other) => other !== tab);
        blank.push(tab);
      },
      async close(tab) {
        if (await tab.close()) tabs = tabs.filter((other) => other !== tab);
      },
      "lose or regain the server": (tab) => (server.process ? tab.disconnect() : reconnect()),
    };
    const connected: typeof anyTime = {
      "new tab": async () => tabs.push(await studio.newTab()),
      async save(tab) {
        await tab.page.keyboard.press("Control+s");
        await cancelAnyQuestion(tab);
      },
      async "open a file"(tab) {
        const reading = tab.page.waitForResponse("**/studio/read");
        await tab.openFile(pick(FILES));
        await reading;
        const editor = tab.page.getByRole("application", { name: "Floor editor" });
        await expect(editor.or(tab.page.getByRole("dialog"))).toBeVisible();
        await cancelAnyQuestion(tab);
      },
    };

    studio.expectedErrors = /ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket/;
    for (let wall = 0; wall < STEPS; wall++) {
      if (tabs.length === 0 && !server.process) await reconnect();
      if (tabs.length === 0) tabs.push(await studio.newTab());
      const tab = pick(tabs);
      if (pick([true, false])) {
        const [name, edit] = pick(Object.entries(EDITS));
        const step = `${name}, wall ${wall}`;
        if (server.process) await tab.settled();
        made.push({ step, isIn: await test.step(step, () => edit(tab, wall)) });
      } else {
        const [name, act] = pick(Object.entries({ ...anyTime, ...(server.process && connected) }));
        await test.step(name, () => act(tab));
      }
    }

    if (!server.process) await reconnect();
    for (const tab of tabs) await tab.leave();
    await rescueAll(studio);
    const texts = readdirSync(server.folder).map((name) => server.read(name));
    expect(made.filter(({ isIn }) => isIn(FLOOR))).toEqual([]);
    expect(made.filter(({ isIn }) => !texts.some(isIn)).map(({ step }) => step)).toEqual([]);
  });
}
