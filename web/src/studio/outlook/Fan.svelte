<!-- What was recorded, forecasts with their range, and numbered events. -->
<script lang="ts">
  import type { Series } from "../../ui/chart";
  import Chart from "../../ui/Chart.svelte";
  import { store } from "../store.svelte";
  import type { OutlookBy, OutlookFinding, PastPeriod, Prediction } from "../wire";
  import { calendar } from "./calendar";

  interface Props {
    label: string;
    by: OutlookBy;
    past: PastPeriod[];
    forecasts: (Prediction & { from: string })[];
    events?: OutlookFinding[];
  }

  const { label, by, past, forecasts, events = [] }: Props = $props();

  const palette = $derived(store.model.palette);
  const [first, last] = $derived([past[0]?.from ?? "", forecasts.at(-1)?.from ?? ""]);
  const { numberOf, ...axis } = $derived(calendar(by, first, last));
  const [start, end] = $derived([numberOf(first), numberOf(last)]);
  const x = $derived.by(() => {
    const periods = Array.from({ length: end - start + 1 }, (_, place) => start + place);
    // The range of a lone period needs a width to be seen.
    return forecasts.length > 1 ? periods : [...periods.slice(0, -1), end - 0.4, end + 0.4];
  });
  const spans = $derived(
    events.map(({ from, to }, place) => ({
      from: numberOf(from) - 0.5,
      to: numberOf(to) + 0.5,
      label: String(place + 1),
    })),
  );
  const series: Series[] = $derived.by(() => {
    const colour = palette.series(0);
    const forecast = (key: "p5" | "mean" | "p95"): Series["values"] =>
      along(forecasts, (it) => it[key]);
    return [
      { label: "Recorded", values: along(past, (it) => it.value), colour: palette.text },
      { label: "Forecast", values: forecast("mean"), colour },
      {
        label: "Likely range",
        shape: "band",
        lower: forecast("p5"),
        values: forecast("p95"),
        colour,
      },
    ];
  });

  /** A value for each x, with a gap where there is no period. */
  function along<Period extends { from: string }>(
    periods: Period[],
    value: (period: Period) => number,
  ): (number | null)[] {
    const values = new Map(periods.map((it) => [numberOf(it.from), value(it)]));
    return x.map((period) => values.get(Math.round(period)) ?? null);
  }
</script>

<Chart {label} {palette} {x} {series} {spans} xRange={[start - 0.5, end + 0.5]} {...axis} />
