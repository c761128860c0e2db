/** A chart's x axis for the seconds of a run, labelled by the scenario's clock. */

import { day, timeOfDay, wallClock } from "./format";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 4, 6, 12].map((hours) => hours * HOUR),
  ...[1, 2, 7, 14, 28, 91, 364, 1820].map((days) => days * DAY),
];

export interface TimeAxis {
  formatX: (seconds: number) => string;
  describeX: (seconds: number) => string;
  xRange: [number, number];
  xSteps: number[];
  xOrigin: number;
}

export function timeAxis({ start, duration }: { start: string; duration: number }): TimeAxis {
  const at = (seconds: number): Date => wallClock(start, seconds);
  const isLong = duration > 2 * DAY;
  return {
    formatX: (seconds) => (isLong ? day(at(seconds)) : timeOfDay(at(seconds))),
    describeX: (seconds) => `${day(at(seconds))} ${timeOfDay(at(seconds))}`,
    xRange: [0, duration],
    xSteps: STEPS.filter((step) => !isLong || step >= DAY),
    // Midnight, so that ticks fall on round hours.
    xOrigin: -(at(0).getUTCHours() * HOUR + at(0).getUTCMinutes() * MINUTE),
  };
}
