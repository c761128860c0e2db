/** Seats, ways out of a match, results, rematches, replays and the lobby. */

import type { Cards } from "../src/play/wire";
import { expect, type Guest, test } from "./support/play";

/** A match of Briscola that North hosts and South has joined. */
async function pair(north: Guest, south: Guest, table?: string, bots: string[] = []) {
  await north.choose("Briscola");
  await north.start({ name: "North", table, seats: ["human", "human", ...bots] });
  await south.page.goto(await north.link("players"));
  await south.sit("South");
}

test("whoever comes last is told who shares first place", async ({ guest }) => {
  const [north, south] = [await guest(), await guest()];
  await pair(north, south, "3 players", ["greedy"]);
  await north.button("Resign").click();
  await north.button("Stay").click();
  await south.resign();
  await expect(south.result).toContainText("You forfeited the match.");
  await expect(south.result.getByRole("heading")).toHaveText(
    "North and Fair bot share first place",
  );
  await expect(north.result).toContainText("South forfeited the match.");
  await expect(north.result.getByRole("heading")).toHaveText("You share first place");
  await expect(north.button("Resign")).toBeHidden();
});

test("a forfeit's result shows the points that are on the name plates", async ({ guest }) => {
  const you = await guest();
  await you.choose("Briscola");
  await you.start({ name: "North", seats: ["human", "greedy"] });
  await you.button("Quick").click();
  const points = async () => (await you.truth<Cards.View>()).view.deal_points;
  while ((await points()).every((it) => it === 0)) await you.playCard();
  await you.resign();
  const [own, other] = (await points()).map(String);
  expect(await you.ranking()).toEqual([
    ["1", "Fair bot", other],
    ["2", "North", own],
  ]);
  await expect(you.page.getByRole("group", { name: "North" })).toContainText(`${own} pt`);
  const scores = you.page.getByRole("region", { name: "Scores" }).getByRole("cell");
  await expect(scores).toHaveText(["North", own, "Fair bot", other]);
});

test("tabs of one browser share one seat", async ({ guest }) => {
  const [host, first] = [await guest(), await guest()];
  const [second, deaf] = [await first.newTab(), await first.newTab()];
  // As a tab that the browser had frozen, it hears nothing of the others.
  await deaf.page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await host.choose("Briscola");
  await host.start({ table: "3 players", seats: ["human", "human", "human"] });
  for (const tab of [first, second, deaf]) {
    await tab.page.goto(await host.link("players"));
    await expect(tab.button("Take a seat")).toBeVisible();
  }
  await first.sit("South");
  await deaf.sit("West");
  for (const { page } of [first, second, deaf]) {
    await expect(page.getByRole("listitem")).toHaveText([/Player 1/, /South\s+\(you\)/, /free/]);
  }
});

test("a rematch keeps the teams, whoever asks for it @journey", async ({ guest }) => {
  const [north, south] = [await guest(), await guest()];
  await pair(north, south, "4 players, in teams", ["greedy", "random"]);
  await south.resign();
  await south.button("Rematch").click();
  await expect(south.status).toHaveText("Waiting for 1 more player");
  await north.button("Join the rematch").click();
  await expect(north.page.getByRole("region", { name: "Scores" })).toContainText(
    /North and Fair bot.*South and Easy bot/s,
  );
});

test("a rematch that has expired can be asked for again", async ({ guest, server }) => {
  await server.stop();
  await server.start("--lobby-seconds", "6");
  const [north, south] = [await guest(), await guest()];
  await pair(north, south);
  await south.resign();
  await north.button("Rematch").click();
  await north.page.getByRole("link", { name: "Back to the last match" }).click();
  await south.button("Join the rematch").click();
  await north.button("Join the rematch").click();
  await expect(north.legalCards).toHaveCount(3);
  expect(north.page.url()).toBe(south.page.url());
});

test("a waiting match is cancelled for everyone in it", async ({ guest }) => {
  const [north, south] = [await guest(), await guest()];
  await pair(north, south, "3 players", ["human"]);
  await north.button("Cancel the match").click();
  await north.button("Yes, cancel").click();
  await expect(north.button("Start the match")).toBeVisible();
  await expect(south.page.getByText("It was cancelled")).toBeVisible();
});

test("matches that ended while the player was away are not among theirs", async ({ guest }) => {
  const [north, south] = [await guest(), await guest()];
  await north.choose("Hearts");
  await north.start({});
  await pair(north, south);
  await north.page.goto(`${north.origin}/play`);
  const own = north.page.getByRole("list", { name: "Your matches" }).getByRole("listitem");
  await expect(own).toHaveText([/Briscola/, /Hearts/]);
  await south.resign();
  await north.page.reload();
  await expect(own).toHaveText([/Hearts/]);
});

test("a match of bots is played from its start, and then shows its result", async ({ guest }) => {
  const you = await guest();
  const { page } = you;
  await page.clock.install();
  await you.choose("Briscola");
  await page.clock.pauseAt(Date.now() + 10_000);
  await you.start({ seats: ["greedy", "greedy"] });
  await expect(page.getByText(/^[01] of 41$/)).toBeVisible();
  await expect(you.result).toBeHidden();
  await page.clock.resume();
  await expect(page.getByTestId("past-trick").first()).toBeVisible();
  await page.getByRole("slider").fill("39");
  await you.button("Play").click();
  await expect(you.result).toBeVisible();
});

test("shared links have the server's public address", async ({ guest, server }) => {
  await server.stop();
  await server.start("--public-url", "https://play.example.org");
  const you = await guest();
  await you.choose("Briscola");
  await you.start({ seats: ["human", "human"] });
  const link = you.page.url().replace(you.origin, "https://play.example.org");
  await expect(you.page.getByLabel("Link for players")).toHaveValue(link);
  for (const label of ["Link for watchers", "Link to watch"]) {
    await expect(you.page.getByLabel(label)).toHaveValue(link.split("#")[0]);
  }
  await expect(you.page.getByText("only on this computer")).toBeHidden();
});

test("rules that were written in an outage are checked after it", async ({ guest, server }) => {
  const you = await guest();
  await you.choose("Your own rules");
  await server.stop();
  await you.button("Start from an example").click();
  const faults = you.page.getByRole("list", { name: "Faults" });
  await expect(faults).toContainText("cannot be");
  await server.start();
  await expect(you.button("Start the match")).toBeEnabled();
  await expect(faults).toBeEmpty();
});

test("a step that is asked for in an outage is not faked, and comes after it", async ({
  guest,
  server,
}) => {
  const you = await guest();
  const { page } = you;
  await you.choose("Hearts");
  await you.start({ seats: Array(4).fill("greedy") });
  await you.button("Done").click();
  await you.button("Step through").click();
  await expect(page.getByText(/^0 of \d+$/)).toBeVisible();
  await server.stop();
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("group", { name: "Replay" })).toContainText("Fetching…");
  await server.start();
  await expect(page.getByText(/^(\d+) of \1$/)).toBeVisible();
  await expect(page.getByTestId("past-trick")).toHaveCount(13);
});
