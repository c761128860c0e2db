/** What the forms call keys, units, ranges and values. */

import { capitalised } from "../../ui/format";
import { type Schema, isWeight, propertiesOf, shapeOf } from "./schema";
import { isTable, type Value } from "./values";

/** Keys that do not read as words. Any other is its own label. */
const LABELS = new Map([
  ["id", "Name"],
  ["at", "Position"],
  ["rtp", "Return to player"],
  ["sd", "Volatility"],
  ["min_bet", "Minimum bet"],
  ["max_bet", "Maximum bet"],
  ["min_bet_at", "Minimums by the hour"],
  ["min", "Least"],
  ["max", "Most"],
  ["p90", "90th percentile"],
  ["open", "Opening hours"],
  ["repeat", "Bank"],
  ["rules", "Switch rules"],
  ["buy_in", "Buy-in"],
  ["warm_up", "Warm-up"],
  ["as_of", "As of"],
  ["twenty_one_plus_three", "21+3"],
  ["twenty_one_plus_three_pays", "21+3 pays"],
  ["least_rtp", "Lowest legal payback"],
  ["day_doubt", "Doubt about a day"],
  ["share_by_hour", "Share by the hour"],
  ["oscars-grind", "Oscar's grind"],
]);

/** What managers also call some keys and kinds of game. */
const OTHER_NAMES = new Map([
  ["rtp", "payback hold"],
  ["min_bet", "stakes limits minimums"],
  ["max_bet", "stakes limits maximums"],
  ["slot", "slots machines"],
  ["video-poker", "machines"],
  ["craps", "tables dice"],
  ...[
    "blackjack",
    "roulette",
    "baccarat",
    "three-card-poker",
    "other-table",
    "custom",
    "card-room",
  ].map((kind) => [kind, "tables"] as const),
]);

const FORMAT_HINTS = new Map([
  ["length-of-time", "Such as 45s, 90m, 2h30m or 7d"],
  ["name-or-path", "Shipped: briscola, hearts, marafone, rovescino, tressette and whist"],
  [
    "trigger",
    "Compare `losses`, `boredom`, `frustration`, `bankroll_ratio` or `minutes`. Join with `and`, `or`.",
  ],
]);

/** A ceiling this high only guards the arithmetic, and is not worth showing. */
const HIGHEST_SHOWN = 1e6;

export function labelOf(key: string): string {
  const words = key.replace(/_|(?<=[a-z])-/g, " ");
  return LABELS.get(key) ?? capitalised(words);
}

/** More words by which a search finds a key or a kind of game. */
export function otherNames(name: string): string {
  return OTHER_NAMES.get(name) ?? "";
}

/** The schema's description, less any example of how the file spells the value. */
export function helpOf({ description = "" }: Schema): string {
  return description
    .replace(/, as in `[^`]*`/, "")
    .replace(/`\{ min, max \}`( \(uniform\))?/, "an even range")
    .replace(/`\{ median, p90 \}`( \(log-normal\))?/, "a median with a long tail");
}

export function unitOf(schema: Schema, currency: string): string {
  return (schema["x-unit"] ?? "").replace("money", currency || "money");
}

function plain(value: number): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: 10 });
}

/** What may be typed: a range, or an example. */
export function rangeOf(schema: Schema): string {
  const { minimum, maximum, format, examples } = schema;
  if (shapeOf(schema) === "pair") return rangeOf(schema.items ?? {});
  if (minimum !== undefined) {
    if (minimum === maximum) return `Always ${minimum}`;
    const isBounded = maximum !== undefined && maximum <= HIGHEST_SHOWN;
    return isBounded ? `${plain(minimum)} to ${plain(maximum)}` : `${plain(minimum)} or more`;
  }
  return FORMAT_HINTS.get(format ?? "") ?? (examples ? `Such as ${spell(examples[0])}` : "");
}

/** A value in words. */
export function spell(value: Value): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return plain(value);
  if (Array.isArray(value)) return value.map(spell).join(", ") || "none";
  if (!isTable(value)) return value || "none";
  return spell(Object.entries(value).map(([key, part]) => `${key} ${spell(part)}`));
}

/** A name for one of the forms that a value may take. */
export function nameOfAlternative(schema: Schema): string {
  const keys = propertiesOf(schema);
  const required = schema.required?.join();
  if (schema.enum) return "One for everybody";
  if (schema.format === "share") return "% of bankroll";
  if (schema.type === "array") return "In bands";
  if (keys.length === 0) return schema["x-unit"] === "money" ? "Fixed amount" : "Fixed";
  if (required === "min,max") return "Even range";
  if (required === "median,p90") return "Median with a long tail";
  if (keys.every(([, part]) => isWeight(part))) return "A mix, by weight";
  if (schema.properties?.slot) return "By kind of game";
  return keys.map(([key]) => labelOf(key)).join(", ");
}
