/** A forecast's figures in the words of `ridotto forecast`. */

import { day, fixed, percent, several, timeOfDay, wallClock } from "../../ui/format";
import type { Estimate, ForecastResult } from "../wire";

/** With fewer runs than this, the worst one in twenty has hardly been seen. */
export const FEW_RUNS = 40;

export function range(low: number, high: number): string {
  return `${fixed(low)} to ${fixed(high)}`;
}

/** One run says nothing of its own error. */
export function error({ ci95: [low, high] }: Estimate, runs: number): string {
  return `± ${fixed(runs > 1 ? (high - low) / 2 : null)}`;
}

/**
 * Seeing no loss does not make one impossible, so this gives the most that the runs allow.
 * A few runs allow almost any chance, so of those it gives only the count.
 */
export function chanceOfLoss(
  { chanceOfLoss: chance }: Estimate,
  { runs, unseenChance }: ForecastResult,
): string {
  if (runs < FEW_RUNS) return `${fixed(chance * runs)} of ${several(runs, "run")}`;
  const unseen = Math.max(unseenChance, 0.0001);
  const shown = (share: number): string => percent(share, share >= 0.0095 && share < 0.995 ? 0 : 2);
  if (chance === 0) return `under ${shown(unseen)}`;
  return chance === 1 ? `over ${shown(1 - unseen)}` : shown(chance);
}

/** An average count, with a decimal if it is small and not whole. */
export function count(value: number | null): string {
  return fixed(value, value !== null && value < 10 && !Number.isInteger(value) ? 1 : 0);
}

/** What was simulated. */
export function title({ start, duration, runs, sampledDays, currency }: ForecastResult): string {
  const clock = wallClock(start, 0);
  const from = `${day(clock)} ${clock.getUTCFullYear()} ${timeOfDay(clock)}`;
  const composed =
    sampledDays === null ? "" : ` composed from ${several(sampledDays, "simulated day")}`;
  return `${length(duration)} from ${from}, ${several(runs, "run")}${composed}${currency && `, in ${currency}`}`;
}

function length(seconds: number): string {
  const hours = seconds / 3600;
  const [amount, unit] =
    hours < 1 ? [hours * 60, "minute"] : hours <= 72 ? [hours, "hour"] : [hours / 24, "day"];
  return `${Number(amount.toFixed(2))} ${unit}${amount === 1 ? "" : "s"}`;
}
