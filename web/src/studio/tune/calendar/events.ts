/** The scenario's dated events, and the months that they are shown in. Dates are as `2027-03-01`. */

import type { View } from "../../wire";
import { dig, stepsOf, textOf, valueAt } from "../values";

export const EVENTS = ["demand", "events"];

export interface DatedEvent {
  index: number;
  name: string;
  from: string;
  to: string;
  factor: number;
}

export interface Month {
  title: string;
  /** Its first day's place in the week, from Monday as 0. */
  weekday: number;
  dates: string[];
}

/** A file may leave out the zeros, which a comparison of text needs. */
const padded = (date: string): string => date.trim().replace(/-(\d)\b/g, "-0$1");

export function eventsOf(view: View): DatedEvent[] {
  return stepsOf(valueAt(view, EVENTS)).map((step) => {
    const key = (name: string): string => textOf(dig(view.filled, [...EVENTS, step, name]));
    const [index, from] = [Number(step), padded(key("from"))];
    const name = key("id") || `event ${index + 1}`;
    return { index, name, from, to: padded(key("to")) || from, factor: Number(key("factor")) };
  });
}

export function startOf(view: View): string {
  const start = padded(textOf(dig(view.filled, ["time", "start"]))).slice(0, 10);
  return isNaN(Date.parse(start)) ? new Date().toISOString().slice(0, 10) : start;
}

/** The month that comes `ahead` months after a date's. */
export function monthAfter(date: string, ahead: number): Month {
  const [year = 0, month = 1] = date.split("-").map(Number);
  const day = (number: number): Date => new Date(Date.UTC(year, month - 1 + ahead, number));
  const days = Array.from({ length: 31 }, (_, place) => day(place + 1));
  return {
    title: day(1).toLocaleDateString("en-GB", { month: "long", year: "numeric", timeZone: "UTC" }),
    weekday: (day(1).getUTCDay() + 6) % 7,
    dates: days
      .filter((it) => it.getUTCMonth() === day(1).getUTCMonth())
      .map((it) => it.toISOString().slice(0, 10)),
  };
}
