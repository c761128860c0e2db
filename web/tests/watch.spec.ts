import { Crowd } from "../src/studio/watch/crowd";
import { seriesColour } from "../src/ui/palette";
import { example, expect, type Studio, test } from "./support/studio";
import { Watch, written } from "./support/watch";

const WHEEL: [number, number] = [19.4, 6.3];
const INSIDE_THE_DOOR: [number, number] = [1.6, 9.6];
const WHITE = [255, 255, 255];

async function watch(studio: Studio, text = example("corner-room")): Promise<Watch> {
  await studio.open(text);
  await studio.goTo("Watch");
  const page = new Watch(studio.page);
  await page.until("paused");
  return page;
}

/** Checks the totals against `ridotto run`, and gives that result. */
async function expectTheCommands(studio: Studio, page: Watch, ...flags: string[]) {
  const result = studio.server.command("run", "casino.toml", ...flags);
  const names = ["Win", "Theo", "Handle", "Drop", "Bets", "Arrivals"];
  const totals = names.map((name) => [name, written(result.totals[name.toLowerCase()])]);
  expect(await page.facts()).toEqual(Object.fromEntries(totals));
  return result;
}

test("a run watched with clicks and heat maps has the command's totals @both-ways", async ({
  studio,
}) => {
  const page = await watch(studio);
  const seed = "18446744073709551615";
  await studio.page.getByRole("textbox", { name: "Seed" }).fill(seed);
  await studio.page.getByRole("textbox", { name: "Run number" }).fill("3");
  await studio.page.keyboard.press("Enter");
  await page.seek(6);
  await expect(page.clock).toHaveText("Fri 8 Jan 22:00:00");

  await page.clickCustomer();
  expect((await page.facts(page.customer)).Bankroll).toMatch(/^[\d,]+\.\d\d$/);
  await expect(page.customer.getByRole("meter")).toHaveCount(2);
  await page.press("Step");
  await studio.page.keyboard.press(".");
  await expect(page.clock).toHaveText("Fri 8 Jan 22:00:01");

  const legend = studio.page.getByTestId("heat-legend");
  await page.press("Footfall");
  await expect(legend).toContainText("Time on foot");
  await expect.poll(async () => (await page.colourAt(INSIDE_THE_DOOR))[1]).toBeLessThan(200);
  expect(await page.colourAt([29.3, 19.3])).toEqual(WHITE);
  await page.press("Occupancy");
  await expect(legend).toContainText("Seats used");
  await page.press("Win");
  await page.click(WHEEL);
  await expect(page.unit.getByRole("heading", { level: 2 })).toHaveText("wheel");

  await page.runToTheEnd();
  await expect(page.clock).toHaveText("Sat 9 Jan 04:00:00");
  const result = await expectTheCommands(studio, page, "--seed", seed, "--run", "3");
  const { win, handle } = result.by_game.wheel;
  expect(await page.facts(page.unit)).toMatchObject({
    Win: written(win, 2),
    Handle: written(handle, 2),
  });
  // Purple is a win, and brown a loss.
  const isPurple = async () => page.colourAt(WHEEL).then(([red = 0, , blue = 0]) => blue > red);
  await expect.poll(isPurple).toBe(win > 0);

  const chart = studio.page.getByRole("img", { name: "Win against theo" }).locator(".u-over");
  const { width = 0 } = (await chart.boundingBox()) ?? {};
  await chart.hover({ position: { x: width / 2, y: 20 } });
  await expect(studio.page.getByRole("main")).toContainText(/Fri 8 Jan 2[12]:\d\d\s*Win\s*-?\d/);

  await page.press("Reset");
  await page.until("paused");
  expect(await page.facts()).toMatchObject({ Win: "0", Bets: "0" });
});

test("the keyboard runs, pauses and inspects, and leaving pauses", async ({ studio }) => {
  const page = await watch(studio);
  const { keyboard } = studio.page;
  await page.seek(6);
  await studio.page.getByRole("button", { name: "Next customer" }).press("Enter");
  const title = page.customer.getByRole("heading", { level: 2 });
  const first = await title.innerText();
  await keyboard.press("Enter");
  await expect(title).not.toHaveText(first);
  await studio.page.getByRole("button", { name: "Previous unit" }).press("Enter");
  await expect(page.unit).toContainText("wheel");
  await keyboard.press("Escape");
  await expect(page.unit).toBeHidden();

  await keyboard.press("k");
  await page.until("playing");
  await studio.goTo("Draw");
  await studio.goTo("Watch");
  await page.until("paused");
  await expect(page.clock).not.toContainText("16:00:00");
  await keyboard.press("Space");
  await page.until("playing");
});

test("a movement slider alters the run, and can be kept in the scenario", async ({ studio }) => {
  const page = await watch(studio);
  const notice = studio.page.getByText("no longer matches its seed");
  await page.press("Movement");
  await studio.page.getByRole("slider", { name: "Max speed" }).press("Home");
  await expect(notice).toBeVisible();
  await page.runToTheEnd();
  const { handle } = studio.server.command("run", "casino.toml").totals;
  expect((await page.facts()).Handle).not.toBe(written(handle));

  await page.press("Keep in the scenario");
  await expect(page.clock).toContainText("16:00:00");
  await expect(notice).toBeHidden();
  expect(await studio.saved()).toMatch(/\[movement\]\nmax_speed = 0\.1\n/);
  await page.runToTheEnd();
  await expectTheCommands(studio, page);
});

test("a run goes on from where it was when the connection was lost", async ({ studio }) => {
  studio.expectedErrors = /ERR_CONNECTION|WebSocket/;
  const page = await watch(studio);
  await page.seek(5);
  const before = await page.facts();
  await page.press("Movement");
  await studio.page.getByRole("slider", { name: "Wander" }).press("End");

  await studio.server.stop();
  await page.until("lost");
  await studio.server.start("casino.toml");
  await expect(studio.page.getByText("the changes to movement were lost")).toBeVisible();
  await page.until("paused");
  await expect(page.clock).toContainText("21:00:00");
  expect(await page.facts()).toEqual(before);
  await page.runToTheEnd();
  await expectTheCommands(studio, page);
});

test("names stay text, and a scenario with faults does not run", async ({ studio }) => {
  const name = "<img src=x onerror=alert(1)>";
  const text = example("corner-room")
    .replace("[games.wheel]", `[games."${name}"]`)
    .replaceAll('"wheel"', `"${name}"`);
  const page = await watch(studio, `${text}\n[profiles."${name}"]\n`);
  await page.seek(6);
  await expect(studio.page.getByRole("list", { name: "Profiles" })).toContainText(name);
  await page.clickCustomer();
  await expect(page.customer).toContainText(name);
  await page.click(WHEEL);
  await expect(page.unit).toContainText(`${name}, minimum 5.00`);
  await studio.page.getByRole("img", { name: "Games' bankrolls" }).hover();
  await expect(studio.page.locator("main img")).toHaveCount(0);

  studio.server.write("casino.toml", text.replace("zeros = 1", "zeros = 9"));
  await studio.page.reload();
  await studio.settled();
  await studio.goTo("Watch");
  await expect(studio.page.getByRole("heading", { name: "Fix 1 fault first" })).toBeVisible();
});

test("walkers glide between steps at low speeds, and jump at high ones", () => {
  /** One walker, at a share of the floor's width. */
  const frame = (seconds: number, share: number): ArrayBuffer => {
    const bytes = new DataView(new ArrayBuffer(22));
    bytes.setFloat64(0, seconds, true);
    bytes.setUint32(8, 1, true);
    bytes.setUint16(16, share * 65_535, true);
    return bytes.buffer;
  };
  const crowd = new Crowd();
  const xAt = (milliseconds: number, speed: number) => {
    crowd.advance(milliseconds, [10, 10], speed);
    return crowd.people[0]?.at[0];
  };
  crowd.receive(frame(0, 0));
  expect(xAt(0, 1)).toBe(0);
  crowd.receive(frame(0.5, 0.2));
  expect([500, 750, 1000].map((now) => xAt(now, 1))).toEqual([0, 1, 2]);
  expect(crowd.advance(1100, [10, 10], 1)).toBe(false);
  crowd.receive(frame(24.5, 1));
  expect(xAt(1200, 1440)).toBe(10);
});

test("no two profiles share a colour", () => {
  for (const theme of ["light", "dark"] as const) {
    const colours = Array.from({ length: 100 }, (_, index) => seriesColour(index, theme));
    expect(new Set(colours).size).toBe(colours.length);
    for (const colour of colours) expect(colour).toMatch(/^#[\da-f]{6}$/);
  }
});

test("the Win map's legend has each unit's colour at that unit's win", async ({ studio }) => {
  const page = await watch(studio);
  await page.press("Win");
  await page.runToTheEnd();
  const legend = studio.page.getByTestId("heat-legend");
  const ramp = legend.locator(".ramp");
  const number = (text = "") => Number(text.replaceAll(",", ""));
  for (const x of [3.4, 5, 6.6, 8.2]) {
    await page.click([x, 3.4]);
    await expect(page.unit).toContainText(`north-bank-${Math.round((x - 2.6) / 0.8)}`);
    const { Win: win } = await page.facts(page.unit);
    const misfit = async () => {
      const top = number(/≥ ([\d,]+)/.exec(await legend.innerText())?.[1]);
      const shown = await studio.page.evaluate(
        async ({ png, share }) => {
          const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context?.drawImage(image, 0, 0);
          return [
            ...(context?.getImageData(share * image.width, image.height / 2, 1, 1).data ?? []),
          ];
        },
        { png: [...(await ramp.screenshot())], share: 0.5 + number(win) / top / 2 },
      );
      const painted = await page.colourAt([x, 3.25]);
      return Math.max(...painted.map((part, place) => Math.abs(part - shown[place])));
    };
    // Of 255: the legend is some 200 pixels wide, and steepest at its middle.
    await expect.poll(misfit).toBeLessThan(15);
  }
});
