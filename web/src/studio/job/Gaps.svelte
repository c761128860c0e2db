<!-- Differences on one scale, each as a dot on its 95% interval, against a line at zero. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { fixed } from "../../ui/format";
  import type { Gap } from "../wire";

  interface Props {
    label: string;
    gaps: Gap[];
    /** At the end of each row, given its place. */
    action?: Snippet<[number]>;
  }

  const { label, gaps, action }: Props = $props();

  const ends = $derived(gaps.flatMap((gap) => gap.ci95));
  const low = $derived(Math.min(0, ...ends));
  const span = $derived(Math.max(0, ...ends) - low);

  const at = (amount: number): string => `${span > 0 ? (100 * (amount - low)) / span : 50}%`;
  const signed = (amount: number): string =>
    (amount > 0 ? "+" : "") + fixed(amount, amount !== 0 && Math.abs(amount) < 1 ? 2 : 0);
</script>

<ol aria-label={label}>
  {#each gaps as { label, mean, ci95: [from, to] }, place (place)}
    {const interval = $derived(`95% interval ${signed(from)} to ${signed(to)}`)}
    <li>
      <span class="label">{label}</span>
      <span class="scale" role="img" aria-label={interval} title={interval}>
        <i class="zero" style:left={at(0)}></i>
        <i class="interval" style:left={at(from)} style:right="calc(100% - {at(to)})"></i>
        <i class={["mean", { unclear: from <= 0 && to >= 0 }]} style:left={at(mean)}></i>
      </span>
      <span class="number">{signed(mean)}</span>
      <span>{@render action?.(place)}</span>
    </li>
  {/each}
</ol>
<p class="muted">
  A bar is a 95% interval. A hollow dot cannot be told from the upright line at zero.
</p>

<style>
  ol {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr) auto auto;
    column-gap: 20px;
    max-height: 420px;
    margin: 0;
    padding: 2px;
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    min-height: 34px;
  }

  li:hover {
    background: var(--page);
  }

  .scale {
    position: relative;
    align-self: stretch;
  }

  i {
    position: absolute;
    top: 50%;
    translate: 0 -50%;
  }

  .zero {
    height: 100%;
    border-left: 1px solid var(--line-strong);
  }

  .interval {
    border-top: 3px solid var(--accent);
  }

  .mean {
    width: 11px;
    height: 11px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    background: var(--accent);
    translate: -50% -50%;
  }

  .unclear {
    background: var(--surface);
  }

  p {
    font-size: 13px;
  }

  @media (width < 520px) {
    ol {
      column-gap: 8px;
      font-size: 12px;
    }
  }
</style>
