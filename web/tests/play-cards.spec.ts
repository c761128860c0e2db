import type { WebSocketRoute } from "@playwright/test";
import type { Cards } from "../src/play/wire";
import { expect, PHONE, test } from "./support/play";

const MARKUP = "<img src=x onerror=alert(1)>";

const ORCHARD = `format = 1
name = "${MARKUP}"
about = "<script>alert(2)</script>"

[[seatings]]
players = 8

[deck]
suits = ["<b>pears", "plums", "hearts", "cups"]
ranks = ["3", "7", "10", "<i>owl", "queen", "constructor"]

[deal]
hand = 3
trump = "chosen"

[play]
follow = ["led suit"]

[score]
trick = 1
`;

test("a person plays Briscola with three bots, steps through it and starts a rematch @journey", async ({
  guest,
}) => {
  const you = await guest();
  const { page } = you;
  await you.choose("Briscola");
  await you.start({
    name: "North",
    table: "4 players, in teams",
    seats: ["human", "greedy", "search", "random"],
  });
  const { view } = await you.truth<Cards.View>();
  await expect(page.getByTestId("trumps")).toHaveText(new RegExp(`^${view.trump}$`, "i"));
  await expect(you.hand).toHaveCount(3);

  await you.button("Hint").click();
  await expect(you.status).toContainText("Try ");
  const advised = (await you.status.innerText()).split("Try ")[1] ?? "";
  await you.button(advised).click();
  // The server has long since cleared the trick, but the table rests on it.
  const trick = page.getByRole("list", { name: "Trick", exact: true }).getByRole("img");
  await page.waitForFunction(
    () => document.querySelectorAll("[aria-label=Trick] svg").length === 4,
  );

  await you.button("Quick").click();
  for (let played = 1; played < 10; played++) await you.playCard();
  const ranking = await you.ranking();
  const end = await you.truth<Cards.View>();
  const scoreOf = (side: string) => Number(ranking.find(([, name]) => name === side)?.[2]);
  const scores = [scoreOf("North and Strong bot"), scoreOf("Fair bot and Easy bot")];
  expect(scores).toEqual(end.result?.scores.slice(0, 2));
  expect(scores[0] + scores[1]).toBe(120);
  expect(Number(ranking[0][2])).toBe(Math.max(...scores));
  await expect(page.getByTestId("past-trick")).toHaveCount(10);

  await you.button("Step through").click();
  await expect(page.getByText("0 of 41")).toBeVisible();
  await you.button("Next step").click();
  await you.button("Next step").click();
  await expect(trick).toHaveAccessibleName(advised);
  await page.getByLabel("Seen by").selectOption({ label: "Seen by Fair bot" });
  await expect(you.button(end.view.tricks[0].plays[1].card)).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(page.getByTestId("past-trick")).toHaveCount(10);
  await you.button("Done").click();

  const finished = page.url();
  await you.button("Rematch").click();
  await expect(you.legalCards).toHaveCount(3);
  expect(page.url()).not.toBe(finished);
});

test("a pasted rule file shows its fault in place, and is played on a phone with its names as text", async ({
  guest,
}) => {
  const you = await guest(PHONE);
  const { page } = you;
  await you.choose("Your own rules");
  const rules = page.getByRole("textbox", { name: "Rule file" });
  await rules.fill(ORCHARD.replace("led suit", "led siut"));
  await page
    .getByRole("list", { name: "Faults" })
    .getByRole("button", { name: /^Line 17:.*led suit/ })
    .tap();
  const selection = (it: HTMLTextAreaElement) => it.value.slice(it.selectionStart, it.selectionEnd);
  expect(await rules.evaluate(selection)).toBe('follow = ["led siut"]');
  await expect(you.button("Start the match")).toBeDisabled();

  await rules.fill(ORCHARD);
  await you.start({ name: MARKUP, seats: ["human", ...Array(7).fill("greedy")], isListed: true });
  await you.button("Quick").tap();
  await you.button("<b>pears").tap();
  await expect(page.getByTestId("trumps")).toHaveText("<b>pears");
  expect(await you.overflow()).toBe(0);
  for (let played = 0; played < 3; played++) await you.playCard();

  const ranking = await you.ranking();
  expect(ranking).toHaveLength(8);
  expect(ranking.reduce((sum, row) => sum + Number(row[2]), 0)).toBe(3);
  expect(ranking.map(([, name]) => name)).toContain(MARKUP);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  await expect(page.locator("main :is(img, script, i)")).toHaveCount(0);
  // The whole deck has been played, so every face is in the history.
  const tricks = page.getByRole("region", { name: "Tricks" });
  for (const card of ["3 of plums", "7 of cups", "10 of hearts"]) {
    await expect(tricks.getByRole("img", { name: card }).locator("[data-pips] > *")).toHaveCount(
      parseInt(card),
    );
  }
  await expect(tricks.getByRole("img", { name: "<i>owl of <b>pears" })).toContainText(
    /<i>owl.*<b>pears/s,
  );

  await page.getByRole("link", { name: "all games" }).tap();
  await expect(page.getByRole("list", { name: "Listed matches" })).toContainText(
    `${MARKUP} ${MARKUP}`,
  );
  await expect(page.locator("main img")).toHaveCount(0);
  expect(await you.overflow()).toBe(0);
});

test("Hearts is passed and led by keyboard, and only legal cards can be played @journey", async ({
  guest,
}) => {
  const you = await guest();
  const { keyboard } = you.page;
  await you.choose("Hearts");
  await you.start({ seats: ["human", "greedy", "greedy", "greedy"] });
  await expect(you.hand.first()).toBeFocused();
  const passed = (await you.cards()).slice(-3);
  for (const key of ["ArrowLeft", "Enter", "ArrowLeft", "Space", "ArrowLeft", "Enter"])
    await keyboard.press(key);
  await keyboard.press("Tab");
  await expect(you.button("Pass 3 cards")).toBeFocused();
  await you.page.reload();
  await you.button("Pass 3 cards").press("Enter");

  await expect(you.status).toHaveText(/^Your (turn|lead)$/);
  const held = await you.cards();
  expect(held).toHaveLength(13);
  expect(held.filter((card) => passed.includes(card))).toEqual([]);
  const clubs = held.filter((card) => card.endsWith("clubs"));
  const harmless = held.filter((card) => !/hearts|Q of spades/.test(card));
  const legal = held.includes("2 of clubs") ? ["2 of clubs"] : clubs.length ? clubs : harmless;
  await expect(you.legalCards).toHaveCount(legal.length);
  for (const barred of held.filter((card) => !legal.includes(card)).slice(0, 1)) {
    await you.button(barred).click({ force: true });
  }
  await you.legalCards.first().press("Enter");
  await expect(
    you.page.getByTestId("past-trick").getByRole("img", { name: legal[0] }),
  ).toBeVisible();
  await expect(you.legalCards.first()).toBeFocused();
});

test("a move outlives a lost answer, a reload and a killed server, and is made once", async ({
  guest,
  server,
}) => {
  const [host, friend, watcher] = [await guest(), await guest(), await guest()];
  await host.choose("Briscola");
  await host.start({
    name: "North",
    seats: ["human", "human"],
    clock: "5 minutes",
    isListed: true,
  });
  await watcher.page.goto(await host.link("watchers"));
  await expect(watcher.status).toHaveText("Waiting for 1 more player");
  await expect(watcher.button("Take a seat")).toBeHidden();
  await friend.page.goto(`${friend.origin}/play`);
  await friend.page.getByRole("link", { name: "Join" }).click();
  await friend.sit("South");
  await expect(host.page.getByRole("timer")).toHaveText(/^[45]:\d\d$/);
  await expect(host.button("Hint")).toBeHidden();

  const sent: unknown[] = [];
  await host.page.route("**/moves", async (route) => {
    if (sent.push(route.request().postDataJSON()) > 1) return route.continue();
    await route.fetch();
    await route.abort();
  });
  const lead = await host.playCard();
  await expect.poll(() => sent.length).toBe(2);
  expect(sent[1]).toEqual(sent[0]);

  const reply = (await friend.legalCards.first().getAttribute("aria-label")) ?? "";
  await server.stop();
  await expect(friend.page.getByRole("alert")).toContainText("connection is lost");
  await friend.button(reply).click();
  await friend.page.goto("about:blank");
  await server.start();
  await friend.page.goto(`${friend.origin}/play`);
  await friend.page.getByRole("link", { name: "Go back" }).click();

  for (const { page } of [host, friend, watcher]) {
    await expect(page.getByTestId("past-trick").getByRole("img", { name: reply })).toBeVisible();
    await expect(page.getByRole("alert")).toBeEmpty();
  }
  const { view } = await host.truth<Cards.View>();
  expect(view.tricks.flatMap(({ plays }) => plays.map(({ card }) => card))).toEqual([lead, reply]);
  expect(view.trick).toEqual([]);
  await expect(watcher.hand).toHaveCount(0);
});

test("while the server's store is away a join and a move are kept, and are made by themselves", async ({
  guest,
}) => {
  const you = await guest();
  // The page must go by the status, whatever the code.
  const error = { code: "store_unavailable", message: "the store is failing" };
  let [isAway, isSeating] = [false, false];
  const [sockets, ids]: [WebSocketRoute[], unknown[]] = [[], []];
  const turnAway = (socket?: WebSocketRoute) => {
    socket?.send(JSON.stringify({ error, id: null }));
    return socket?.close({ code: 1013 });
  };
  await you.page.routeWebSocket(/live$/, async (socket) => {
    if (isAway) return turnAway(socket);
    socket.connectToServer();
    sockets.push(socket);
  });
  await you.page.route("**/api/matches/**", async (route) => {
    const url = route.request().url();
    if (url.endsWith("moves")) ids.push(route.request().postDataJSON().id);
    if (!isAway && (isSeating || !url.endsWith("join"))) return route.continue();
    // A 503 may turn out to have been stored.
    if (ids.length === 2) await route.fetch();
    return route.fulfill({ status: 503, json: { error } });
  });
  const alert = you.page.getByRole("alert");
  await you.choose("Briscola");
  const starting = you.start({ seats: ["human", "greedy"] });
  await expect(alert).toContainText("cannot seat you just now");
  isSeating = true;
  await starting;
  await expect(alert).toBeEmpty();
  const card = (await you.legalCards.first().getAttribute("aria-label")) ?? "";

  isAway = true;
  await you.button(card).click();
  await expect(alert).toContainText("cannot take your move just now. It is kept.");
  await turnAway(sockets.at(-1));
  await expect(alert).toContainText("The connection is lost. Your move is kept.");
  await expect.poll(() => ids.length).toBeGreaterThan(2);

  isAway = false;
  await expect(you.page.getByTestId("past-trick").getByRole("img", { name: card })).toBeVisible();
  await expect(alert).toBeEmpty();
  expect(new Set(ids).size).toBe(1);
  await you.playCard();
});

test("a player who lets the clock run out is told of the forfeit, and a wrong link says so", async ({
  guest,
}) => {
  const you = await guest();
  const data = { game: "briscola", seats: ["human", "greedy"], turn_seconds: 0.5 };
  const { id, invite } = await (
    await you.page.request.post(`${you.origin}/api/matches`, { data })
  ).json();
  await you.page.goto(`${you.origin}/play/${id}#join=wrong`);
  await you.button("Take a seat").click();
  await expect(you.page.getByRole("alert")).toContainText("invite");
  await you.page.goto(`${you.origin}/play/${id}#join=${invite}`);
  await you.sit("North");
  expect((await you.ranking()).map(([, name]) => name)).toEqual(["Fair bot", "North"]);
  await you.page.reload();
  await expect(you.result).toContainText("You forfeited the match.");

  await you.page.goto(`${you.origin}/play/${"0".repeat(32)}`);
  await expect(you.page.getByText("There is no such match")).toBeVisible();
});

test("on a phone, a whole hand of Hearts is passed without scrolling", async ({ guest }) => {
  const you = await guest(PHONE);
  await you.choose("Hearts");
  await you.start({ seats: ["human", "greedy", "greedy", "greedy"] });
  for (const place of [0, 6, 12]) {
    await expect(you.hand.nth(place)).toBeInViewport({ ratio: 1 });
    await you.hand.nth(place).tap();
  }
  await expect(you.button("Pass 3 cards")).toBeInViewport({ ratio: 1 });
});
