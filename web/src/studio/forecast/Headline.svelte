<!-- What to expect, with luck and the simulation's own error kept apart. -->
<script lang="ts">
  import { fixed } from "../../ui/format";
  import Prose from "../../ui/Prose.svelte";
  import type { ForecastResult } from "../wire";
  import { chanceOfLoss, error, FEW_RUNS, range } from "./wording";

  const { result }: { result: ForecastResult } = $props();

  const rows = $derived([
    { name: "Win", expected: result.theo, actual: result.win },
    { name: "Profit", expected: result.theoProfit, actual: result.profit },
  ]);
</script>

<section class="card">
  <table aria-label="Headline">
    <thead>
      <tr>
        <td></td>
        {#each ["Expected", "Error", "Likely range", "Chance of a loss"] as title (title)}
          <th scope="col" class="number">{title}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, expected, actual } (name)}
        <tr>
          <th scope="row">{name}</th>
          <td class="number expected">{fixed(expected.mean)}</td>
          <td class="number muted">{error(expected, result.runs)}</td>
          <td class="number">{range(actual.p5, actual.p95)}</td>
          <td class="number">{chanceOfLoss(actual, result)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted"><Prose text={result.whatRangesHold} asGiven /></p>
  {#if result.runs < FEW_RUNS}
    <p class="notice">
      With under {FEW_RUNS} runs the likely range comes out too narrow. Use more before relying on it.
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 10px;
    overflow-x: auto;
  }

  tbody {
    font-size: 16px;
    white-space: nowrap;
  }

  tbody :is(th, td) {
    vertical-align: baseline;
  }

  tbody th {
    padding-left: 0;
    font-weight: 600;
  }

  .expected {
    font-size: 26px;
    font-weight: 600;
  }

  p {
    font-size: 13px;
  }

  @media (width < 520px) {
    tbody {
      font-size: 13px;
      white-space: normal;
    }

    th,
    td {
      padding-inline: 4px;
      white-space: normal;
    }

    td.muted {
      white-space: nowrap;
    }

    .expected {
      font-size: 18px;
    }
  }
</style>
