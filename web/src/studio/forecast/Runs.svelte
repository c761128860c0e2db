<!-- Single runs of a forecast, each of which opens in Watch. -->
<script lang="ts">
  import { fixed, several } from "../../ui/format";
  import WholeField from "../../ui/WholeField.svelte";
  import { dispatch } from "../store.svelte";
  import type { ForecastResult } from "../wire";
  import type { Model } from "./model";
  import { range } from "./wording";

  interface Props {
    result: ForecastResult;
    bar: Model["bar"];
    run: number;
    /** Watch runs the scenario as it is now, which would not be this result's run. */
    isStale: boolean;
    onset: (fields: Partial<Pick<Model, "bar" | "run">>) => void;
  }

  const { result, bar, run, isStale, onset }: Props = $props();

  const byProfit = $derived(
    result.profits
      .map((profit, number) => ({ number, profit, win: result.wins[number] ?? 0 }))
      .sort((a, b) => a.profit - b.profit),
  );
  const inBar = $derived(bar && byProfit.filter(({ win }) => win >= bar[0] && win < bar[1]));
  const pool = $derived(inBar ?? byProfit);
  const listed = $derived([
    { name: "Worst", row: pool.length > 1 && pool[0] },
    { name: "Typical", row: pool.length !== 2 && pool[Math.floor((pool.length - 1) / 2)] },
    { name: "Best", row: pool.length > 1 && pool.at(-1) },
  ]);

  function watch(number: number): void {
    dispatch({ type: "watch", message: { type: "open", seed: result.seed, run: number } });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    watch(run);
  }
</script>

<section class="card" aria-label="Watch a run">
  <header>
    {#if bar}
      <h2>{several(pool.length, "run")} won {range(...bar)}</h2>
      <button class="quiet" onclick={() => onset({ bar: null })}>All runs</button>
    {:else}
      <h2>Watch a run</h2>
      <form {onsubmit}>
        <WholeField
          label="Run"
          value={String(run)}
          max={result.runs - 1}
          digits={4}
          onchange={(value) => onset({ run: Number(value) })}
        />
        <button disabled={isStale}>Watch</button>
      </form>
    {/if}
  </header>
  <table>
    <thead>
      <tr>
        <th scope="col">By profit</th>
        {#each ["Run", "Win", "Profit"] as title (title)}
          <th scope="col" class="number">{title}</th>
        {/each}
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each listed as { name, row } (name)}
        {#if row}
          <tr>
            <th scope="row">{name}</th>
            <td class="number">{row.number}</td>
            <td class="number">{fixed(row.win)}</td>
            <td class="number">{fixed(row.profit)}</td>
            <td class="number">
              <button
                class="quiet"
                aria-label="Watch run {row.number}"
                disabled={isStale}
                onclick={() => watch(row.number)}
              >
                Watch
              </button>
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
  {#if result.sampledDays !== null}
    <p class="muted">
      These runs were composed. Watch plays one with the same demand, and its own luck.
    </p>
  {/if}
</section>

<style>
  header,
  form {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  header {
    margin-bottom: 6px;
  }

  th,
  td {
    padding: 3px 0 3px 10px;
  }

  th:first-child {
    padding-left: 0;
    font-weight: 500;
  }

  tbody tr:last-child > * {
    border: 0;
  }

  p {
    font-size: 13px;
  }

  .quiet {
    color: var(--accent);
  }
</style>
