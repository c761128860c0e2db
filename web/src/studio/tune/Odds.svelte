<!-- The house edge of each bet at a game, renewed as its rules change. -->
<script lang="ts">
  import { percent } from "../../ui/format";
  import { store } from "../store.svelte";
  import type { Step, View } from "../wire";
  import { tell } from "./form/context";
  import { isAt, isSame, valueAt } from "./values";

  const { view, path }: { view: View; path: Step[] } = $props();

  const game = $derived(valueAt(view, path) ?? {});
  const inquiry = $derived(store.model.tune.inquiries.odds);
  const isAnswered = $derived(isAt(inquiry.answered?.path ?? [], path));
  const bets = $derived((isAnswered && inquiry.answer?.bets) || []);

  /** Bets with the same edge share one figure. */
  const edges = $derived.by(() => {
    const shown = bets.map(({ edge }) => percent(edge, 2));
    const distinct = shown.filter((figure, index) => shown.indexOf(figure) === index);
    return distinct.map((figure) => {
      const alike = bets.filter((_, index) => shown[index] === figure);
      const names = alike.map(({ name }) => name).join(", ");
      return { figure, names, isLosing: alike.some(({ edge }) => edge < 0) };
    });
  });

  $effect(() => tell({ type: "ask", topic: "odds", question: { path, value: game } }));
</script>

<section aria-label="House edge" aria-busy={!isSame(inquiry.answered?.value, game)}>
  <h3>House edge</h3>
  <dl>
    {#each edges as { figure, names, isLosing } (figure)}
      <div>
        <dt class="muted">{names}</dt>
        <dd class={{ losing: isLosing }}>{figure}</dd>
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
    min-height: 56px;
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
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  dd {
    margin: 0;
    font-size: 16px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .losing {
    color: var(--danger);
  }
</style>
