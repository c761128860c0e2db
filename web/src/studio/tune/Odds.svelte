<!-- The house edge of each bet at a game, renewed as its rules change. -->
<script lang="ts">
  import { fixed, percent } from "../../ui/format";
  import { store } from "../store.svelte";
  import type { Step, View } from "../wire";
  import { tell } from "./form/context";
  import { isAt, isSame, valueAt } from "./values";

  const { view, path }: { view: View; path: Step[] } = $props();

  const game = $derived(valueAt(view, path) ?? {});
  const inquiry = $derived(store.model.tune.inquiries.odds);
  const isAnswered = $derived(isAt(inquiry.answered?.path ?? [], path));
  const bets = $derived((isAnswered && inquiry.answer?.bets) || []);

  $effect(() => tell({ type: "ask", topic: "odds", question: { path, value: game } }));
</script>

<section aria-label="House edge" aria-busy={!isSame(inquiry.answered?.value, game)}>
  <h3>House edge</h3>
  <dl>
    {#each bets as { name, edge, sd } (name)}
      <div title={sd === null ? name : `${name}: standard deviation ${fixed(sd, 2)} stakes`}>
        <dt class="muted">{name}</dt>
        <dd class={{ losing: edge < 0 }}>{percent(edge, 2)}</dd>
      </div>
    {/each}
  </dl>
  {#if bets.length === 0}
    <p class="muted">
      {isAnswered ? "Mend the faults in the rules to see it." : "Working it out…"}
    </p>
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 20px;
    min-height: 54px;
    padding: 6px 14px;
    border-radius: 8px;
    background: var(--accent-wash);
  }

  h3 {
    flex: none;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
    max-height: 84px;
    margin: 0;
    overflow-y: auto;
  }

  [aria-busy="true"] dl {
    opacity: 0.5;
    transition: opacity 0.1s 0.2s;
  }

  dt {
    max-width: 12em;
    overflow: hidden;
    font-size: 12px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .losing {
    color: var(--danger);
  }
</style>
