import type { Locator } from "@playwright/test";
import type { Battleship } from "../src/play/wire";
import { expect, type Guest, PHONE, test } from "./support/play";

const OWN = "Your waters";

const run = (row: string, count: number) =>
  Array.from({ length: count }, (_, at) => `${row}${at + 1}`);

async function middle(locator: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await locator.boundingBox()) ?? {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
  };
  return [x + width / 2, y + height / 2];
}

/** Leaves the button down. */
async function carry({ page }: Guest, from: [number, number], to: Locator): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...(await middle(to)), { steps: 3 });
}

test("two browsers play Battleship to the end, one reloading midway @journey", async ({
  guest,
  browserName,
}) => {
  // Firefox's driver has no touch.
  const tap = (target: Locator) => (browserName === "firefox" ? target.click() : target.tap());
  const [host, friend, watcher] = [await guest(), await guest(PHONE), await guest()];
  await host.choose("Battleship");
  await host.start({ name: "North", seats: ["human", "human"] });
  await watcher.page.goto(await host.link("watchers"));
  await friend.page.goto(await host.link("players"));
  await friend.sit("<b>South</b>");

  await test.step("one fleet is laid out by mouse and keys", async () => {
    const { mouse, keyboard } = host.page;
    // Firefox presses a button by key only in the window that is in front.
    await host.page.bringToFront();
    const at = (name: string) => host.square(OWN, name);
    const stern = await host.button("Carrier").locator("svg").boundingBox();
    await carry(host, [(stern?.x ?? 0) + 5, (stern?.y ?? 0) + 5], at("C3"));
    await keyboard.press("r");
    await mouse.up();
    await expect(host.button("carrier at C3, down")).toBeVisible();
    await carry(host, await middle(at("E3")), at("F10"));
    await mouse.up();
    await host.button("carrier at D10, down").click();
    await host.button("carrier at D6, across").press("ArrowDown");
    await host.button("Battleship").press("Enter");
    await at("E4").press("Enter");
    // That would have crossed the carrier.
    await expect(host.button(/^battleship at/)).toBeHidden();
    for (let ship = 0; ship < 4; ship++) {
      await keyboard.press("ArrowDown");
      await keyboard.press("Enter");
    }
    await host.page.reload();
    await expect(host.button("destroyer at I4, across")).toBeVisible();
    await host.button("Ready").click();
    await expect(host.status).toHaveText("Waiting for <b>South</b>");
  });

  await test.step("the other by taps", async () => {
    for (const row of "ABCDE") await tap(friend.square(OWN, `${row}1`));
    await tap(friend.button("destroyer at E1, across"));
    await expect(friend.button("destroyer at E1, down")).toBeVisible();
    expect(await friend.overflow()).toBe(0);
    await tap(friend.button("Ready"));
  });

  const hits = [...run("A", 5), ...run("B", 4), ...run("C", 3), ...run("D", 3), "E1", "F1"];
  const replies = ["I4", "I5", ...run("A", 10), ...run("B", 4)];
  for (const [turn, square] of hits.entries()) {
    await host.square("<b>South</b>’s waters", square).click();
    if (turn === 8) {
      await friend.page.reload();
      await expect(friend.square(OWN, "B4")).toHaveAccessibleName("B4, battleship, hit");
      await expect(friend.square("North’s waters", "A1")).toHaveAccessibleName("A1, miss");
      await expect(watcher.square("North’s waters", "I4")).toHaveAccessibleName(
        "I4, destroyer, hit",
      );
      await expect(watcher.square("North’s waters", "E6")).toHaveAccessibleName("E6");
    }
    if (turn < replies.length) await tap(friend.square("North’s waters", replies[turn]));
  }

  for (const each of [host, friend, watcher]) {
    expect(await each.ranking()).toEqual([
      ["1", "North", "5"],
      ["2", "<b>South</b>", "1"],
    ]);
  }
  await expect(host.result.getByRole("heading")).toHaveText("You win");
  await expect(friend.result.getByRole("heading")).toHaveText("North wins");
  const { view } = await host.truth<Battleship.View>();
  expect(view.boards[0].ships.map(({ at }) => at).sort()).toEqual(["E6", "F4", "G4", "H4", "I4"]);

  await host.button("Rematch").click();
  await tap(friend.button("Join the rematch"));
  await expect(host.status).toHaveText("Place your fleet");
  await expect(friend.status).toHaveText("Place your fleet");
});

test("a random fleet is accepted, and a hint names a square to shoot by keyboard", async ({
  guest,
}) => {
  const you = await guest();
  await you.choose("Battleship");
  await you.start({ seats: ["human", "search"] });
  await you.button("Random fleet").click();
  await you.button("Ready").click();
  await you.button("Hint").click();
  await expect(you.status).toContainText("Try ");
  const square = (await you.status.innerText()).split("Try ")[1] ?? "";
  await you.square("Strong bot’s waters", square).press("Enter");
  await expect(you.square("Strong bot’s waters", square)).toHaveAccessibleName(/hit|miss/);
  await expect(you.status).toHaveText("Your shot");
  const { view } = await you.truth<Battleship.View>();
  expect(view.boards.map(({ shots }) => shots.length)).toEqual([1, 1]);
  expect(view.boards[1].shots[0].at).toBe(square);
});
