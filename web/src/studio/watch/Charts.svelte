<!-- The run so far. -->
<script lang="ts">
  import type { Series } from "../../ui/chart";
  import Chart from "../../ui/Chart.svelte";
  import { compact } from "../../ui/format";
  import { timeAxis } from "../../ui/timeAxis";
  import { store } from "../store.svelte";
  import type { Cast, Sample } from "../wire";

  const props: { cast: Cast; samples: Sample[] } = $props();

  // Through `$derived`, so that a status with no new samples draws nothing.
  const { cast, samples } = $derived(props);
  const palette = $derived(store.model.palette);
  const axis = $derived(timeAxis(cast));
  const x = $derived(samples.map(({ seconds }) => seconds));
  const played = $derived(new Set(cast.sketch.banks.map(({ game }) => game)));

  function line(label: string, figure: (sample: Sample) => number | undefined): Series {
    return { label, values: samples.map((sample) => figure(sample) ?? null) };
  }

  const charts: { title: string; series: Series[] }[] = $derived([
    {
      title: "Win against theo",
      series: [
        { ...line("Win", ({ win }) => win), colour: palette.accent },
        { ...line("Theo", ({ theo }) => theo), colour: palette.text, shape: "dashed" },
      ],
    },
    {
      title: "Games' bankrolls",
      series: cast.games.flatMap((name, game) =>
        played.has(name) ? [line(name, ({ games }) => games[game])] : [],
      ),
    },
    {
      title: "Customers' bankrolls",
      series: cast.profiles.map((name, profile) =>
        line(name, ({ bankrolls }) => bankrolls[profile]),
      ),
    },
    {
      title: "People present",
      series: [{ ...line("People", ({ present }) => present), colour: palette.accent, fill: 0.12 }],
    },
  ]);
</script>

<div class="charts">
  {#each charts as { title, series } (title)}
    <section>
      <h3>{title}</h3>
      <Chart
        label={title}
        {palette}
        {x}
        {series}
        {...axis}
        formatY={(y) => (Number.isInteger(y) ? compact(y) : "")}
        hasLegend
      />
    </section>
  {/each}
</div>

<style>
  .charts {
    display: grid;
    grid-area: charts;
    grid-template: minmax(0, 1fr) / 5fr 6fr 5fr 5fr;
    height: clamp(170px, 23vh, 260px);
    padding: 8px 4px 6px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  section {
    display: grid;
    min-width: 0;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  h3 {
    padding-left: 10px;
  }
</style>
