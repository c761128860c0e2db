/** Times the screen's frames while floors are watched and edited. Run it with `bench/studio frames`. */

import type { Page } from "@playwright/test";
import { example, expect, test } from "../tests/support/studio";
import { meters } from "../tests/support/meters";
import { Watch } from "../tests/support/watch";

/** From 18:00 to 23:00, when the resort is at its fullest. */
const BUSY_FROM_HOURS = 12;
const SECONDS = 12;

/** Does `work` over and over, and prints the gaps between animation frames meanwhile. */
async function measure(page: Page, name: string, work: () => Promise<void>): Promise<void> {
  let isOver = false;
  const timing = page.evaluate(async (milliseconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    const first = await frame();
    const gaps: number[] = [];
    for (let last = first; last - first < milliseconds;) {
      const now = await frame();
      gaps.push(now - last);
      last = now;
    }
    return gaps;
  }, SECONDS * 1000);
  void timing.finally(() => (isOver = true));
  while (!isOver) await work();

  const gaps = (await timing).sort((a, b) => a - b);
  const at = (share: number) => gaps[Math.ceil(share * gaps.length) - 1]?.toFixed(1).padStart(6);
  const times = `median ${at(0.5)}  95th ${at(0.95)}  99th ${at(0.99)} ms`;
  console.log(`${name.padEnd(24)}${times}  (${gaps.length} frames)`);
}

test("watching the resort", async ({ studio, page }) => {
  await studio.open(example("resort"));
  await studio.goTo("Watch");
  const watch = new Watch(page);
  await watch.setSpeed("A day a minute");
  for (const heat of ["None", "Footfall"]) {
    await watch.press(heat);
    await watch.seek(BUSY_FROM_HOURS);
    await watch.press("Run");
    await measure(page, `watch, heat ${heat.toLowerCase()}`, () => page.waitForTimeout(100));
    await watch.press("Pause");
    await watch.until("paused");
    const inside = await page.getByText(/^[\d,]+ inside$/).innerText();
    console.log(`  from 18:00 to ${await watch.clock.innerText()}, ending with ${inside}`);
  }
});

/** Holds a button down at a place given in metres, and circles about it. */
async function circle(
  page: Page,
  name: string,
  [x, y]: [number, number],
  button: "left" | "middle",
) {
  const floor = page.getByTestId("floor");
  const { left, top, scale } = await floor.evaluate((element) => {
    const { x, y, scale } = element.dataset;
    const box = element.getBoundingClientRect();
    return { left: box.x + Number(x), top: box.y + Number(y), scale: Number(scale) };
  });
  const moveTo = (turn: number) =>
    page.mouse.move(
      left + x * scale + 80 * Math.sin(turn),
      top + y * scale + 80 * (1 - Math.cos(turn)),
    );
  let turn = 0;
  await moveTo(turn);
  await page.mouse.down({ button });
  const before = await floor.screenshot();
  await measure(page, name, () => moveTo((turn += 0.05)));
  await moveTo(Math.PI);
  expect((await floor.screenshot()).equals(before), "the picture stayed still").toBe(false);
  await moveTo(0);
  await page.mouse.up({ button });
}

test("editing the resort", async ({ studio, page }) => {
  await studio.open(example("resort"));
  await circle(page, "draw, pan", [56, 35], "middle");
  const [, x, y] = /\[\[units\]\][^]*?at = \[(.+), (.+)\]/.exec(example("resort")) ?? [];
  await circle(page, "draw, drag a bank", [Number(x) + 0.4, Number(y) + 0.4], "left");
});

test("5,000 distinct machines", async ({ studio, page }) => {
  test.setTimeout(600_000);
  const { server } = studio;
  server.write("meters.csv", meters(5000, 30));
  server.command("new", "built.toml", "--from", "meters.csv");
  const started = performance.now();
  await studio.open(server.read("built.toml"));
  console.log(`5,000 machines open in ${((performance.now() - started) / 1000).toFixed(1)} s`);
  await circle(page, "5,000, draw, pan", [60, 60], "middle");
  await studio.goTo("Machines");
  await circle(page, "5,000, coloured, pan", [60, 60], "middle");
  await studio.goTo("Watch");
  const watch = new Watch(page);
  await watch.press("Run");
  await measure(page, "5,000, watch", () => page.waitForTimeout(100));
});
