/** Every machine and table as a row, and the columns that those have. */

import { fixed, percent } from "../../ui/format";
import { type Column, numbers } from "../../ui/table";
import { dig, textOf, type Value } from "../tune/values";
import type { Bank, ForecastResult, UnitRow, View } from "../wire";

export interface Row {
  id: string;
  /** Its number on the floor. */
  unit: number;
  bank: Bank;
  /** Its place in that, from 0. */
  place: number;
  /** Its value of a key, or else its game's. */
  key: (...path: string[]) => Value;
  /** In the last forecast, if that was of the scenario as it is. */
  forecast: (UnitRow & { days: number }) | undefined;
}

export const idsOf = ({ id, count, step }: Bank): string[] =>
  Array.from({ length: count }, (_, place) => (step ? `${id}-${place + 1}` : id));

export function rowsOf(view: View, result: ForecastResult | null): Row[] {
  const days = (result?.duration ?? 0) / (24 * 3600);
  const units = result?.hash === view.hash ? result.units : [];
  const forecasts = new Map(units.map((unit) => [unit.id, { ...unit, days }]));
  let unit = 0;
  return view.sketch.banks.flatMap((bank) => {
    const key = (...path: string[]): Value =>
      dig(view.filled, ["units", bank.index, ...path]) ??
      dig(view.filled, ["games", bank.game, ...path]) ??
      (path[0] === "rtp" ? view.paybacks[bank.game] : undefined);
    return idsOf(bank).map((id, place) => ({
      id,
      unit: unit++,
      bank,
      place,
      key,
      forecast: forecasts.get(id),
    }));
  });
}

function ofKey(title: string, path: string, format: (it: number | null) => string): Column<Row> {
  const steps = path.split(".");
  const value = (row: Row): number | null => {
    const found = row.key(...steps);
    return typeof found === "number" ? found : null;
  };
  return numbers(title, value, format);
}

const cents = (value: number | null): string => fixed(value, 2);
const aDay = ({ forecast }: Row, figure: "win" | "profit"): number | null =>
  forecast ? forecast[figure] / forecast.days : null;

const COLUMNS: Column<Row>[] = [
  { title: "Unit", value: (row) => row.id },
  { title: "Game", value: (row) => row.bank.game },
  { title: "Title", value: (row) => textOf(row.key("title")) },
  { title: "Maker", value: (row) => textOf(row.key("maker")) },
  { title: "Zone", value: (row) => textOf(row.key("zone")) },
  ofKey("Appeal", "appeal", cents),
  ofKey("Payback", "rtp", (share) => percent(share, 1)),
  ofKey("Minimum", "min_bet", cents),
  ofKey("Maximum", "max_bet", cents),
  ofKey("Cost an hour", "cost_per_hour", cents),
  ofKey("Recorded coin-in", "recorded.volume", fixed),
  ofKey("Recorded win", "recorded.win", fixed),
  numbers("Expected win", (row) => aDay(row, "win"), fixed),
  numbers("Expected profit", (row) => aDay(row, "profit"), fixed),
  numbers("Seats used", (row) => row.forecast?.occupancy ?? null, percent),
];

/** Those in which some row has something. */
export function columnsOf(rows: Row[]): Column<Row>[] {
  return COLUMNS.filter(({ value }) => rows.some(value));
}
