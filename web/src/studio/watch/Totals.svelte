<!-- The whole floor's figures so far. -->
<script lang="ts">
  import { fixed } from "../../ui/format";
  import type { Status } from "../wire";

  const { status, currency }: { status: Status | null; currency: string } = $props();

  const figures = $derived({
    Win: status?.totals.win,
    Theo: status?.totals.theo,
    Handle: status?.totals.handle,
    Drop: status?.totals.drop,
    Bets: status?.totals.bets,
    Arrivals: status?.arrivals,
  });
</script>

<section aria-label="Totals">
  <header>
    <h2>{status?.state === "over" ? "The whole run" : "So far"}{currency && `, in ${currency}`}</h2>
    <span class="muted number">{fixed(status?.present ?? null)} inside</span>
  </header>
  <dl>
    {#each Object.entries(figures) as [name, value] (name)}
      <div>
        <dt class="muted">{name}</dt>
        <dd>{fixed(value ?? null)}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  section {
    padding: 10px 14px;
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    font-size: 13px;
    white-space: nowrap;
  }

  h2 {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 4px 8px;
    margin: 6px 0 0;
  }

  dt {
    font-size: 12px;
  }

  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
</style>
