/** What a chart shows, and how that is put to uPlot. */

import uPlot from "uplot";
import type { Palette } from "./palette";

export interface Series {
  label: string;
  /** One for each x. Null leaves a gap. */
  values: (number | null)[];
  /** A line unless given. A step holds its value until the next x. Bars are centred on theirs. */
  shape?: "line" | "dashed" | "steps" | "bars" | "band";
  /** A band's lower edge. */
  lower?: (number | null)[];
  /** As `#rrggbb`. Unless given, the palette's colour for its place in the list. */
  colour?: string;
  /** How solid the area of a band or bar, or under a line, is: from 0 to 1. */
  fill?: number;
}

/** A labelled upright line. */
export interface Mark {
  x: number;
  label: string;
}

/** A shaded stretch, with a short label at its top. */
export interface Span {
  from: number;
  to: number;
  label: string;
}

/** Read each time the chart is drawn. */
export interface Axes {
  formatX: (x: number) => string;
  formatY: (y: number) => string;
  xRange: [number, number] | undefined;
  xSteps: number[] | undefined;
  xOrigin: number;
  marks: Mark[];
  spans: Span[];
}

export type Look = Required<Pick<Series, "shape" | "colour" | "fill">>;

const FONT = "11px Inter, system-ui, sans-serif";
const USUAL_FILL = { line: 0, dashed: 0, steps: 0, bars: 0.75, band: 0.2 };

export function lookOf({ shape = "line", colour, fill }: Series, fallback: string): Look {
  return { shape, colour: colour ?? fallback, fill: fill ?? USUAL_FILL[shape] };
}

export function washOf({ colour, fill }: Look): string {
  const alpha = Math.round(fill * 255).toString(16);
  return colour + alpha.padStart(2, "0");
}

/** A band is two of uPlot's series: its upper edge, then its lower. */
export function dataOf(x: number[], series: Series[]): uPlot.AlignedData {
  const columns = series.flatMap(({ shape, values, lower = [] }) =>
    shape === "band" ? [values, lower] : [values],
  );
  return [x, ...columns];
}

export function optionsOf(looks: Look[], palette: Palette, axes: () => Axes): uPlot.Options {
  const series: uPlot.Series[] = [{}];
  const bands: uPlot.Band[] = [];
  for (const look of looks) {
    if (look.shape === "band") {
      bands.push({ series: [series.length, series.length + 1], fill: washOf(look) });
      const edge = { stroke: "transparent", points: { show: false } };
      series.push(edge, { ...edge });
    } else {
      series.push(seriesOf(look));
    }
  }
  const axis = { stroke: palette.muted, font: FONT, ticks: { show: false }, gap: 4 };
  const across: uPlot.Axis = {
    ...axis,
    size: 22,
    space: 60,
    grid: { show: false },
    values: (_, ticks) => ticks.map((x) => axes().formatX(x)),
  };
  if (axes().xSteps) {
    across.incrs = () => axes().xSteps ?? [];
    across.splits = (_plot, _axis, min, max, step) => ticksOf(min, max, step, axes().xOrigin);
  }
  const up: uPlot.Axis = {
    ...axis,
    size: 46,
    space: 26,
    grid: { stroke: palette.line, width: 1 },
    values: (_, ticks) => ticks.map((y) => axes().formatY(y)),
  };
  return {
    width: 0,
    height: 0,
    padding: [() => (axes().spans.length > 0 ? 18 : 8), 28, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: (_, min, max) => axes().xRange ?? [min, max] },
      y: { range: (_, min, max) => rangeWithZero(min, max) },
    },
    axes: [across, up],
    series,
    bands,
    hooks: {
      drawAxes: [(plot) => drawSpans(plot, axes().spans, palette)],
      draw: [(plot) => drawMarks(plot, axes().marks, palette)],
    },
  };
}

function seriesOf(look: Look): uPlot.Series {
  const { shape, colour, fill } = look;
  const plain = { stroke: colour, fill: fill ? washOf(look) : undefined, points: { show: false } };
  if (shape === "bars") return { ...plain, width: 0, paths: uPlot.paths.bars?.({ size: [0.92] }) };
  if (shape === "steps")
    return { ...plain, width: 1.5, paths: uPlot.paths.stepped?.({ align: 1 }) };
  const points = { show: false, size: 6, fill: colour, filter: lonePoints };
  return { ...plain, points, width: 1.5, dash: shape === "dashed" ? [6, 4] : [] };
}

/** A value between two gaps has no line, so it needs a dot. */
function lonePoints(plot: uPlot, series: number): number[] | null {
  const values = plot.data[series] ?? [];
  const has = (at: number): boolean => typeof values[at] === "number";
  const lone = [...values.keys()].filter((at) => has(at) && !has(at - 1) && !has(at + 1));
  return lone.length > 0 ? lone : null;
}

function ticksOf(min: number, max: number, step: number, origin: number): number[] {
  const first = Math.ceil((min - origin) / step) * step + origin;
  const length = Math.max(0, Math.floor((max - first) / step) + 1);
  return Array.from({ length }, (_, index) => first + index * step);
}

/** Heights mislead without a zero. With no data, uPlot gives null for both ends. */
function rangeWithZero(min: number | null, max: number | null): uPlot.Range.MinMax {
  const [low, high] = [Math.min(min ?? 0, 0), Math.max(max ?? 0, 0)];
  return low === high ? [0, 1] : [low * 1.05, high * 1.05];
}

function drawSpans(plot: uPlot, spans: Span[], palette: Palette): void {
  const { ctx: context, bbox: box } = plot;
  const scale = uPlot.pxRatio;
  const place = (x: number): number =>
    Math.min(Math.max(plot.valToPos(x, "x", true), box.left), box.left + box.width);
  context.save();
  context.font = `600 ${FONT.replace("11", String(11 * scale))}`;
  context.textAlign = "center";
  context.textBaseline = "bottom";
  let lastLabel = -Infinity;
  for (const { from, to, label } of spans) {
    const [left, right] = [place(from), place(to)];
    if (left === right) continue;
    context.fillStyle = washOf({ shape: "band", colour: palette.series(1), fill: 0.25 });
    context.fillRect(left, box.top, Math.max(right - left - scale, 2 * scale), box.height);
    // Labels of spans that are close together move aside.
    lastLabel = Math.max((left + right) / 2, lastLabel + 14 * scale);
    context.fillStyle = palette.text;
    context.fillText(label, lastLabel, box.top - 2 * scale);
  }
  context.restore();
}

function drawMarks(plot: uPlot, marks: Mark[], palette: Palette): void {
  const { ctx: context, bbox: box } = plot;
  const scale = uPlot.pxRatio;
  context.save();
  context.font = FONT.replace("11", String(11 * scale));
  context.textBaseline = "top";
  context.lineJoin = "round";
  context.setLineDash([]);
  marks.forEach(({ x, label }, index) => {
    const left = Math.round(plot.valToPos(x, "x", true));
    if (left < box.left || left > box.left + box.width) return;
    const isNearEnd = left + context.measureText(label).width > box.left + box.width;
    // Each label has a line of its own, since marks can be close together.
    const at = [left + (isNearEnd ? -4 : 4) * scale, box.top + index * 13 * scale] as const;
    context.textAlign = isNearEnd ? "right" : "left";
    context.fillStyle = palette.text;
    context.fillRect(left, box.top, scale, box.height);
    context.strokeStyle = palette.surface;
    context.lineWidth = 3 * scale;
    context.strokeText(label, ...at);
    context.fillText(label, ...at);
  });
  context.restore();
}
