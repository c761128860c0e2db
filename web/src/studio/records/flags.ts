/** The engine's messages name the commands' flags. Here each stands for a control. */

import { labelOf } from "../tune/wording";
import type { Export, Hints } from "./model";

export const CONTROLS = {
  as: "Kind",
  dates: "Date order",
  decimal: "Decimal mark",
  sheet: "Sheet",
  "day-starts": "Day starts at",
  column: "Columns",
  map: "Names",
};

export type Flag = keyof typeof CONTROLS;

export interface Link {
  flag: Flag;
  /** Which of our columns, if it names one. */
  column?: string;
  /** The choice that it spells out, if any. */
  value?: string;
  label: string;
}

const VALUES = "(?:door|head)-counts|(?:day|month)-first|point|comma|\\d\\d:\\d\\d";
const MENTION = new RegExp(
  // The first choice skips what is in backticks, which is the user's own text.
  `\`[^\`]*\`|(add |adding |give )?--(${Object.keys(CONTROLS).join("|")})\\b(?: (?:(\\w+)=(\\w*)|(${VALUES})|KIND))?`,
  "g",
);

/** A message as plain stretches, with a link in place of each flag. */
export function linked(text: string): (string | Link)[] {
  const parts: (string | Link)[] = [];
  let from = 0;
  for (const { 0: whole, 1: verb, 2: name, 3: column, 4: header, 5: value, index } of text.matchAll(
    MENTION,
  )) {
    if (!name) continue;
    const flag = name as Flag;
    const control = column ? `${labelOf(column)} column` : CONTROLS[flag];
    const choice = header === "" ? "none" : value?.replace("-", " ");
    const lead = verb === "adding " ? "choosing " : "choose ";
    parts.push(text.slice(from, index) + (verb ? lead : ""));
    parts.push({
      flag,
      column,
      value: value ?? header,
      label: choice ? `${control}: ${choice}` : control,
    });
    from = index + whole.length;
  }
  return [...parts, text.slice(from)];
}

/** What following a link changes, or null if the choice is left to the user. */
export function hintsOf({ flag, column, value }: Link, file: Export): Partial<Hints> | null {
  if (value === undefined) return null;
  switch (flag) {
    case "as":
      return { kind: value as Hints["kind"], columns: {} };
    case "dates":
      return { dates: value as Hints["dates"] };
    case "decimal":
      return { decimal: value as Hints["decimal"] };
    case "day-starts":
      return { dayStarts: Date.parse(`1970-01-01T${value}Z`) / 60_000 };
    case "column":
      return column && !value ? { columns: { ...file.hints.columns, [column]: [] } } : null;
    default:
      return null;
  }
}

/** The id of the element that is one export's control. */
export function controlId(file: number, flag: Flag, column = ""): string {
  return flag === "map" ? "fit-map" : `records-${file}-${flag}-${column}`;
}
