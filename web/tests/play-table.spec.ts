/** Slips of the hand, clocks, hints and small screens. */

import type { Route } from "@playwright/test";
import type { Cards } from "../src/play/wire";
import { expect, type Guest, PHONE, test } from "./support/play";

const BOTS = ["greedy", "greedy", "greedy"];

/** Every trick goes to its leader, who may then play any card at once. */
const LEADER_WINS = `format = 1
name = "Leader"

[[seatings]]
players = 2

[deck]
suits = ["clubs", "diamonds", "hearts", "spades", "coins", "cups", "swords", "batons"]
ranks = ["A"]

[deal]
hand = 4
trump = "none"

[play]
follow = ["led suit"]

[score]
trick = 1
`;

async function startLeading(you: Guest): Promise<void> {
  await you.choose("Your own rules");
  await you.page.getByRole("textbox", { name: "Rule file" }).fill(LEADER_WINS);
  await you.start({ seats: ["human", "greedy"] });
  await expect(you.legalCards).toHaveCount(4);
}

/** Plays the last card in hand, and gives all that the player has led. */
async function leadsAfterOneMore(you: Guest): Promise<string[]> {
  const last = (await you.cards()).at(-1) ?? "";
  await you.button(last).click();
  await expect(you.page.getByTestId("past-trick").getByRole("img", { name: last })).toBeVisible();
  const { view } = await you.truth<Cards.View>();
  return view.tricks.map(({ plays }) => plays[0].card);
}

test("rules are checked once a pause, and Start waits for the check", async ({ guest }) => {
  const you = await guest();
  const { page } = you;
  await page.clock.install();
  await you.choose("Your own rules");
  const rules = page.getByRole("textbox", { name: "Rule file" });
  await rules.fill(LEADER_WINS);
  await page.getByLabel("Seat 2").selectOption("greedy");

  const checks: Route[] = [];
  await page.route("**/api/rules", (route) => void checks.push(route));
  await page.clock.pauseAt(Date.now() + 10_000);
  await rules.fill(LEADER_WINS.replace("hand = 4", "hand = 3"));
  await page.clock.runFor(1000);
  await expect.poll(() => checks.length).toBe(1);
  await you.button("Start the match").click();
  await page.clock.resume();
  await checks[0].continue();
  await expect(you.legalCards).toHaveCount(3);
  expect(checks).toHaveLength(1);
});

test("a double tap on a card that wins a trick plays only that card", async ({ guest }) => {
  const you = await guest(PHONE);
  const { clock, touchscreen } = you.page;
  await clock.install();
  await startLeading(you);
  const held = await you.cards();
  const { x = 0, y = 0 } = (await you.hand.nth(1).boundingBox()) ?? {};
  // The page's time stands still, so the taps are 300 ms apart however slow the machine is.
  await clock.pauseAt(Date.now() + 10_000);
  await you.button("Quick").tap();
  await touchscreen.tap(x + 20, y + 20);
  await expect.poll(async () => (await you.truth<Cards.View>()).view.tricks).toHaveLength(1);
  await expect(you.hand).toHaveCount(3);
  await clock.runFor(300);
  await expect(you.status).toContainText("You take the trick");
  await touchscreen.tap(x + 20, y + 20);
  await clock.resume();
  expect(await leadsAfterOneMore(you)).toEqual([held[1], held[3]]);
});

test("holding Enter plays one card", async ({ guest }) => {
  const you = await guest();
  const { keyboard } = you.page;
  await startLeading(you);
  const held = await you.cards();
  await keyboard.down("Enter");
  await expect(you.legalCards).toHaveCount(3);
  await expect(you.legalCards.first()).toBeFocused();
  await keyboard.down("Enter");
  await keyboard.up("Enter");
  expect(await leadsAfterOneMore(you)).toEqual([held[0], held[3]]);
});

test("a hint names and marks every card to pass, and leaves room on a phone", async ({ guest }) => {
  const you = await guest(PHONE);
  await you.choose("Hearts");
  await you.start({ seats: ["human", ...BOTS] });
  await you.button("Hint").click();
  await expect(you.status).toContainText(/Try .+, .+ and .+/);
  const advised = (await you.status.innerText()).split("Try ")[1].split(/, | and /);
  expect(new Set(advised).size).toBe(3);
  for (const card of advised) await expect(you.button(card)).toHaveClass(/hinted/);
  await expect(you.button("Pass 3 cards")).toBeInViewport({ ratio: 0.99 });
});

test("cards that were picked to pass are passed when time runs out", async ({ guest }) => {
  const you = await guest();
  await you.page.clock.install();
  await you.choose("Hearts");
  await you.start({ seats: ["human", ...BOTS], clock: "5 minutes" });
  const picked = (await you.cards()).slice(0, 2);
  for (const card of picked) await you.button(card).click();
  await you.page.clock.fastForward("04:59");
  const passed = you.page.getByRole("listitem").filter({ hasText: /^Passed/ });
  for (const name of picked) await expect(passed.getByRole("img", { name })).toBeVisible();
  await expect(you.status).toContainText("Pass 1 card");
});

test("ships that were laid out stay where they are when time runs out", async ({ guest }) => {
  const you = await guest();
  // Placing a fleet has the time of four turns.
  await you.join({ game: "battleship", seats: ["human", "greedy"], turn_seconds: 3 });
  await you.square("Your waters", "J6").click();
  await expect(you.page.getByRole("alert")).toContainText("You ran out of time");
  for (const square of ["J6", "J10"]) {
    await expect(you.square("Your waters", square)).toHaveAccessibleName(/carrier/);
  }
});

for (const [width, height] of [
  [844, 390],
  [1366, 650],
]) {
  test(`at ${width}×${height} the table and the whole hand fit on screen together`, async ({
    guest,
  }) => {
    const you = await guest({ viewport: { width, height }, hasTouch: width < 1000 });
    const { page } = you;
    const expectAllInSight = async () => {
      const cards = await you.hand.getByRole("img").all();
      for (const part of [page.getByRole("region", { name: "Table" }), you.status, ...cards]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect(await you.overflow()).toBe(0);
    };
    await you.choose("Hearts");
    await you.start({ seats: ["human", ...BOTS], clock: "5 minutes" });
    for (const place of [0, 6, 12]) await you.hand.nth(place).click();
    await expectAllInSight();
    await expect(you.button("Pass 3 cards")).toBeInViewport({ ratio: 0.99 });
    await you.button("Pass 3 cards").click();
    await expect(you.status).toHaveText(/^Your (turn|lead)$/);
    await expectAllInSight();

    await you.choose("Marafone");
    await you.start({ seats: ["human", ...BOTS] });
    await expect(you.status).toHaveText(/^(Your turn|Choose trumps)$/);
    await expectAllInSight();
    await you.resign();
    await you.button("Step through").click();
    await page.getByRole("slider").fill("1");
    await expect(you.hand).toHaveCount(10);
    await expectAllInSight();
    await expect(page.getByRole("group", { name: "Replay" })).toBeInViewport({ ratio: 0.99 });
  });
}
