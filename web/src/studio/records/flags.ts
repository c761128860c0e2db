/** The engine's messages name the commands' flags. Here each stands for a control. */

import { labelOf } from "../tune/wording";
import type { Assumption } from "../wire";
import type { Export, Hints } from "./model";

export const CONTROLS = {
  as: "Kind",
  dates: "Date order",
  decimal: "Decimal mark",
  sheet: "Sheet",
  "day-starts": "Day starts at",
  zone: "Time zone",
  property: "Property",
  column: "Columns",
  unit: "Units",
  assume: "Assumptions",
  map: "Names",
  by: "Forecast by",
  ahead: "Periods ahead",
};

export const ASSUMPTIONS: Record<Assumption, string> = {
  counter: "Running totals",
  "no-counter": "Not running totals",
  "repeats-add": "Add up the repeats",
  "repeats-replace": "Keep the last repeat",
  "gaps-zero": "Gaps are zeros",
  "gaps-missing": "Gaps were not counted",
  "outliers-real": "Odd readings are true",
  "outliers-faulty": "Odd readings are faults",
  "sums-are-totals": "Sums are totals",
  "sums-are-records": "Sums are records",
  "wrong-totals": "Trust the rows",
  "win-as-stated": "Trust the stated win",
  "bad-rows-lost": "Skip unreadable rows",
};

/** The two answers to one doubt share this. */
const doubtOf = (answer: string): string => answer.replace(/^no-|-.*/g, "");

export type Flag = keyof typeof CONTROLS;

export interface Link {
  flag: Flag;
  /** Which of our columns, if it names one. */
  column?: string;
  /** What it gives the flag, or the column. It may be a stand-in, such as HEADER. */
  value?: string;
  label: string;
}

const FLAG = `--(${Object.keys(CONTROLS).join("|")})`;
const BARE_VALUE = "\\w+=\\w*|day|week|month";
const MENTION = new RegExp(
  // The last choice skips all else that is in backticks, which is the user's own text.
  `(add |adding |give |use )?(?:\`${FLAG}(?: ([^\`]+))?\`|${FLAG}\\b(?: (${BARE_VALUE}))?)|\`[^\`]*\``,
  "g",
);

/** A message as plain stretches, with a link in place of each flag. */
export function linked(text: string): (string | Link)[] {
  const parts: (string | Link)[] = [];
  let from = 0;
  for (const match of text.matchAll(MENTION)) {
    const [whole, verb, quoted, given = match[5], flag = quoted] = match;
    // A message that opens with a quoted word is about the user's own text, whatever it looks like.
    if (!flag || (match.index === 0 && whole === `\`--${flag}\``)) continue;
    const lead = verb === "adding " ? "choosing " : "choose ";
    parts.push(text.slice(from, match.index) + (verb ? lead : ""), linkOf(flag as Flag, given));
    from = match.index + whole.length;
  }
  return [...parts, text.slice(from)];
}

export function linkOf(flag: Flag, given?: string): Link {
  if (flag === "column" || flag === "unit") {
    const [column, value] = given?.split("=") ?? [];
    if (!column) return { flag, label: CONTROLS[flag] };
    const choice = flag === "unit" ? `in ${value}` : value ? "column" : "column: none";
    return { flag, column, value, label: `${labelOf(column)} ${choice}` };
  }
  if (!given || flag === "map" || /^(NAME|KIND|WORD|N)$/.test(given)) {
    return { flag, label: CONTROLS[flag] };
  }
  const choice = flag === "as" || flag === "dates" ? given.replace("-", " ") : given;
  const label = flag === "assume" ? ASSUMPTIONS[given as Assumption] : undefined;
  return { flag, value: given, label: label ?? `${CONTROLS[flag]}: ${choice}` };
}

/** What following a link changes, or null if the choice is left to the user. */
export function hintsOf({ flag, column, value }: Link, { hints }: Export): Partial<Hints> | null {
  if (value === undefined) return null;
  switch (flag) {
    case "as":
      return { kind: value as Hints["kind"], columns: {} };
    case "dates":
    case "decimal":
    case "zone":
      return { [flag]: value };
    case "day-starts":
      return { dayStarts: Date.parse(`1970-01-01T${value}Z`) / 60_000 };
    case "column":
      return column && !value ? { columns: { ...hints.columns, [column]: [] } } : null;
    case "unit": {
      const others = hints.units.filter((unit) => !unit.startsWith(`${column}=`));
      return { units: [...others, `${column}=${value}`] };
    }
    case "assume": {
      const others = hints.assumptions.filter((answer) => doubtOf(answer) !== doubtOf(value));
      return { assumptions: [...others, value as Assumption] };
    }
    default:
      return null;
  }
}

/** The id of the element that is one export's control. */
export function controlId(file: number, flag: Flag, column = ""): string {
  if (flag === "map") return "fit-map";
  // Units and assumptions are listed together.
  return `records-${file}-${flag === "unit" ? "assume" : flag}-${column}`;
}
