<!-- A forecast by kind, game, date, maker, title, profile and unit, and the demand that it could not meet. -->
<script lang="ts">
  import { type Arrangement, type Column, UNARRANGED } from "../../ui/table";
  import Table from "../../ui/Table.svelte";
  import StudyTable from "../job/StudyTable.svelte";
  import type { ForecastResult } from "../wire";
  import { EXPECTED_WIN, GAMES, GAVE_UP, LOST_DEMAND, PROFILES, UNITS } from "./columns";
  import type { Model } from "./model";

  /** Rarer searches than this, in an average run, would show as 0.0. */
  const LEAST_SEARCHES = 0.05;

  interface Props {
    result: ForecastResult;
    tables: Model["tables"];
    onarrange: (table: string, arrangement: Arrangement) => void;
  }

  const { result, tables, onarrange }: Props = $props();

  const games = $derived(result.games.filter((game) => game.units > 0));
  const unplayed = $derived(games.filter((game) => game.handle === 0));
  const lost = $derived(result.lostDemand.filter((row) => row.searches >= LEAST_SEARCHES));
</script>

{#snippet table<Row>(name: string, label: string, columns: Column<Row>[], rows: Row[])}
  <h2>{label}</h2>
  {#if rows.length > 0}
    <Table
      {label}
      {columns}
      {rows}
      usualOrder={{ by: name === "lostDemand" ? GAVE_UP : EXPECTED_WIN, isFalling: true }}
      arrangement={tables[name] ?? UNARRANGED}
      onarrange={(arrangement) => onarrange(name, arrangement)}
    />
  {:else}
    <p>None to speak of.</p>
  {/if}
{/snippet}

<section class="card">
  <h2>By kind</h2>
  <StudyTable label="By kind" table={result.kinds} />
</section>
<section class="card">
  {@render table("games", "By game", GAMES, games)}
  <p class="muted">Hold is of handle at slots, and of drop at tables.</p>
  {#each unplayed as { name } (name)}
    <p class="notice">
      Nobody played <code>{name}</code>: see its hours and limits, and the profiles'
      <code>likes</code>.
    </p>
  {/each}
</section>
{#each result.parts as [noun, part] (noun)}
  <section class="card">
    <h2>By {noun}</h2>
    <StudyTable
      label="By {noun}"
      table={part}
      arrangement={tables[noun] ?? UNARRANGED}
      onarrange={(arrangement) => onarrange(noun, arrangement)}
    />
  </section>
{/each}
<section class="card">
  {@render table("profiles", "By profile", PROFILES, result.profiles)}
  <p class="muted">Hit limit: left at their stop-loss, or with too little for any bet.</p>
</section>
<section class="card">
  {@render table("lostDemand", "Lost demand", LOST_DEMAND, lost)}
  <p class="muted">Searches for a seat in an average run. Gave up: tried another game, or left.</p>
</section>
<section class="card">
  {@render table("units", "By unit", UNITS, result.units)}
</section>

<style>
  section {
    display: grid;
    gap: 8px;
    overflow-x: auto;
  }

  p {
    font-size: 13px;
    overflow-wrap: anywhere;
  }
</style>
