import { example, expect, test } from "./support/studio";
import { Tune } from "./support/tune";

interface Schema {
  description?: string;
  const?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  items?: Schema;
  anyOf?: Schema[];
}

const formsOf = (schema: Schema): Schema[] => schema.anyOf?.flatMap(formsOf) ?? [schema];

/** Every key that a file may have, with `*` for a name or a position and `*slot` for a kind. */
function keysOf(schema: Schema, path: string[] = []): string[] {
  return formsOf(schema).flatMap((form) => {
    const kind = form.properties?.kind?.const;
    const here = kind ? path.with(-1, `*${kind}`) : path;
    const entry = form.items ?? form.additionalProperties;
    if (entry) return keysOf(entry, [...here, "*"]);
    const parts = Object.entries(form.properties ?? {});
    return parts.length > 0
      ? parts.flatMap(([key, part]) => keysOf(part, [...here, key]))
      : here.join("/");
  });
}

test("every key of the schema has a field, and every new thing is sound", async ({ studio }) => {
  const setup = studio.page.waitForResponse("**/studio/setup");
  await studio.open(example("corner-room"));
  const { page, server } = studio;
  const tune = new Tune(studio);
  const schema: Schema = (await (await setup).json()).schema;
  // The takings in `[recorded]` are data that a fit keeps, and no setting.
  const unseen = new Set(keysOf(schema).filter((key) => !key.startsWith("recorded/")));
  expect(unseen.size).toBeGreaterThan(200);

  async function look(kind = ""): Promise<void> {
    const paths = await tune.controls.evaluateAll((controls) =>
      controls
        .filter((control) => control.checkVisibility() && !control.ariaLabel?.endsWith("given as"))
        .map((control) => control.closest("[data-path]")?.getAttribute("data-path") ?? ""),
    );
    for (const key of unseen) {
      if (key.startsWith("games/") && !key.startsWith(`games/*${kind}/`)) continue;
      const pattern = new RegExp(`^${key.replace(/\*[^/]*/g, "[^/]+")}(/|$)`);
      if (paths.some((path) => pattern.test(path))) unseen.delete(key);
    }
  }

  for (const section of [
    "The run",
    "Doors and arrivals",
    "Movement",
    "Moods",
    "Optimise",
    "Floor",
  ]) {
    await tune.open(section);
    await look();
  }
  await tune.press("Set Outline");
  await look();
  for (const [section, entry] of [
    ["Walls", "bar"],
    ["Walls", "screen"],
    ["Units", "bj"],
  ]) {
    await tune.open(section, entry);
    await look();
  }

  for (const key of ["Pace", "Recorded", "Minimums by the hour"]) await tune.press(`Set ${key}`);
  await tune.press("Add to Minimums by the hour");
  await look();

  await tune.open("Optimise");
  await tune.press("Set Minimums");
  await look();

  await tune.open("Jackpots");
  await tune.press("Add a jackpot");
  await look();

  await tune.open("Staff");
  await tune.type("Wage", "20");
  for (const list of ["Dealers", "Skills"]) await tune.press(`Add to ${list}`);
  for (const key of ["Starts", "Supervisors", "Skills new Games"]) await tune.press(`Set ${key}`);
  await look();

  await tune.open("Calendar and demand");
  for (const list of ["Events", "Events 1 Profiles", "Levels"]) await tune.press(`Add to ${list}`);
  await look();

  await tune.open("Market");
  await tune.press("Add to Visits");
  await look();

  await tune.open("Games");
  for (const form of formsOf(schema.properties?.games.additionalProperties || {})) {
    const kind = form.properties?.kind.const;
    await tune.press(`Add a ${kind} game`);
    await tune.press("Add to Minimums by the hour");
    await look(kind);
    await tune.choose("Tax given as", "In bands");
    await look(kind);
    if (kind !== "slot") continue;
    await tune.choose("Given as", "Reels and pay table");
    await look(kind);
  }

  await tune.open("Customers", "vip");
  await tune.press("Add to Custom bets");
  for (const kind of ["Craps", "Video poker"]) await tune.press(`Set Ways ${kind}`);

  // Taking one form of a union can bring more unions into view.
  const unions = page.getByRole("combobox", { name: /given as$/ });
  for (let index = 0; index < (await unions.count()); index++) {
    const union = unions.nth(index);
    for (const label of await union.locator("option").allInnerTexts()) {
      await union.selectOption({ label });
      await studio.settled();
      await look();
    }
  }

  expect([...unseen]).toEqual([]);
  await studio.saved();
  expect(server.command("check", "casino.toml").faults).toEqual([]);
});

test("a key and a kind that the page has never heard of get fields", async ({ studio }) => {
  const pause = { type: "number", description: "How long to dawdle.", minimum: 0, maximum: 9 };
  await studio.page.route("**/studio/setup", async (route) => {
    const json = await (await route.fetch()).json();
    const { properties } = json.schema;
    properties.movement.properties.long_pause = { ...pause, default: 4, "x-unit": "s" };
    properties.weather = { type: "object", properties: { is_raining: { type: "boolean" } } };
    properties.games.additionalProperties.anyOf.push({
      type: "object",
      properties: { kind: { const: "keno" }, spots: { type: "integer", minimum: 3 } },
      required: ["kind", "spots"],
    });
    await route.fulfill({ json });
  });
  await studio.open(example("corner-room"));
  const tune = new Tune(studio);

  await tune.open("Movement");
  await expect(tune.field("Long pause")).toHaveValue("4");
  await expect(tune.field("Long pause slider")).toBeVisible();
  await expect(tune.row("movement", "long_pause")).toContainText("dawdle. 0 to 9 · Default: 4");
  await tune.open("Weather");
  await expect(tune.field("Is raining")).not.toBeChecked();
  await tune.open("Games");
  await tune.press("Add a keno game");
  await expect(tune.field("Spots")).toHaveValue("3");
});
