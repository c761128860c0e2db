/** Days, weeks and months as whole numbers along a chart's axis. */

import type { OutlookBy } from "../wire";

const DAY = 86_400_000;
const STEPS: Record<OutlookBy, number[]> = {
  day: [1, 2, 7, 14, 28, 56, 91, 182, 364, 728, 1820],
  week: [1, 2, 4, 8, 13, 26, 52, 104, 260],
  month: [1, 2, 3, 6, 12, 24, 60, 120],
};

export interface Calendar {
  /** The number of the period that holds a date. */
  numberOf: (date: string) => number;
  formatX: (period: number) => string;
  describeX: (period: number) => string;
  xSteps: number[];
}

/** For periods of which one starts on `first`, and the last on `last`. */
export function calendar(by: OutlookBy, first: string, last: string): Calendar {
  const [origin, length] = [Date.parse(first), by === "week" ? 7 * DAY : DAY];
  const days = (Date.parse(last) - origin) / DAY;
  const spelt = (period: number, parts: Intl.DateTimeFormatOptions): string => {
    const whole = Math.round(period);
    const start = by === "month" ? Date.UTC(2000, whole - 2000 * 12) : origin + whole * length;
    const text = new Date(start).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
    return text.replace(",", "").replace("Sept", "Sep");
  };
  const month = { month: "short", year: "numeric" } as const;
  const date = { day: "numeric", month: "short" } as const;
  return {
    // Months count from a January, so that ticks fall on years.
    numberOf: (date) =>
      by === "month"
        ? Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1
        : Math.floor((Date.parse(date) - origin) / length),
    formatX: (period) => spelt(period, by === "month" || days > 400 ? month : date),
    describeX: (period) =>
      (by === "week" ? "Week from " : "") +
      spelt(period, by === "month" ? month : { ...date, weekday: "short", year: "numeric" }),
    xSteps: STEPS[by],
  };
}
