<!-- What a fit changed and why, what it could not tell, and how well it foretells. -->
<script lang="ts">
  import Chart from "../../ui/Chart.svelte";
  import { fixed, several } from "../../ui/format";
  import StudyTable from "../job/StudyTable.svelte";
  import Advice from "../records/Advice.svelte";
  import { store } from "../store.svelte";
  import { isSame } from "../tune/values";
  import type { FitResult } from "../wire";
  import { backtestTable, differences, tie } from "./wording";

  const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

  const { result }: { result: FitResult } = $props();

  const palette = $derived(store.model.palette);
  const [before, after] = $derived(result.arrivals);
  const grounds = $derived(new Set(result.changes.map((change) => change.evidence)));

  const weekday = (hour: number): string => DAYS[Math.floor(hour / 24)] ?? "";
</script>

{#snippet sentences(label: string, all: string[])}
  <section class="card panel" aria-label={label}>
    <h2>{label}</h2>
    <ul>
      {#each all as text, index (index)}<li><Advice {text} />.</li>{/each}
    </ul>
  </section>
{/snippet}

<h1>
  {result.changes.length > 0
    ? `The fit changes ${several(result.changes.length, "key")}`
    : "The fit changes nothing"}
</h1>
<section class="card panel">
  <h2>Back-test</h2>
  <StudyTable label="Back-test" table={backtestTable(result.backtest)} />
</section>
{#if result.changes.length > 0}
  <section class="card panel">
    <h2>Changes, and their evidence</h2>
    <table aria-label="Changes">
      <thead>
        <tr><th scope="col">Key</th><th scope="col">From</th><th scope="col">To</th></tr>
      </thead>
      {#each grounds as evidence (evidence)}
        {const changes = $derived(result.changes.filter((change) => change.evidence === evidence))}
        <tbody>
          <tr><th scope="rowgroup" colspan="3"><Advice text={evidence} />.</th></tr>
          {#each changes.flatMap(differences) as [key, from, to], index (index)}
            <tr><td><code>{key}</code></td><td>{from}</td><td>{to}</td></tr>
          {/each}
        </tbody>
      {/each}
    </table>
  </section>
{/if}
{#if !isSame(before, after)}
  <section class="card panel">
    <h2>Arrivals through the week</h2>
    <div class="chart">
      <Chart
        label="People an hour, before the fit and after"
        {palette}
        x={[...after.keys()]}
        series={[
          { label: "Fitted", values: after, fill: 0.15 },
          { label: "Before", values: before, shape: "dashed" },
        ]}
        formatX={weekday}
        describeX={(hour) => `${weekday(hour)} ${String(hour % 24).padStart(2, "0")}:00`}
        describeY={(rate) => fixed(rate, 1)}
        xSteps={[24, 48]}
      />
    </div>
  </section>
{/if}
<div class="pair">
  {@render sentences("What the records could not tell", result.unknowns)}
  {@render sentences("What their names were taken for", result.matches.map(tie))}
</div>

<style>
  table {
    table-layout: fixed;
    overflow-wrap: anywhere;
  }

  tbody th {
    background: var(--page);
    font-weight: 500;
  }

  td {
    vertical-align: baseline;
  }

  .chart {
    height: 220px;
  }

  ul {
    display: grid;
    gap: 4px;
    margin: 0;
    padding-left: 18px;
  }
</style>
