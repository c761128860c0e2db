/** A fit's findings in the words of `ridotto fit`. */

import { fixed, percent } from "../../ui/format";
import { isSame, isTable } from "../tune/values";
import { spell } from "../tune/wording";
import type { Backtest, FittedKey, JsonValue, Match, Table } from "../wire";

const MOST_NAMED = 6;
const LONGEST_VALUE = 90;
const GROUNDS: Record<string, string> = { "--map": "as you tied it", "no match": "no match" };

export function backtestTable(tests: Backtest[]): Table {
  const row = (test: Backtest): string[] => {
    const figure = (value: number | null): string =>
      test.measure.startsWith("hold")
        ? percent(value, 2)
        : fixed(value, test.recorded < 100 ? 2 : 0);
    const figures = [test.recorded, test.fitted, test.unfitted, test.same_hour_last_week];
    return [
      test.measure.replaceAll("`", ""),
      test.from,
      fixed(test.points),
      ...figures.map(figure),
    ];
  };
  return {
    headings: [
      "Measure",
      "Held out from",
      "Points",
      "Recorded",
      "Error, fitted",
      "Error, unfitted",
      "Error, last week",
    ],
    names: 2,
    hasTotal: false,
    rows: tests.map((test) => row(test).map((shown) => ({ shown, number: null }))),
    notes: [
      tests.length > 0
        ? "The last three are mean errors on records that the fit scored here had not seen, so lower is better. “Last week” repeats the same hour or day of the week before. The fitted scenario uses every record."
        : "Nothing could be tested. That takes dated records of four days or more.",
    ],
  };
}

/** A key's old and new value. Of a table, only the entries that differ. */
export function differences({
  key,
  from,
  to,
}: FittedKey): [key: string, from: string, to: string][] {
  if (!isTable(to)) return [[key, shortly(from), shortly(to)]];
  return Object.entries(to).flatMap(([name, value]) => {
    const old = isTable(from) ? from[name] : from;
    return isSame(old, value) ? [] : [[`${key}.${name}`, shortly(old), shortly(value)]];
  });
}

function shortly(value: JsonValue | undefined): string {
  const text = spell(value ?? undefined);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

export function tie({ kind, theirs, ours, by }: Match): string {
  const subject = `${kind.replace("-", " ")}: ${theirs.length ? listed(theirs) : "rows with no name"}`;
  const grounds = GROUNDS[by] ?? `by ${by}`;
  if (ours.length === 0) return `${subject} left out (${grounds})`;
  return `${subject} taken for ${ours.join() === "all" ? "everybody inside" : listed(ours)} (${grounds})`;
}

function listed(names: string[]): string {
  const shown = names
    .slice(0, MOST_NAMED)
    .map((name) => `\`${name}\``)
    .join(", ");
  return names.length > MOST_NAMED
    ? `${shown} and ${fixed(names.length - MOST_NAMED)} more`
    : shown;
}
