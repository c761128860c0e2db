/** Numbers and times for people. They are written as the commands write them. */

const NONE = "–";

const formats = new Map<number, Intl.NumberFormat>();

/** A number with grouped thousands and a fixed number of decimals. */
export function fixed(value: number | null, decimals = 0): string {
  if (value === null) return NONE;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format =
    formats.get(decimals) ??
    new Intl.NumberFormat("en-US", {
      ...digits,
      signDisplay: "negative",
      roundingMode: "halfEven",
    });
  formats.set(decimals, format);
  return format.format(value);
}

/** A number in few letters, for an axis: 1.2K. */
export function compact(value: number): string {
  return value.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });
}

export function percent(share: number | null, decimals = 0): string {
  return share === null ? NONE : `${fixed(share * 100, decimals)}%`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A count with its noun: "1 fault", "1,200 units". */
export function several(count: number, noun: string): string {
  return `${fixed(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
}

/**
 * The scenario's clock at `seconds` after `start`. It is read with the UTC methods, since it has no
 * daylight saving.
 */
export function wallClock(start: string, seconds: number): Date {
  return new Date(Date.parse(`${start}:00Z`) + seconds * 1000);
}

/** "21:30", or with seconds "21:30:05". */
export function timeOfDay(clock: Date, withSeconds = false): string {
  const parts = [clock.getUTCHours(), clock.getUTCMinutes(), clock.getUTCSeconds()];
  return parts
    .slice(0, withSeconds ? 3 : 2)
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

/** "Fri 8 Jan". */
export function day(clock: Date): string {
  const parts = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" } as const;
  return clock.toLocaleDateString("en-GB", parts).replace(",", "");
}
