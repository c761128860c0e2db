/** Counts values into bars of a round width. */

export interface Histogram {
  width: number;
  /** Each bar holds the values from its edge up to, but not including, the next. */
  edges: number[];
  counts: number[];
}

export function histogram(values: number[]): Histogram {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const bars = Math.min(50, Math.max(8, 2 * Math.sqrt(values.length)));
  const width = roundUp(Math.max(1, (most - least || Math.abs(most)) / bars));
  const first = Math.floor(least / width);
  const counts = new Array<number>(Math.floor(most / width) - first + 1).fill(0);
  for (const value of values) {
    const bar = Math.floor(value / width) - first;
    counts[bar] = (counts[bar] ?? 0) + 1;
  }
  return { width, counts, edges: counts.map((_, bar) => (first + bar) * width) };
}

/** To 1, 2 or 5 times a power of ten. */
function roundUp(width: number): number {
  const power = 10 ** Math.floor(Math.log10(width));
  return power * ([1, 2, 5].find((digit) => digit * power >= width) ?? 10);
}
