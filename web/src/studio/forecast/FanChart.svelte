<!-- The win so far through the period, and how widely luck spreads it. -->
<script lang="ts">
  import type { Series } from "../../ui/chart";
  import Chart from "../../ui/Chart.svelte";
  import type { Palette } from "../../ui/palette";
  import { timeAxis } from "../../ui/timeAxis";
  import type { ForecastResult } from "../wire";

  const { result, palette }: { result: ForecastResult; palette: Palette } = $props();

  const { seconds, p5, p25, p50, p75, p95, expected } = $derived(result.fan);
  const colour = $derived(palette.series(0));
  const series: Series[] = $derived([
    { label: "Nine runs in ten", shape: "band", lower: p5, values: p95, colour, fill: 0.16 },
    { label: "Half of the runs", shape: "band", lower: p25, values: p75, colour, fill: 0.32 },
    { label: "Median", values: p50, colour },
    { label: "Expected", shape: "dashed", values: expected, colour: palette.text },
  ]);
</script>

<Chart
  label="Fan chart of the win over time"
  {palette}
  x={seconds}
  {series}
  {...timeAxis(result)}
/>
