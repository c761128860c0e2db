<!-- Whether a fit follows the records, how well it foretells, and then the detail. -->
<script lang="ts">
  import Chart from "../../ui/Chart.svelte";
  import { fixed, several } from "../../ui/format";
  import FloorStage from "../floor/FloorStage.svelte";
  import StudyTable from "../job/StudyTable.svelte";
  import Advice from "../records/Advice.svelte";
  import { store } from "../store.svelte";
  import { isSame } from "../tune/values";
  import type { FitResult } from "../wire";
  import { differences } from "./wording";

  const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

  /** The report lists them all. */
  const MOST_CHANGES = 200;

  const { result, wasBuilt }: { result: FitResult; wasBuilt: boolean } = $props();

  const palette = $derived(store.model.palette);
  const { arrivalsBefore: before, arrivals: after } = $derived(result);
  const listed = $derived(result.changes.slice(0, MOST_CHANGES));
  const grounds = $derived(new Set(listed.map((change) => change.evidence)));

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

<h1 class={{ missed: result.misses.length > 0 }}>{result.headline}</h1>
{#if result.misses.length > 0}{@render sentences("What it missed", result.misses)}{/if}
<div class={{ pair: wasBuilt }}>
  {#if result.checks.rows.length > 0}
    <section class="card panel">
      <h2>Records against simulation</h2>
      <StudyTable label="Checks" table={result.checks} />
    </section>
  {/if}
  {#if wasBuilt}
    <section class="card floor" aria-label="The floor">
      <FloorStage sketch={result.sketch} />
    </section>
  {/if}
</div>
<section class="card panel">
  <h2>Back-test</h2>
  {#if result.backtest.rows.length > 0}
    <StudyTable label="Back-test" table={result.backtest} />
  {:else}
    <p class="muted">The records are too short to keep any back for a test.</p>
  {/if}
</section>
{#if !wasBuilt && listed.length === 0}
  <p>The fit changes nothing.</p>
{:else if listed.length > 0}
  <section class="card panel">
    <h2>The fit changes {several(result.changes.length, "key")}</h2>
    {#if result.changes.length > MOST_CHANGES}
      <p class="muted">These are the first {MOST_CHANGES}. The report has them all.</p>
    {/if}
    <table aria-label="Changes">
      <thead>
        <tr><th scope="col">Key</th><th scope="col">From</th><th scope="col">To</th></tr>
      </thead>
      {#each grounds as evidence (evidence)}
        {const changes = $derived(listed.filter((change) => change.evidence === evidence))}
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
        label="People an hour"
        {palette}
        x={[...after.keys()]}
        series={[
          { label: "Fitted", values: after, fill: 0.15 },
          ...(before ? [{ label: "Before", values: before, shape: "dashed" as const }] : []),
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
  {@render sentences("What their names were taken for", result.matches)}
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

  .missed {
    color: var(--danger);
  }

  .floor {
    min-height: 320px;
    padding: 0;
    overflow: hidden;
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
