import { join } from "node:path";
import { CARD_ROOM, Jobs, signed, SUECA, withInterval } from "./support/jobs";
import { example, expect, test } from "./support/studio";
import { Tune } from "./support/tune";
import { written } from "./support/watch";

const MARKUP = "<img src=x onerror=alert(1)>";
const room = example("corner-room");

test("a forecast's reports are the command's", async ({ studio }) => {
  await studio.open(room);
  await studio.goTo("Forecast");
  const page = new Jobs(studio);
  await page.run(4, "7");
  await page.expectTheReportsOf("forecast", "casino.toml", "--runs=4", "--seed=7");
});

test("keep, edit and compare gives the command's figures, after a reload too @both-ways", async ({
  studio,
}) => {
  await studio.open(room);
  studio.server.write("a.toml", room);
  await studio.goTo("Compare");
  const page = new Jobs(studio);
  await page.press("Keep this scenario as A");
  await expect(page.main).toContainText("No value differs.");

  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await tune.type("Minimum bet", "25");
  await studio.saved();
  await studio.page.reload();
  await studio.settled();
  await studio.goTo("Compare");
  await expect.poll(() => page.rows("What differs")).toEqual([["games.wheel.min_bet", "5", "25"]]);
  await expect(page.main.getByTestId("floor")).toHaveCount(2);

  await page.setRuns(12, "3");
  await page.finish("Run comparison");
  const flags = ["--runs=12", "--seed=3"];
  const { a, b, difference, by_game, verdict } = await page.expectTheReportsOf(
    "compare",
    "a.toml",
    "casino.toml",
    ...flags,
  );
  expect(await page.verdict()).toEqual(verdict);
  const row = (name: string, key: string) => [
    name,
    written(a[key].mean),
    written(b[key].mean),
    ...withInterval(difference[key]),
  ];
  expect(await page.rows("Win and profit")).toEqual([
    row("Expected win", "theo"),
    row("Expected profit", "theo_profit"),
  ]);
  const games = await page.rows("By game");
  expect(games).toHaveLength(4);
  for (const [name = "", ...cells] of games) {
    expect(cells.slice(2, 4)).toEqual(withInterval(by_game[name].theo));
  }

  await page.press("Swap A and B");
  await expect(page.main).toContainText("A or B has changed since this comparison");
  await expect.poll(() => page.rows("What differs")).toEqual([["games.wheel.min_bet", "25", "5"]]);
  await page.finish("Run comparison");
  await expect(page.main).not.toContainText("has changed since");
  expect(await page.verdict()).toEqual(
    studio.server.command("compare", "casino.toml", "a.toml", ...flags).verdict,
  );
});

test("A can be a file or an upload, and a cancelled comparison keeps its pairs", async ({
  studio,
}) => {
  const renamed = room
    .replace("[games.wheel]", `[games."${MARKUP}"]`)
    .replace('game = "wheel"', `game = "${MARKUP}"`);
  studio.server.write("broken.toml", room.replace("zeros = 1", "zeros = 9"));
  studio.server.write("renamed.toml", renamed);
  await studio.open(room);
  await studio.goTo("Compare");
  const page = new Jobs(studio);
  await page.main.getByLabel("Use a file as A").selectOption("broken.toml");
  await expect(
    studio.page.getByText(/broken\.toml cannot be A: .*games\.wheel\.zeros/),
  ).toBeVisible();
  await expect(page.main.getByRole("button", { name: "Run comparison" })).toBeDisabled();

  await page.main.locator("[type=file]").setInputFiles(join(studio.server.folder, "renamed.toml"));
  await page.setRuns(10_000);
  await page.press("Run comparison");
  await expect(page.main).toContainText(/\d\d of 20,000 runs/);
  await page.press("Cancel");
  const title = await page.main.getByRole("heading", { name: /stopped short/ }).innerText();
  const runs = /(\d+) paired runs/.exec(title)?.[1];
  const { verdict } = studio.server.command(
    "compare",
    "renamed.toml",
    "casino.toml",
    `--runs=${runs}`,
  );
  expect(await page.verdict()).toEqual(verdict);
  await expect(page.table("By game")).toContainText(MARKUP);
  await expect(page.main.locator("img")).toHaveCount(0);
});

test("a sweep ranks as the command does, and an option is applied and undone", async ({
  studio,
}) => {
  await studio.open(room);
  await studio.goTo("Sweep");
  const page = new Jobs(studio);
  const vary = async (query: string, key: string, now: string, values: string) => {
    await page.main.getByLabel("Find a key").fill(query);
    await page.main.getByRole("list", { name: "Keys" }).getByText(key, { exact: true }).click();
    const field = page.main.getByRole("textbox", { name: key });
    await expect(field).toBeFocused();
    await expect(field).toHaveValue(now);
    await field.fill(values);
  };
  await vary("wheel zeros", "games.wheel.zeros", "1", "1, 9");
  await page.finish("Run sweep");
  await expect(page.main.getByRole("status")).toContainText(
    /games\.wheel\.zeros.*with games\.wheel\.zeros = 9/s,
  );
  await page.main.getByRole("textbox", { name: "games.wheel.zeros" }).fill("1, 2");
  await vary("wheel position", "units.wheel.at", "[19, 6]", "[19, 6], [8, 9]");
  await page.setRuns(4, "5");
  await page.finish("Run sweep");

  const axes = ["--vary=games.wheel.zeros=1,2", "--vary=units.wheel.at=[19, 6],[8, 9]"];
  const { points, verdict, confirmation } = await page.expectTheReportsOf(
    "sweep",
    "casino.toml",
    ...axes,
    "--runs=4",
    "--seed=5",
  );
  expect(await page.verdict()).toEqual(verdict);
  const ranking = await page.rows("Ranking");
  expect(ranking).toHaveLength(4);
  for (const { rank, values, settled, settled_against_best: against_best } of points) {
    const { theo, theo_profit } = settled;
    expect(ranking[rank - 1]?.slice(1, 6)).toEqual([
      String(values["games.wheel.zeros"]),
      `[${values["units.wheel.at"].join(", ")}]`,
      written(theo.mean),
      written(theo_profit.mean),
      signed(against_best.mean),
    ]);
  }
  expect((await page.rows("Confirmation"))[0]?.slice(2, 4)).toEqual(
    withInterval(confirmation.over_next.settled.difference.theo_profit),
  );

  await page.press("Apply zeros = 2, at = [8, 9]");
  expect(await studio.saved()).toBe(
    room.replace("zeros = 1", "zeros = 2").replace("[19, 6]", "[8, 9]"),
  );
  await expect(page.main.getByRole("listitem").filter({ hasText: "In use" })).toContainText(
    "zeros = 2, at = [8, 9]",
  );
  await expect(page.main).not.toContainText("another version");
  await studio.page.keyboard.press("Control+z");
  expect(await studio.saved()).toBe(room);

  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await tune.type("Minimum bet", "25");
  await studio.goTo("Sweep");
  await expect(page.main).toContainText("for another version of the scenario");
  await page.setRuns(10_000);
  await page.press("Run sweep");
  await expect(page.main).toContainText("of 140,000 runs");
  await page.press("Cancel");
  await expect(page.main).toContainText("Cancelled before there was a result");
});

test("a sweep finds no rule file outside the served folder", async ({ studio }) => {
  studio.server.write("sueca.toml", SUECA);
  studio.server.write("../outside.toml", SUECA);
  await studio.open(room + CARD_ROOM);
  await studio.goTo("Sweep");
  const page = new Jobs(studio);
  await page.main.getByLabel("Find a key").fill("games.club.rules");
  await studio.page.keyboard.press("Enter");
  await page.main
    .getByRole("textbox", { name: "games.club.rules" })
    .fill("sueca.toml, ../outside.toml");
  await page.finish("Run sweep");
  await expect(page.main.getByRole("status")).toContainText(
    /no such rule file.*with games\.club\.rules = \.\.\/outside\.toml/s,
  );
});

test("keys are found by a game's kind, and a sweep takes money with its sign", async ({
  studio,
}) => {
  await studio.open(room);
  await studio.goTo("Tune");
  await studio.page.getByRole("searchbox").fill("roulette minimum");
  const page = new Jobs(studio);
  await expect(page.main.getByRole("button", { name: "Minimum bet in wheel" })).toBeVisible();

  await studio.goTo("Sweep");
  await page.main.getByLabel("Find a key").fill("slot payback");
  await expect(page.main.getByRole("list", { name: "Keys" })).toContainText("games.penny.rtp");
  await page.main.getByLabel("Find a key").fill("roulette minimum");
  await studio.page.keyboard.press("Enter");
  await page.main.getByRole("textbox", { name: "games.wheel.min_bet" }).fill("$10, 15 €");
  await page.setRuns(4, "5");
  await page.finish("Run sweep");
  await page.expectTheReportsOf(
    "sweep",
    "casino.toml",
    "--vary=games.wheel.min_bet=10,15",
    "--runs=4",
    "--seed=5",
  );
});
