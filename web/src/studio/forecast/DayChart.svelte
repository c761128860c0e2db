<!-- Each day's win, beside the records. -->
<script lang="ts">
  import type { Series } from "../../ui/chart";
  import Chart from "../../ui/Chart.svelte";
  import type { Palette } from "../../ui/palette";
  import { timeAxis } from "../../ui/timeAxis";
  import type { ForecastResult } from "../wire";

  const DAY_SECONDS = 24 * 3600;

  const { result, palette }: { result: ForecastResult; palette: Palette } = $props();

  const days = $derived(result.days);
  const axis = $derived(
    timeAxis({
      start: `${result.start.slice(0, 10)}T00:00`,
      duration: (days.length - 1) * DAY_SECONDS,
    }),
  );
  const series = $derived.by((): Series[] => {
    const colour = palette.series(0);
    const [lower, values] = [days.map((it) => it.likely[0]), days.map((it) => it.likely[1])];
    const recorded = days.map((it) => it.recorded);
    const past: Series = {
      label: "Recorded then, or 52 weeks before",
      values: recorded,
      colour: palette.series(1),
    };
    return [
      { label: "Nine runs in ten", shape: "band", lower, values, colour, fill: 0.16 },
      { label: "Expected", values: days.map((it) => it.win), colour },
      ...(recorded.some((win) => win !== null) ? [past] : []),
    ];
  });
</script>

<Chart
  label="The win of each day"
  {palette}
  x={days.map((_, day) => day * DAY_SECONDS)}
  {series}
  {...axis}
  describeX={axis.formatX}
/>
