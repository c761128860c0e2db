/** The table of machines: how it is looked at, and which of them are chosen. */

import type { Arrangement } from "../../ui/table";
import type { Sheet } from "../wire";

export interface Model {
  shown: "machines" | "tables";
  arrangement: Arrangement;
  /** The title of the column that colours the floor. Null leaves that to the page. */
  colouredBy: string | null;
  /** Units' ids. */
  chosen: string[];
}

export type Message = { type: "set"; fields: Partial<Model> } | { type: "export"; sheet: Sheet };
