/** The page's sections: one for each table at the top of the schema, whatever those may be. */

import type { Step } from "../wire";
import { propertiesOf, type Schema, shapeOf } from "./schema";
import { labelOf } from "./wording";

/** Holds the file's own keys, such as its name, and the table `time`. */
export const RUN = "time";
/** What a fit has noted is not meant to be edited, and so has no form. */
export const RECORDED = "recorded";
export const FILE_TEXT = "file text";

export interface Section {
  key: string;
  title: string;
  /** What one of its entries is called. */
  noun: string;
  schema: Schema;
}

const KNOWN: Record<string, { title: string; noun?: string }> = {
  [RUN]: { title: "The run" },
  floor: { title: "Floor" },
  doors: { title: "Doors and arrivals", noun: "door" },
  demand: { title: "Calendar and demand" },
  games: { title: "Games", noun: "game" },
  units: { title: "Units", noun: "unit" },
  jackpots: { title: "Jackpots", noun: "jackpot" },
  staff: { title: "Staff" },
  walls: { title: "Walls", noun: "wall" },
  profiles: { title: "Customers", noun: "profile" },
};

export const titleOf = (key: string): string => KNOWN[key]?.title ?? labelOf(key);

export function sectionsOf(root: Schema): Section[] {
  const keys = new Set([...Object.keys(KNOWN), ...propertiesOf(root).map(([key]) => key)]);
  return [...keys].flatMap((key) => {
    const schema = root.properties?.[key];
    if (key === RECORDED || !schema || !["table", "list", "map"].includes(shapeOf(schema)))
      return [];
    return [{ key, schema, title: titleOf(key), noun: KNOWN[key]?.noun ?? "entry" }];
  });
}

export function sectionOf(sections: Section[], path: readonly Step[]): string {
  return sections.find(({ key }) => key === path[0])?.key ?? RUN;
}

export function hasEntries({ schema }: Section): boolean {
  return shapeOf(schema) !== "table";
}
