import { Draw, EMPTY_FLOOR } from "./support/draw";
import { example, expect, test } from "./support/studio";

const ROOM = example("corner-room");

test("a floor dragged in from the palette is ready to run", async ({ studio }) => {
  await studio.open(EMPTY_FLOOR);
  const draw = new Draw(studio);
  await draw.dragIn("Door", [0.5, 10]);
  await draw.dragIn("Door", [15, 19.6]);
  await draw.dragIn("Wall", [24, 2]);
  await draw.dragIn("Slot bank", [6.4, 3.4]);

  // Every kind that the engine has must come with a game that works.
  const labels = await draw.item("Door").locator("..").getByRole("button").allInnerTexts();
  const kinds = labels.filter((label) => !/^(Wall|Door|Slot bank)/.test(label));
  expect(kinds).toEqual(expect.arrayContaining(["Slot", "Blackjack", "Roulette", "Custom"]));
  for (const [place, kind] of kinds.entries()) {
    await draw.dragIn(kind, [6 + 6 * (place % 4), 8 + 5 * Math.floor(place / 4)]);
  }

  const { doors, walls, units, games } = await draw.saved();
  expect(doors).toMatchObject([
    { id: "door", at: [0, 10] },
    { id: "door2", at: [15, 20] },
  ]);
  expect(walls).toEqual([{ id: "wall", at: [22, 1], size: [4, 2] }]);
  expect(units[0]).toMatchObject({ at: [4, 3], repeat: { count: 6, step: [0.8, 0] } });
  expect(units).toHaveLength(kinds.length + 1);
  expect(Object.keys(games)).toHaveLength(kinds.length);
  await expect(draw.details).toContainText("No faults");
  expect(() => studio.server.command("check", "casino.toml")).not.toThrow();
});

test("walls are drawn out, bent and resized", async ({ studio }) => {
  await studio.open(EMPTY_FLOOR);
  const draw = new Draw(studio);
  await draw.item("Wall").click();
  await draw.drag([8, 6], [2, 2]);
  await draw.drag([8, 6], [9, 7]);
  await draw.drag([2, 4.5], [1, 5]);

  await draw.item("Wall line").click();
  await draw.click([12, 2]);
  await draw.click([12, 10]);
  await draw.click([20, 10], 2);
  await draw.click([16, 10], 2);
  await draw.drag([16, 10], [16, 13]);
  await draw.drag([12, 2], [12, 10]);

  await draw.item("Wall line").click();
  await draw.drag([2, 16], [10, 16]);

  const { walls } = await draw.saved();
  expect(walls[0]).toEqual({ id: "wall", at: [1, 2], size: [8, 5] });
  expect(walls[1].points.join(" ")).toBe("12,10 16,13 20,10");
  expect(walls[2].points.join(" ")).toBe("2,16 10,16");
});

test("edits touch only their own values, and undo gives back the same bytes", async ({
  studio,
}) => {
  await studio.open(ROOM);
  const draw = new Draw(studio);
  await draw.drag([20, 6.6], [21.03, 8.57]);
  expect(await studio.saved()).toBe(ROOM.replace("at = [19, 6]", "at = [20, 8]"));

  await draw.drag([23, 9.5], [23.4, 9.8]);
  await draw.click([5, 3.4]);
  await draw.drag([11, 3.4], [9.4, 3.4]);
  await draw.drag([3, 3.4], [2.2, 3.4]);
  await draw.holding("Alt", () => draw.drag([5, 16.6], [5.5, 16.6]));
  await draw.click([26.6, 15.6]);
  await draw.press("r");
  await draw.click([26, 1.5]);
  await draw.press("Delete");
  await draw.click([0, 10]);
  await draw.drag([0, 11], [0, 11.6]);
  const corner = 9 / (await draw.scale());
  await draw.drag([30 + corner, 20 + corner], [29 + corner, 21 + corner]);

  const { units, walls, doors, floor } = await draw.saved();
  expect(units[5]).toMatchObject({ at: [20, 8], size: [3.4, 1.8] });
  expect(units[0]).toMatchObject({ at: [2.2, 3], repeat: { count: 9 } });
  expect(Math.abs(units[1].at[0] - 3.5)).toBeLessThan(0.05);
  expect(units[4]).toMatchObject({ at: [26, 14.6], size: [1.2, 2.2], facing: "east" });
  expect(walls).toMatchObject([{ id: "screen" }]);
  expect(doors[0].width).toBe(3.2);
  expect(floor.size).toEqual([29, 21]);

  const edited = await studio.saved();
  await draw.press(...Array(9).fill("Control+z"));
  expect(await studio.saved()).toBe(ROOM);
  await draw.press(...Array(9).fill("Control+Shift+z"));
  expect(await studio.saved()).toBe(edited);
});

test("four turns bring things back to where they were", async ({ studio }) => {
  await studio.open(ROOM.replace("at = [3, 3]", "at = [3, 9]"));
  const draw = new Draw(studio);
  const before = await draw.saved();
  await draw.click([5, 9.4]);
  await draw.press("r");
  expect((await draw.saved()).units[0]).toMatchObject({
    at: [6.6, 5.4],
    facing: "west",
    repeat: { count: 10, step: [0, 0.8] },
  });
  await draw.press("r", "r", "r");
  await draw.click([20, 6.6]);
  await draw.press("Shift+R", "Shift+R", "Shift+R", "Shift+R");
  expect(await draw.saved()).toEqual(before);
});

test("a place that overlaps shows red and is refused", async ({ studio, page }) => {
  await studio.open(ROOM);
  const draw = new Draw(studio);
  const redness = async (at: [number, number]) => {
    const [red, green] = await draw.colour("top", at);
    return red - green;
  };
  await draw.hold([20, 6.6], [20, 10.6]);
  await expect.poll(() => redness([19.5, 10.3])).toBeLessThan(0);
  await draw.moveTo([24, 2.6]);
  await expect(draw.hint).toContainText("would overlap wall bar");
  await expect.poll(() => redness([23.5, 2.3])).toBeGreaterThan(30);
  await draw.letGo();
  await expect(page.getByRole("status").filter({ hasText: "would overlap" })).toBeVisible();

  await draw.dragIn("Wall", [6, 3.4]);
  await draw.hold([20, 6.6], [20, 10.6]);
  await draw.press("Escape");
  await draw.letGo();
  await draw.expectSelected("wheel");
  expect(await studio.saved()).toBe(ROOM);
});

test("several things are selected, moved, copied and deleted together", async ({ studio }) => {
  await studio.open(ROOM);
  const draw = new Draw(studio);
  await draw.holding("Shift", async () => {
    await draw.drag([15, 13], [29, 18]);
    await draw.expectSelected("bj", "bj-late");
    await draw.click([17, 15.6]);
    await draw.click([20, 6.6]);
  });
  await draw.expectSelected("bj-late", "wheel");
  await draw.drag([20, 6.6], [20, 7.6]);
  const moved = (await draw.saved()).units;
  expect([moved[3].at, moved[4].at, moved[5].at].join(" ")).toBe("16,15 25.6,16 19,7");

  await draw.click([26.6, 16.6]);
  await draw.press("Control+c");
  await draw.moveTo([7.1, 10.6]);
  await draw.press("Control+v");
  await draw.click([5, 3.4]);
  await draw.press("Control+d", "Control+d");
  await draw.expectSelected("north-bank3");
  const { units } = await draw.saved();
  expect(units[6]).toEqual({ ...units[4], id: "bj-late2", at: [6, 10] });
  expect(units[8]).toMatchObject({ game: "penny", repeat: { count: 10 } });
  await expect(draw.details).toContainText("No faults");

  await draw.press("Control+a", "Delete");
  await expect(draw.list.getByRole("option")).toHaveCount(0);
  await draw.press("Control+z");
  expect((await draw.saved()).units).toEqual(units);
});

test("the keyboard alone places, finds and moves things", async ({ studio }) => {
  await studio.open(ROOM);
  const draw = new Draw(studio);
  await draw.item("three-sevens", "This file’s games").focus();
  // The nudge comes before the engine has answered, and must still move the new slot.
  await draw.press("Enter", "Shift+ArrowDown", "r", "Enter", "ArrowRight");
  await draw.list.focus();
  await draw.press("Home", "ArrowDown", "ArrowDown");
  await draw.expectSelected("main");
  await draw.press("Enter", "ArrowUp", "Shift+ArrowUp");
  const { units, doors } = await draw.saved();
  expect(units[6]).toMatchObject({ game: "three-sevens", at: [14.8, 10.6], facing: "west" });
  expect(units[5].at).toEqual([19, 6]);
  expect(doors[0].at).toEqual([0, 8.8]);
});

test("a fault appears as it is made, and clicking it goes there", async ({ studio, page }) => {
  await studio.open(example("resort"));
  const draw = new Draw(studio);
  await draw.item("Wall line").click();
  await draw.drag([51, 14], [61, 14]);
  const faults = draw.details.getByRole("region", { name: "Faults" });
  await expect(faults).toContainText("high-limit");

  const fitted = await draw.scale();
  const [left] = await draw.pixel([0, 0]);
  await draw.drag([100, 66], [90, 66]);
  expect(Math.abs((await draw.pixel([10, 0]))[0] - left)).toBeLessThan(2);
  await page.mouse.wheel(0, -400);
  await expect.poll(() => draw.scale()).toBeCloseTo(2 * fitted);
  await faults.getByRole("button").first().click();
  await draw.expectSelected("high-limit");
  const box = await draw.floor.boundingBox();
  const [x] = await draw.pixel([55.85, 9.8]);
  expect(x).toBeCloseTo((box?.x ?? 0) + (box?.width ?? 0) / 2, -1);

  await draw.press("Control+z", "0");
  await expect(faults).toContainText("No faults");
  expect(await draw.scale()).toBe(fitted);
});

test("a thing too faulty to draw is found, renamed and removed", async ({ studio }) => {
  await studio.open(ROOM.replace("at = [19, 6]", ""));
  const draw = new Draw(studio);
  await draw.details.getByRole("region", { name: "Faults" }).getByRole("button").click();
  await draw.expectSelected("wheel");
  await expect(draw.hint).toContainText("keep it from being drawn");
  await draw.details.getByLabel("Name", { exact: true }).fill("big");
  // Keys typed in a field are the field's.
  await draw.press("End", "r", "Backspace", "Enter");
  await draw.expectSelected("big");
  await draw.list.focus();
  await draw.press("Delete");
  expect((await draw.saved()).units).toHaveLength(5);
  await expect(draw.details).toContainText("No faults");
});

test("a pinch zooms about the fingers, and moves nothing", async ({ studio, page }) => {
  await studio.open(ROOM);
  const draw = new Draw(studio);
  const [scale, [x, y]] = [await draw.scale(), await draw.pixel([20, 6.6])];
  const screen = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...offsets: number[]) => {
    const touchPoints = offsets.map((offset, id) => ({ id, x: x + offset, y }));
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", -20, 20);
  await touch("touchMove", -60, 60);
  await touch("touchEnd");
  await expect.poll(() => draw.scale()).toBeCloseTo(3 * scale);
  expect(Math.abs((await draw.pixel([20, 6.6]))[0] - x)).toBeLessThan(3);
  expect(await studio.saved()).toBe(ROOM);
});

test("a traced plan is scaled by a known length, and stays in the browser", async ({
  studio,
  page,
}) => {
  await studio.open(EMPTY_FLOOR);
  const draw = new Draw(studio);
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.postData() ?? ""));
  const choose = (name: string, text: string) =>
    page
      .getByLabel("Floor-plan image")
      .setInputFiles({ name, mimeType: "image/svg+xml", buffer: Buffer.from(text) });
  await choose("notes.svg", "not a picture");
  await expect(page.getByText("notes.svg cannot be read as an image")).toBeVisible();

  // It starts as wide as the floor, which puts its blue square from 10 m to 20 m.
  const square = `<rect x="100" y="50" width="100" height="100" fill="#00f"/>`;
  await choose(
    "plan.svg",
    `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200">${square}</svg>`,
  );
  await page.getByRole("button", { name: "Set the scale" }).click();
  await draw.click([10, 5]);
  await draw.click([20, 5]);
  await page.getByLabel("True length").fill("5");
  await draw.press("Enter");
  await page.getByRole("button", { name: "Move it", exact: true }).click();
  await draw.drag([12, 7], [4, 4]);
  await page.getByLabel("Opacity").fill("1");

  const blues = async () => {
    const places = [1.7, 2.3, 6.7, 7.3].map((x) => draw.colour("floor", [x, 4.1]));
    return (await Promise.all(places)).map((colour) => colour.join() === "0,0,255,255");
  };
  await expect.poll(blues).toEqual([false, true, true, false]);
  await page.reload();
  await studio.settled();
  await expect.poll(blues).toEqual([false, true, true, false]);
  expect(sent.filter((body) => /svg/.test(body))).toEqual([]);
  expect(await studio.saved()).toBe(EMPTY_FLOOR);
});

test("a name that looks like markup stays text", async ({ studio, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  const text = ROOM.replace("[games.wheel]", `[games."${name}"]`).replaceAll(
    '"wheel"',
    `"${name}"`,
  );
  await studio.open(text);
  const draw = new Draw(studio);
  await expect(draw.item(name, "This file’s games")).toBeVisible();
  await draw.hold([20, 6.6], [24, 2.6]);
  await expect(draw.hint).toContainText(name);
  await draw.letGo();
  await draw.press("Control+d");
  await draw.expectSelected(`${name}2`);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a wall line that crosses a unit is kept, with a fault until it is moved", async ({
  studio,
}) => {
  await studio.open(ROOM);
  const draw = new Draw(studio);
  await draw.item("Wall line").click();
  await draw.click([16, 11]);
  await draw.click([20, 11]);
  await draw.click([20, 6.6], 2);
  await expect(draw.details.getByRole("region", { name: "Faults" })).toContainText("wheel");
  await draw.drag([20, 6.6], [20, 10]);
  expect((await draw.saved()).walls[2].points.join(" ")).toBe("16,11 20,11 20,10");
  await expect(draw.details).toContainText("No faults");
});

test("in mid-line, undo and Backspace take back a corner and nothing else", async ({
  studio,
  page,
}) => {
  await studio.open(ROOM);
  const draw = new Draw(studio);
  await draw.drag([20, 6.6], [20, 7.6]);
  await draw.item("Wall line").click();
  for (const x of [4, 5, 6, 7, 8]) await draw.click([x, 8]);
  await draw.press("Control+z", "Backspace");
  await page.getByRole("button", { name: "Undo" }).click();
  await draw.click([5, 12], 2);
  const { walls, units } = await draw.saved();
  expect(walls[2].points.join(" ")).toBe("4,8 5,8 5,12");
  expect(units[5]).toMatchObject({ id: "wheel", at: [19, 7] });
});

test("a floor fitted to a scaled plan holds all of it, and undo moves both back", async ({
  studio,
  page,
}) => {
  await studio.open(`${EMPTY_FLOOR}
[[walls]]
at = [10, 5]
size = [2, 2]

[[doors]]
id = "east"
at = [30, 10]
arrivals = 5
`);
  const draw = new Draw(studio);
  const buffer = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"/>`);
  await page
    .getByLabel("Floor-plan image")
    .setInputFiles({ name: "plan.svg", mimeType: "image/svg+xml", buffer });
  await page.getByRole("button", { name: "Set the scale" }).click();
  await draw.click([10, 5]);
  await draw.click([20, 5]);
  await page.getByLabel("True length").fill("20");
  await draw.press("Enter");
  const plan = () =>
    Promise.all(
      ["Left", "Top", "Width"].map(async (name) =>
        Number(await page.getByLabel(`${name} (m)`).inputValue()),
      ),
    );
  const scaled = await plan();
  expect(scaled[0]).toBeCloseTo(-10, 0);

  await page.getByRole("button", { name: "Fit the floor to it" }).click();
  const { floor, walls, doors } = await draw.saved();
  const [left, top, width] = await plan();
  const margins = [left, top, floor.size[0] - left - width, floor.size[1] - top - width / 1.5];
  for (const margin of margins) expect(Math.abs(margin - 0.1)).toBeLessThan(0.12);
  expect(walls[0].at[0] - left).toBeCloseTo(10 - scaled[0], 1);
  expect(doors[0].at[0]).toBe(floor.size[0]);
  await draw.press("Control+z");
  expect(await plan()).toEqual(scaled);
});

test("a door in the edge stays there when a larger floor is typed", async ({ studio }) => {
  await studio.open(ROOM.replace("at = [0, 10]", "at = [30, 10]"));
  const draw = new Draw(studio);
  await draw.details.getByLabel("Size x").fill("40");
  await draw.details.getByLabel("Size y").fill("25");
  await draw.press("Enter");
  expect(await draw.saved()).toMatchObject({
    floor: { size: [40, 25] },
    doors: [{ at: [40, 10] }],
  });
});

test("a copy finds room far across a full floor", async ({ studio }) => {
  await studio.open(example("resort"));
  const draw = new Draw(studio);
  await draw.click([8, 28.4]);
  await draw.holding("Shift", () => draw.click([8, 29.2]));
  await draw.expectSelected("a5n", "a5s");
  await draw.press("Control+d");
  await draw.expectSelected("a5n2", "a5s2");
  await expect(draw.details).toContainText("No faults");
});

test("things that overlap can be nudged apart, but not back", async ({ studio }) => {
  await studio.open(ROOM.replace("at = [19, 6]", "at = [23, 2.4]"));
  const draw = new Draw(studio);
  await draw.click([24, 3.5]);
  await draw.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp");
  expect((await draw.saved()).units[5].at).toEqual([23, 3]);
  await expect(draw.details).toContainText("No faults");
});

test("a line that is begun counts as unsaved, and is kept when another tool is taken", async ({
  studio,
  page,
}) => {
  await studio.open(ROOM);
  const draw = new Draw(studio);
  await draw.item("Wall line").click();
  for (const x of [4, 5, 6]) await draw.click([x, 8]);
  await studio.goTo("Start");
  await page.getByRole("button", { name: "Empty floor" }).click();
  await page.getByRole("dialog", { name: "Discard" }).getByText("Cancel").click();
  await studio.goTo("Draw");
  await draw.item("Door").click();
  expect((await draw.saved()).walls[2].points.join(" ")).toBe("4,8 5,8 6,8");
});
