/** Numbers as people type them, and the stops of a slider. */

import type { Schema } from "./schema";

/** Takes "1,250", "0,5", "$25" and, where a share is wanted, "92.5%". */
export function readNumber(typed: string, isShare = false): number | undefined {
  let text = typed.replace(/^\s*\p{Sc}|\s/gu, "").replace("−", "-");
  const isPercent = isShare && text.endsWith("%");
  if (isPercent) text = text.slice(0, -1);
  const isGrouped = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) && !isShare;
  text = isGrouped ? text.replaceAll(",", "") : text.replace(",", ".");
  if (!/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text)) return undefined;
  const number = isPercent ? tidy(Number(text) / 100) : Number(text);
  return Number.isFinite(number) ? number : undefined;
}

export function isShare(schema: Schema): boolean {
  return schema["x-unit"] === "share" || (schema.maximum === 1 && !schema["x-unit"]);
}

/** Drops the noise that binary fractions leave in a decimal. */
export function tidy(number: number): number {
  return Number(number.toPrecision(12));
}

const WIDEST_SLIDER = 1000;
const RUNGS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];

/**
 * The values that a slider offers, or none if the range is too wide for one. Where the default
 * lies near the foot of the range they grow by ratio, so that the useful part is not a sliver.
 */
export function sliderStops(schema: Schema): number[] {
  const { minimum: least = 0, maximum: most = Infinity } = schema;
  const span = most - least;
  if (span <= 0 || span > WIDEST_SLIDER) return [];
  const usual = typeof schema.default === "number" ? schema.default : most;
  const isWhole = schema.type === "integer";
  const step = isWhole ? 1 : 10 ** Math.floor(Math.log10(span / 50));
  const stops =
    !isWhole && span > 5 && usual <= most / 10
      ? [0.01, 0.1, 1, 10, 100].flatMap((decade) => RUNGS.map((rung) => rung * decade))
      : Array.from({ length: Math.ceil(most / step) }, (_, index) => index * step);
  const within = stops.map(tidy).filter((stop) => stop > least && stop < most);
  return [...new Set([least, usual, most, ...within])].sort((one, other) => one - other);
}

export function nearestStop(stops: number[], value: number): number {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return distances.indexOf(Math.min(...distances));
}
