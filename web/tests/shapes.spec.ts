import { readFileSync } from "node:fs";
import { Draw, EMPTY_FLOOR } from "./support/draw";
import { expect, test } from "./support/studio";

test("a bank is turned and lengthened, and the floor is given a corner, by their handles", async ({
  studio,
}) => {
  await studio.open(EMPTY_FLOOR);
  const draw = new Draw(studio);
  await draw.dragIn("Slot bank", [12.4, 10.4]);
  // Its first machine's centre is at 10.4, 10.4, and it faces south.
  await draw.drag([10.4, 8.8], [12.4, 8.4]);
  expect((await draw.saved()).units).toMatchObject([{ angle: 45, repeat: { count: 6 } }]);
  await draw.drag([13.51, 13.51], [14.64, 14.64]);
  expect((await draw.saved()).units).toMatchObject([{ angle: 45, repeat: { count: 8 } }]);

  await draw.click([20, 5]);
  await draw.click([24, 0], 2);
  await studio.settled();
  await draw.drag([30, 0], [30, 6]);
  expect((await draw.saved()).floor.outline).toEqual([
    [0, 0],
    [24, 0],
    [30, 6],
    [30, 20],
    [0, 20],
  ]);
});

test("a dropped drawing asks for its unit, takes a layer's role, and opens as a floor @both-ways", async ({
  studio,
  page,
}) => {
  await studio.open(EMPTY_FLOOR);
  const text = readFileSync(new URL("../../tests/cli/plans/no-unit.dxf", import.meta.url), "utf8");
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "hall.dxf"));
    return data;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });

  const dialog = page.getByRole("dialog");
  const open = dialog.getByRole("button", { name: "Open this floor" });
  await expect(dialog).toContainText("does not say what its unit of length is. Choose one.");
  await expect(open).toBeDisabled();
  await dialog.getByLabel("Its unit of length").selectOption("centimetres");
  await expect(dialog).toContainText("The floor is 40.0 by 20.0 m.");
  await dialog.getByLabel("Layer SLOTS").selectOption("video-poker");
  await expect(dialog).toContainText("video-poker × 16");
  await open.click();
  await expect(new Draw(studio).details).toContainText("16 slots, 2 tables, 1 door");
  await expect(page.getByRole("region", { name: "Faults" })).toContainText("No faults");
});
