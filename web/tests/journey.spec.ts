import { Draw } from "./support/draw";
import { Forecast } from "./support/forecast";
import { expect, test } from "./support/studio";
import { Tune } from "./support/tune";
import { Watch } from "./support/watch";

test("a manager goes from an empty floor to the command's forecast @journey", async ({
  studio,
  page,
}) => {
  await studio.server.start();
  await page.goto(studio.server.link);
  await page.getByRole("button", { name: "Empty floor" }).click();
  await studio.settled();

  const draw = new Draw(studio);
  await draw.dragIn("Door", [0.5, 10]);
  await draw.dragIn("Wall", [24, 2]);
  await draw.dragIn("Slot bank", [6.4, 3.4]);
  await draw.dragIn("Roulette", [15, 10]);
  await draw.drag([15, 10], [17, 14]);
  await draw.click([24, 2]);
  await draw.drag([26, 3], [28, 5]);
  await draw.click([6.4, 3.4]);
  await draw.press("Delete");
  await expect(draw.list.getByRole("option")).toHaveCount(3);
  await draw.press("Control+z");
  await expect(draw.list.getByRole("option")).toHaveCount(4);

  const tune = new Tune(studio);
  await tune.open("Games", "roulette");
  await tune.type("Zeros", "2");
  expect(await tune.edge("red")).toBe("5.26%");

  await page.keyboard.press("Control+s");
  await page.getByLabel("File name").fill("casino");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("save-state")).toHaveText("Saved");
  await studio.goTo("Draw");
  const { walls, units, games } = await draw.saved();
  expect(walls).toMatchObject([{ at: [22, 1], size: [6, 4] }]);
  expect(units).toMatchObject([{ repeat: { count: 6 } }, { game: "roulette" }]);
  expect(units[1].at[1]).toBeGreaterThan(12);
  expect(games.roulette.zeros).toBe(2);

  await studio.goTo("Watch");
  const watch = new Watch(page);
  await watch.until("paused");
  await watch.seek(3);
  await watch.clickCustomer();
  await expect(watch.customer).toContainText(/Bankroll[^]*Boredom/);
  await watch.runToTheEnd();

  await studio.goTo("Forecast");
  const forecast = new Forecast(page);
  await forecast.run(20);
  const { theo } = await forecast.expectTheCommands(studio.server, 20);
  expect(theo.mean).toBeGreaterThan(0);
});
