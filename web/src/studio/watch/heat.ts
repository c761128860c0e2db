/** Turns a heat map's figures into colours and a legend. */

import { fixed, percent } from "../../ui/format";
import type { Theme } from "../../ui/palette";
import { clamp, type Point } from "../floor/geometry";
import type { Brush, Tint } from "../floor/picture";
import type { Heat } from "../wire";

type Rgb = [number, number, number];

// Purple and brown stay apart with colour blindness, and are not among the profiles' colours.
const INKS: Record<Theme, { loss: Rgb; none: Rgb; most: Rgb }> = {
  light: { loss: [166, 86, 8], none: [255, 255, 255], most: [74, 29, 140] },
  dark: { loss: [240, 160, 70], none: [28, 33, 36], most: [200, 170, 255] },
};

/** A few doorways or tables would otherwise use up the whole scale. */
const TOP_QUANTILE = 0.98;

/** Shares of the top win at which the legend takes the map's colour. It changes fastest near 0. */
const WIN_STOPS = Array.from({ length: 21 }, (_, at) => ((at - 10) * Math.abs(at - 10)) / 100);

export interface Shading {
  /** For the figures of units. */
  tint?: Tint;
  /** For the figures of cells. */
  underlay?: (context: Brush["context"]) => void;
  legend: { meaning: string; low: string; high: string; stops: string[] };
}

export function shadingOf(heat: Heat, theme: Theme, floor: Point): Shading {
  const colour = (strength: number): string => colourOf(strength, theme);
  const legend = (meaning: string, low: string, high: string): Shading["legend"] => {
    return { meaning, low, high, stops: [0, 1].map(colour) };
  };
  switch (heat.kind) {
    case "occupancy":
      return {
        tint: (unit) => colour(heat.values[unit] ?? 0),
        legend: legend("Seats used so far", percent(0), percent(1)),
      };
    case "win": {
      const top = topOf(heat.values);
      return {
        tint: (unit) => colour(strengthOf(heat.values[unit] ?? 0, top)),
        legend: {
          ...legend("Win so far", `≤ ${fixed(-top)}`, `≥ ${fixed(top)}`),
          stops: WIN_STOPS.map((share) => `${colour(strengthOf(share, 1))} ${50 + 50 * share}%`),
        },
      };
    }
    case "footfall": {
      const top = topOf(heat.values);
      const picture = pictureOf(heat, top, INKS[theme].most);
      const underlay = (context: Brush["context"]): void => {
        context.beginPath();
        context.rect(0, 0, ...floor);
        context.clip();
        context.drawImage(picture, 0, 0, picture.width * heat.cell, picture.height * heat.cell);
      };
      const meaning = `Time on foot in each ${Number(heat.cell.toFixed(2))} m square`;
      return { underlay, legend: legend(meaning, "0", `≥ ${fixed(top)} s`) };
    }
  }
}

function topOf(values: number[]): number {
  const sizes = Float64Array.from(values.filter(Boolean), Math.abs).sort();
  return Math.max(1, Number((sizes[Math.floor(sizes.length * TOP_QUANTILE)] ?? 0).toPrecision(2)));
}

/** From -1 to 1. The root keeps a slot's win visible beside a table's. */
function strengthOf(value: number, top: number): number {
  return Math.sign(value) * Math.sqrt(clamp(Math.abs(value) / top, 0, 1));
}

/** `strength` is from -1 to 1. */
export function colourOf(strength: number, theme: Theme): string {
  const { loss, none, most } = INKS[theme];
  const mixed = (strength < 0 ? loss : most).map((part, index) => {
    const plain = none[index] ?? 0;
    return Math.round(plain + (part - plain) * Math.abs(strength));
  });
  return `rgb(${mixed.join(" ")})`;
}

/** A pixel for each cell. */
function pictureOf(heat: Heat & { kind: "footfall" }, top: number, ink: Rgb): OffscreenCanvas {
  const image = new ImageData(heat.columns, Math.ceil(heat.values.length / heat.columns));
  heat.values.forEach((seconds, cell) => {
    if (seconds === 0) return;
    image.data.set(ink, 4 * cell);
    image.data[4 * cell + 3] = 255 * Math.min(1, seconds / top);
  });
  const picture = new OffscreenCanvas(image.width, image.height);
  picture.getContext("2d")?.putImageData(image, 0, 0);
  return picture;
}
