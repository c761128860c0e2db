<!-- A chart that fills its box, which must have a height of its own. -->
<script lang="ts">
  import { untrack } from "svelte";
  import uPlot from "uplot";
  import "uplot/dist/uPlot.min.css";
  import {
    dataOf,
    type Look,
    lookOf,
    type Mark,
    optionsOf,
    type Series,
    type Span,
    washOf,
  } from "./chart";
  import { compact, fixed } from "./format";
  import type { Palette } from "./palette";

  interface Props {
    /** What it shows, for screen readers. */
    label: string;
    palette: Palette;
    /** In rising order. */
    x: number[];
    series: Series[];
    /** For the axes. */
    formatX?: (x: number) => string;
    formatY?: (y: number) => string;
    /** For the values under the pointer. */
    describeX?: (x: number) => string;
    describeY?: (y: number) => string;
    xRange?: [number, number];
    /** The gaps allowed between ticks, rising. Ticks fall at multiples of one from `xOrigin`. */
    xSteps?: number[];
    xOrigin?: number;
    marks?: Mark[];
    spans?: Span[];
    /** Unless given, there is a legend if there are several series. */
    hasLegend?: boolean;
    /** A click, with the position in `x` that is nearest to it. */
    onpick?: (index: number) => void;
  }

  const {
    label,
    palette,
    x,
    series,
    formatX = compact,
    formatY = compact,
    describeX = formatX,
    describeY = fixed,
    xRange,
    xSteps,
    xOrigin = 0,
    marks = [],
    spans = [],
    hasLegend = series.length > 1,
    onpick,
  }: Props = $props();

  let plot: uPlot | undefined = $state.raw();
  let width = $state(0);
  let height = $state(0);
  let hover: { index: number; left: number } | null = $state.raw(null);

  const lines = $derived(
    series.map((line, index) => ({ ...line, look: lookOf(line, palette.series(index)) })),
  );
  // As text, so that new values in the same style do not build the chart again.
  const looks = $derived(JSON.stringify(lines.map(({ look }) => look)));
  const axes = $derived({ formatX, formatY, xRange, xSteps, xOrigin, marks, spans });
  const colours = $derived(palette);

  function build(box: HTMLElement): () => void {
    const options = optionsOf(JSON.parse(looks) as Look[], colours, () => untrack(() => axes));
    options.hooks = { ...options.hooks, setCursor: [track] };
    const built = untrack(() => new uPlot({ ...options, width, height }, dataOf(x, series), box));
    built.over.onclick = () => hover && onpick?.(hover.index);
    plot = built;
    return () => built.destroy();
  }

  function track({ cursor: { idx, left = 0 }, over }: uPlot): void {
    hover = typeof idx === "number" ? { index: idx, left: left + over.offsetLeft } : null;
  }

  function valueAt({ values, lower }: Series, index: number): string {
    const ends = lower ? [lower[index], values[index]] : [values[index]];
    return ends.map((y) => (typeof y === "number" ? describeY(y) : fixed(null))).join(" to ");
  }

  $effect(() => plot?.setSize({ width, height }));
  $effect(() => {
    if (axes) plot?.setData(dataOf(x, series));
  });
</script>

{#snippet key(text: string, look: Look)}
  {const isArea = $derived(look.shape === "band" || look.shape === "bars")}
  <span class="key">
    <i class={isArea ? "area" : look.shape} style:color={isArea ? washOf(look) : look.colour}></i>
    <span>{text}</span>
  </span>
{/snippet}

<div class="chart">
  <div class={["box", { pickable: onpick }]} bind:clientWidth={width} bind:clientHeight={height}>
    <div class="plot" role="img" aria-label={label} {@attach build}></div>
    {#if hover && hover.index < x.length}
      {const isOnRight = $derived(hover.left > width / 2)}
      <div
        class="values"
        style:left={isOnRight ? undefined : `${hover.left + 10}px`}
        style:right={isOnRight ? `${width - hover.left + 10}px` : undefined}
      >
        <strong>{describeX(x[hover.index] ?? 0)}</strong>
        {#each lines as line, index (index)}
          {#if line.values[hover.index] !== null}
            {@render key(line.label, line.look)}
            <span class="number">{valueAt(line, hover.index)}</span>
          {/if}
        {/each}
      </div>
    {/if}
  </div>
  {#if hasLegend}
    <div class="legend muted">
      {#each lines as line, index (index)}{@render key(line.label, line.look)}{/each}
    </div>
  {/if}
</div>

<style>
  .chart {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    font-size: 12px;
  }

  .box {
    position: relative;
  }

  .pickable {
    cursor: pointer;
  }

  .plot {
    position: absolute;
    inset: 0;
  }

  .plot :global(.u-hz .u-cursor-x) {
    border-right: 1px solid var(--line-strong);
  }

  .values {
    position: absolute;
    z-index: 5;
    bottom: 30px;
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 12px;
    padding: 6px 9px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    white-space: nowrap;
    pointer-events: none;
  }

  strong {
    grid-column: span 2;
    font-weight: 600;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 12px;
    max-height: 53px;
    padding-inline: 12px;
    overflow-y: auto;
  }

  .key {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    white-space: nowrap;
  }

  .key span {
    max-width: 180px;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  i {
    width: 12px;
    border-top: 2px solid;
  }

  .dashed {
    border-top-style: dashed;
  }

  .area {
    border-top-width: 10px;
  }
</style>
