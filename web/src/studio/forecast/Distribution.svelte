<!-- How the win fell over the runs. -->
<script lang="ts">
  import Chart from "../../ui/Chart.svelte";
  import { fixed } from "../../ui/format";
  import type { Palette } from "../../ui/palette";
  import type { ForecastResult } from "../wire";
  import { histogram } from "./histogram";
  import { range } from "./wording";

  interface Props {
    result: ForecastResult;
    palette: Palette;
    /** A click on a bar, with the wins at its edges. */
    onpick: (bar: [number, number]) => void;
  }

  const { result, palette, onpick }: Props = $props();

  const { width, edges, counts } = $derived(histogram(result.wins));
  const edge = (bar: number): number => (edges[0] ?? 0) + bar * width;
  // An empty bar at each end gives uPlot the bars' width, even when there is only one.
  const x = $derived([edge(-1), ...edges, edge(edges.length)].map((left) => left + width / 2));
</script>

<Chart
  label="Histogram of the win of each run"
  {palette}
  {x}
  series={[{ label: "Runs", values: [0, ...counts, 0], shape: "bars" }]}
  formatX={fixed}
  formatY={(runs) => (Number.isInteger(runs) ? fixed(runs) : "")}
  describeX={(middle) => `Win of ${range(middle - width / 2, middle + width / 2)}`}
  marks={[
    { x: result.win.p5, label: "5%" },
    { x: result.theo.mean, label: "Expected" },
    { x: result.win.p95, label: "95%" },
  ]}
  onpick={(index) => onpick([edge(index - 1), edge(index)])}
/>
