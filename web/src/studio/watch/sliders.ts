/** The movement sliders, made from the schema. */

import { capitalised } from "../../ui/format";
import type { Cast, JsonValue } from "../wire";

/** The ranges span several powers of ten, so a slider stops at these values within each. */
const ROUND_VALUES = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];
const POWERS = [-1, 0, 1, 2];

interface NumberKey {
  description: string;
  minimum: number;
  maximum: number;
  "x-unit"?: string;
}

interface Schema {
  properties: { movement: { properties: Record<string, NumberKey> } };
}

export interface Slider {
  key: string;
  name: string;
  unit: string;
  help: string;
  /** The scenario's value, which is always one of the stops. */
  usual: number;
  stops: number[];
}

export function slidersOf(schema: JsonValue, cast: Cast): Slider[] {
  const keys = (schema as unknown as Schema).properties.movement.properties;
  const round = POWERS.flatMap((power) => ROUND_VALUES.map((value) => Number(`${value}e${power}`)));
  return Object.entries(keys).flatMap(([key, { description, minimum, maximum, ...rest }]) => {
    const usual = cast.movement[key];
    if (usual === undefined) return [];
    const between = round.filter((value) => value > minimum && value < maximum);
    return {
      key,
      name: capitalised(key).replaceAll("_", " "),
      unit: rest["x-unit"] ?? "",
      help: description,
      usual,
      stops: [...new Set([minimum, maximum, usual, ...between])].sort((a, b) => a - b),
    };
  });
}
