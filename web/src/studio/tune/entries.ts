/** The entries of a section, such as its games or its doors, as lists name them. */

import { percent, several } from "../../ui/format";
import type { Step, View } from "../wire";
import { entriesAt } from "./edits";
import type { Section } from "./sections";
import { dig, textOf, valueAt } from "./values";
import { labelOf } from "./wording";

export interface Listed {
  index: number;
  path: Step[];
  name: string;
}

export function entriesOf(view: View, { key, noun }: Section): Listed[] {
  return entriesAt(view, [key]).map((step, index) => {
    const path = [key, step];
    const id = typeof step === "string" ? step : textOf(valueAt(view, [...path, "id"]));
    return { index, path, name: id || `${labelOf(noun)} ${index + 1}` };
  });
}

export function unitsOffering(view: View, game: Step | undefined): number {
  return view.sketch.banks.reduce((sum, bank) => sum + (bank.game === game ? bank.count : 0), 0);
}

/** A few words that tell an entry from its neighbours. */
export function summaryOf(view: View, path: Step[]): string {
  const at = (...keys: Step[]): string => textOf(valueAt(view, [...path, ...keys]));
  switch (path[0]) {
    case "games":
      return `${at("kind")} · ${several(unitsOffering(view, path[1]), "unit")}`;
    case "units":
      return at("repeat") ? `${at("game")} × ${at("repeat", "count")}` : at("game");
    case "walls":
      return at("points") ? "line" : "rectangle";
    case "profiles": {
      const shareOf = (name: Step = ""): number =>
        Number(dig(view.filled, ["profiles", name, "share"])) || 0;
      const sum = entriesAt(view, ["profiles"]).reduce<number>(
        (sum, name) => sum + shareOf(name),
        0,
      );
      return `${percent(sum > 0 ? shareOf(path[1]) / sum : null)} of arrivals`;
    }
    default:
      return "";
  }
}
