/** Reads and writes hours of the week, such as `fri-sat 20:00-02:00`. */

export const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

export interface Hours {
  /** From Monday. */
  days: boolean[];
  from: string;
  to: string;
}

/** A change to some hours, or other text for them altogether. */
export type Rewording = string | { toggle: number } | Partial<Pick<Hours, "from" | "to">>;

export function reworded(old: string, how: Rewording): string {
  if (typeof how === "string") return how;
  const hours = readHours(old);
  if (!hours) return old;
  if (!("toggle" in how)) return writeHours({ ...hours, ...how });
  const days = hours.days.with(how.toggle, !hours.days[how.toggle]);
  return writeHours(days.some(Boolean) ? { ...hours, days } : hours);
}

/** "18:30" for "18:30", "1830", "18.30" or "6:30 pm". */
export function readTime(typed: string): string | undefined {
  const [, hours, minutes = "00", half] =
    /^(\d{1,2})(?:[:.]?([0-5]\d))?\s*([ap]m)?$/.exec(typed.trim().toLowerCase()) ?? [];
  if (hours === undefined || (half && Number(hours) > 12)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === "pm" ? 12 : 0) : Number(hours);
  const time = `${String(hour).padStart(2, "0")}:${minutes}`;
  return time <= "24:00" ? time : undefined;
}

export function readHours(text: string): Hours | undefined {
  const [, names = "", times] = /^(\D*)(.*)$/s.exec(text.replace(/[–—]/g, "-")) ?? [];
  const days = readDays(names.trim().toLowerCase());
  const [from, to, ...more] = (times || "00:00-24:00").split("-").map(readTime);
  return days && from && to && more.length === 0 ? { days, from, to } : undefined;
}

function readDays(text: string): boolean[] | undefined {
  const days = DAYS.map(() => text === "");
  const numberOf = (name: string): number =>
    DAYS.findIndex((day) => name.length >= 3 && day.toLowerCase().startsWith(name));
  for (const range of text ? text.split(",") : []) {
    const [first = -1, last = first] = range.split("-").map((name) => numberOf(name.trim()));
    if (first < 0 || last < 0) return undefined;
    for (let ahead = 0; ahead <= (last - first + 7) % 7; ahead++) days[(first + ahead) % 7] = true;
  }
  return days;
}

function writeHours({ days, from, to }: Hours): string {
  const name = (day: number): string | undefined => DAYS[day]?.slice(0, 3).toLowerCase();
  const ranges = days.flatMap((isOn, first) => {
    if (!isOn || days[first - 1]) return [];
    const last = [...days, false].indexOf(false, first) - 1;
    return first === last ? name(first) : `${name(first)}-${name(last)}`;
  });
  return days.every(Boolean) ? `${from}-${to}` : `${ranges.join()} ${from}-${to}`;
}
