import { example, expect, test } from "./support/studio";
import { Tune } from "./support/tune";

const ROOM = example("corner-room");

test("a game's edge follows its rules, and its units follow its name", async ({ studio }) => {
  await studio.open(ROOM);
  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  expect(await tune.edge("red")).toBe("2.70%"); // 1 in 37
  await tune.type("Zeros", "2");
  expect(await tune.edge("straight")).toBe("5.26%"); // 2 in 38
  expect(await studio.saved()).toBe(ROOM.replace("zeros = 1", "zeros = 2"));
  await tune.field("La partage").check();
  await studio.settled();
  expect(await tune.edge("red")).toBe("2.63%");
  await tune.press("Reset Zeros to its default");
  await expect(tune.field("Zeros")).toHaveValue("1");

  await tune.press("Add to Minimums by the hour");
  await tune.press("Sunday");
  await tune.type("Minimums by the hour 1 from", "9 pm");
  await tune.type("Minimums by the hour fri-sun 21:00-02:00", "$25");
  expect(await studio.saved()).toContain('"fri-sun 21:00-02:00" = 25');

  const name = "<img src=x onerror=alert(1)>";
  await tune.type("Name", name);
  await expect(studio.page.getByRole("heading", { name })).toBeVisible();
  await expect(studio.page.locator("img[src=x]")).toHaveCount(0);
  await tune.press("Duplicate");
  await expect(tune.field("Name")).toHaveValue(`${name}-2`);
  await tune.choose("Kind", "Custom");
  expect(await tune.edge("one")).toBe("11.11%"); // 1 - 2 × 24 / 54
  await tune.type("Outcomes one", "10");
  expect(await tune.edge("one")).toBe("50.00%"); // 1 - 2 × 10 / 40

  await tune.open("Games", "three-sevens");
  expect(await tune.edge("spin")).toBe("4.53%"); // 2,900 in 64,000
  await tune.press("Add to Reels");
  await tune.type("Pays 1 Pays", "1,160");
  expect(await tune.edge("spin")).toBe("3.53%"); // 4 × 160 more come back
  await tune.open("Games", "penny");
  await tune.press("Remove game and its 20 units");

  expect(await studio.saved()).not.toContain("north-bank");
  expect(studio.server.command("check", "casino.toml").faults).toEqual([]);
  expect(studio.server.command("odds", "casino.toml", name).edge).toBeCloseTo(1 / 74, 9);
});

test("a game or an outcome stays in place when it is renamed to a number, and bets follow", async ({
  studio,
}) => {
  await studio.open(ROOM);
  const tune = new Tune(studio);
  await tune.open("Games", "wheel");
  await tune.type("Name", "7");
  await expect(tune.field("Name")).toHaveValue("7");
  await tune.choose("Kind", "Custom");
  await tune.row("games", "7", "outcomes").getByRole("textbox").first().fill("ace");
  await studio.page.keyboard.press("Enter");
  expect(await studio.saved()).toContain("one = { ace = 2 }");

  const boxes = tune.row("games", "7", "outcomes").getByRole("textbox");
  await boxes.nth(2).fill("5");
  await studio.page.keyboard.press("Tab");
  await studio.settled();
  await expect(boxes.nth(2)).toHaveValue("5");
  await expect(boxes.nth(3)).toBeFocused();
});

test("arrivals are plotted as they are typed, in simple forms or as a formula", async ({
  studio,
}) => {
  await studio.open(ROOM);
  const tune = new Tune(studio);
  const caption = studio.page.locator("figcaption");
  await tune.open("Doors and arrivals");
  // A bell holds peak × sd × √(2π) people, and the step 5 for 10 hours.
  await expect(caption).toContainText("130 people a day");
  await tune.field("Arrivals 1 Peak").fill("100");
  await expect(caption).toContainText("551 people a day");
  await tune.type("Arrivals 2 High until", "4am");
  const edited = ROOM.replace("peak = 16", "peak = 100").replace("to = 02:00", "to = 04:00");
  expect(await studio.saved()).toBe(edited);

  await tune.press("Remove Arrivals 1");
  await tune.choose("Arrivals 1 shape", "Hourly");
  await tune.type("Arrivals 1 23:00", "29");
  await tune.type("Arrivals 1 Multiplied by", "2");
  await expect(caption).toContainText("288 people a day, and at most 58 an hour");
  await tune.choose("Arrivals 1 shape", "Constant");
  expect(await studio.saved()).toContain("arrivals = 58\n");

  await tune.field("Arrivals formula").fill("10 * weekdys(1)");
  await expect(tune.row("doors", 0, "arrivals").getByRole("alert")).toContainText("weekdys");
  await tune.type("Arrivals formula", "10 * weekdays(1, 1, 1, 1, 1, 2, 3)");
  await expect(caption).toContainText("2,400 people a week");
  await expect(tune.field("Arrivals 1 shape")).toHaveCount(0);
});

test("changing one built-in profile keeps the others, and all that it had", async ({ studio }) => {
  await studio.open(ROOM);
  const tune = new Tune(studio);
  await tune.open("Customers", "vip");
  await tune.type("Share", "9");
  await expect(tune.row("profiles", "vip", "share")).toContainText("Default: 2");
  await tune.type("Name", "whale");
  await expect(tune.field("Name")).toHaveValue("whale");
  await expect(tune.field("Bankroll Median")).toHaveValue("3000");
  await tune.choose("Bankroll given as", "Even range");
  await tune.type("Bankroll Most", "5000");
  await tune.type("Likes Slot", "");
  await expect(tune.field("Likes Blackjack")).toHaveValue("35");

  await tune.press("Add to Switch rules");
  await tune.type("Switch rules 2 When", "boredom > 30");
  await tune.choose("Switch rules 2 Game", "Not set");
  await tune.press("Move Switch rules 2 up");
  await expect(tune.field("Switch rules 1 When")).toHaveValue("boredom > 30");
  await expect(tune.field("Switch rules 2 Game")).toHaveValue("blackjack");

  await tune.open("Customers", "casual");
  await tune.press("Remove profile");
  await tune.press("Add a profile");
  await expect(tune.field("Name")).toBeFocused();
  const names = tune.entries("Customers");
  expect((await names.allInnerTexts()).sort()).toEqual([
    "impulsive",
    "profile",
    "regular",
    "whale",
  ]);
  expect(await studio.saved()).toMatch(/min = 3000[^]*max = 5000/);
  expect(studio.server.command("check", "casino.toml").faults).toEqual([]);
});

test("a slider's drag is one step of undo", async ({ studio }) => {
  await studio.open(ROOM);
  const { page } = studio;
  const tune = new Tune(studio);
  await tune.open("Movement");
  const box = (await tune.field("Max speed slider").boundingBox()) ?? { x: 0, y: 0, width: 0 };
  for (const end of [box.width, 0]) {
    await page.mouse.move(box.x + box.width / 2, box.y + 15);
    await page.mouse.down();
    await page.mouse.move(box.x + end, box.y + 15, { steps: 12 });
    await page.mouse.up();
  }
  expect(await studio.saved()).toContain("max_speed = 0.1");
  await page.keyboard.press("Control+z");
  await expect(tune.field("Max speed")).toHaveValue("5");
  await page.keyboard.press("Control+z");
  expect(await studio.saved()).toBe(ROOM);
});

test("faults show by their fields, and typing that cannot apply is kept", async ({ studio }) => {
  await studio.open(ROOM.replace("hit_rate = 0.3", "hit_rate = 3\nhit_rat = 1"));
  const { page } = studio;
  const tune = new Tune(studio);
  await tune.open("Floor");
  await page.keyboard.press("/");
  await page.keyboard.type("penny hit rate");
  await page.keyboard.press("Enter");
  await expect(tune.field("Hit rate")).toBeFocused();
  await expect(tune.row("games", "penny", "hit_rate").getByRole("alert")).toBeVisible();
  await tune.type("Hit rate", "30%");
  await tune.press("Remove the unknown key hit_rat");
  await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);

  await tune.type("Tax", "a third");
  await tune.open("Units", "wheel");
  await tune.type("Position y", "15");
  await expect(tune.row("units", 5, "at")).toContainText("Not applied");
  await expect(tune.field("Position y")).toHaveValue("15");
  await tune.field("Position y").press("Escape");
  await expect(tune.field("Position y")).toHaveValue("6");
  await tune.press("Not applied: a third");
  await expect(tune.field("Tax")).toBeFocused();
  await expect(tune.field("Tax")).toHaveValue("a third");
  expect(await studio.saved()).toBe(ROOM);

  await tune.open("Units", "bj-late");
  await tune.press("Monday");
  await tune.field("Opening hours 1 to").fill("3");
  await page.keyboard.press("Control+s");
  expect(await studio.saved()).toBe(ROOM.replace('["20:00-02:00"]', '["tue-sun 20:00-03:00"]'));
});

test("a file that cannot be read opens as text, and keeps its line endings", async ({ studio }) => {
  const windows = ROOM.replaceAll("\n", "\r\n");
  await studio.open(windows.replace('"Corner room"', '"Corner room'));
  const tune = new Tune(studio);
  await studio.page
    .getByRole("button", { name: /^Line 7/ })
    .first()
    .click();
  await studio.page.keyboard.type('name = "Mended"');
  await tune.press("Apply");
  await tune.open("The run");
  await expect(tune.field("Name")).toHaveValue("Mended");
  expect(await studio.saved()).toBe(windows.replace("Corner room", "Mended"));
});

test("what is typed beside the floor applies when a click selects something else", async ({
  studio,
}) => {
  await studio.open(ROOM);
  const tune = new Tune(studio);
  await tune.open("Walls", "bar");
  await tune.press("Show on the floor");
  await tune.field("Name").fill("lounge");
  await studio.page.mouse.click(700, 130);
  await expect(tune.field("Tile")).toBeVisible();
  expect(await studio.saved()).toBe(ROOM.replace('id = "bar"', 'id = "lounge"'));
});

test("values of the wrong sort show their faults, and can be mended", async ({ studio }) => {
  await studio.open(`format = 1
time = { duration = 8 }
floor = { size = "big" }
doors = [{ id = "main", at = [0, 6], arrivals = [1] }]
games.constructor = { kind = "rulette", min_bet = 5, max_bet = 500 }
units = [{ id = "wheel", game = "gone", at = [10, 5], open = ["teatime"] }]
profiles.odd = { bankroll = true, likes = 3, rules = [7] }
`);
  const tune = new Tune(studio);
  const faults = studio.page.getByRole("main").getByRole("alert");
  const cures: Record<string, () => Promise<unknown>> = {
    "The run": () => tune.type("Duration", "8h"),
    Floor: async () => {
      await tune.press("Set Size");
      await tune.type("Size x", "20");
      await tune.type("Size y", "12");
    },
    "Doors and arrivals": () => tune.press("Start afresh with simple shapes"),
    Games: () => tune.choose("Kind", "Roulette"),
    Units: async () => {
      await tune.type("Opening hours 1", "sat 16:00-17:00");
      await tune.choose("Game", "constructor");
    },
    Customers: async () => {
      await tune.type("Bankroll", "100");
      await tune.press("Reset Likes to its default");
      await tune.press("Set Switch rules 1");
    },
  };
  for (const [section, cure] of Object.entries(cures)) {
    await tune.open(section);
    await expect(faults.first()).toBeVisible();
    await cure();
    await expect(faults).toHaveCount(0);
  }
  await studio.saved();
  expect(studio.server.command("check", "casino.toml").faults).toEqual([]);
});

test("without its last hours a unit is always open, and closing it is said", async ({ studio }) => {
  await studio.open(ROOM);
  const tune = new Tune(studio);
  await tune.open("Units", "bj-late");
  await tune.press("Remove Opening hours 1");
  await expect(tune.field("Opening hours 1 to")).toHaveValue("24:00");
  expect(await studio.saved()).toBe(ROOM.replace('open = ["20:00-02:00"]\n', ""));
  await tune.press("Close it for good");
  await expect(tune.row("units", 4, "open")).toContainText("it never opens");
  expect(await studio.saved()).toContain("open = []");
});
