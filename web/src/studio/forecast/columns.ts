/** The columns of a forecast's tables. */

import { fixed, percent } from "../../ui/format";
import { type Column, numbers } from "../../ui/table";
import type { GameRow, LostRow, ProfileRow, UnitRow } from "../wire";
import { count, range } from "./wording";

export const EXPECTED_WIN = "Expected win";
export const GAVE_UP = "Gave up";

const CAUSES: Record<LostRow["cause"], string> = {
  full: "Every seat was taken",
  closed: "None was open",
  "too-dear": "The minimum was too high",
  "not-found": "None was found",
};

function tenthsOfPercent(share: number | null): string {
  return percent(share, 1);
}

export const GAMES: Column<GameRow>[] = [
  { title: "Game", value: (game) => game.name },
  numbers("Units", (game) => game.units, fixed),
  numbers(EXPECTED_WIN, (game) => game.win, fixed),
  { title: "Likely range", value: (game) => game.likely[0], text: (game) => range(...game.likely) },
  numbers("A unit a day", (game) => game.winPerUnitDay, fixed),
  numbers("Handle", (game) => game.handle, fixed),
  numbers("Hold", (game) => game.hold, tenthsOfPercent),
  numbers("Seats used", (game) => game.occupancy, percent),
  numbers("Profit", (game) => game.profit, fixed),
];

export const UNITS: Column<UnitRow>[] = [
  { title: "Unit", value: (unit) => unit.id },
  { title: "Game", value: (unit) => unit.game },
  numbers(EXPECTED_WIN, (unit) => unit.win, fixed),
  numbers("Handle", (unit) => unit.handle, fixed),
  numbers("Seats used", (unit) => unit.occupancy, percent),
  numbers("Profit", (unit) => unit.profit, fixed),
];

export const PROFILES: Column<ProfileRow>[] = [
  { title: "Profile", value: (profile) => profile.name },
  numbers("Visits", (profile) => profile.visits, count),
  numbers(EXPECTED_WIN, (profile) => profile.win, fixed),
  numbers("Loss a visit", (profile) => profile.lossPerVisit, fixed),
  numbers("Minutes a visit", (profile) => profile.minutesPerVisit, fixed),
  numbers("Hit limit", (profile) => profile.shareLostAll, percent),
];

export const LOST_DEMAND: Column<LostRow>[] = [
  { title: "Wanted", value: (lost) => lost.kind },
  { title: "Cause", value: (lost) => CAUSES[lost.cause] },
  numbers("Found no seat", (lost) => lost.searches, count),
  numbers(GAVE_UP, (lost) => lost.gaveUp, count),
  numbers("Minutes looking", (lost) => lost.minutes, count),
];
