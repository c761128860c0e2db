/** Times forecasts on the static site against the command, and builds a floor there from real records. */

import { delimiter } from "node:path";
import { Jobs } from "../tests/support/jobs";
import { example, test } from "../tests/support/studio";

const TURNS = 3;
const RECORDS = process.env.RECORDS?.split(delimiter).filter(Boolean) ?? [];

test.use({ isSite: true });
test.setTimeout(1_800_000);

async function seconds(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** Playwright's own waits look only once a second. */
async function finish(page: Jobs, action: string): Promise<void> {
  await page.press(action);
  await page.page.waitForFunction(() => document.querySelector("[data-job=running]"));
  const isFinished = () => document.querySelector("[data-job=finished]");
  await page.page.waitForFunction(isFinished, null, { polling: 50, timeout: 0 });
}

async function race(name: string, page: Jobs, flags: string[]): Promise<void> {
  for (let turn = 0; turn < TURNS; turn++) {
    const site = await seconds(() => finish(page, "Run forecast"));
    const command = await seconds(() => page.studio.server.command("forecast", ...flags));
    const ratio = (site / command).toFixed(2);
    console.log(`${name}: site ${site.toFixed(1)} s, command ${command.toFixed(1)} s, ${ratio}`);
  }
}

for (const [name, runs] of [
  ["corner-room", 500],
  ["resort", 20],
] as const) {
  test(name, async ({ studio }) => {
    await studio.open(example(name));
    await studio.goTo("Forecast");
    const page = new Jobs(studio);
    await page.setRuns(runs);
    await race(name, page, ["casino.toml", `--runs=${runs}`]);
    await page.expectTheReportsOf("forecast", "casino.toml", `--runs=${runs}`);
  });
}

test("records", async ({ studio }) => {
  test.skip(RECORDS.length === 0, "no records were given");
  const { server } = studio;
  await server.start();
  await studio.page.goto(server.link);
  const page = new Jobs(studio);
  await page.main.locator("[type=file]").first().setInputFiles(RECORDS);
  const build = page.main.getByRole("button", { name: "Build my casino" });
  const outlook = await seconds(() => build.waitFor({ timeout: 0 }));
  const site = await seconds(() => finish(page, "Build my casino"));
  const command = await seconds(() =>
    server.command("new", "my-casino.toml", "--from", ...RECORDS),
  );
  const times = [outlook, site, command].map((time) => time.toFixed(1));
  console.log(`outlook ${times[0]} s; building: site ${times[1]} s, command ${times[2]} s`);

  await studio.goTo("Forecast");
  await race("the built floor", page, ["my-casino.toml"]);
  await page.expectReportsNamed("my-casino", ["forecast", "my-casino.toml"]);
});
