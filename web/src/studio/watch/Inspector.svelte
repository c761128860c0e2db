<!-- The chosen customer or unit, with ways to choose one that need no pointer. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { NEXT, PREVIOUS } from "../../ui/icons";
  import type { Cast, Selection, Status } from "../wire";
  import CustomerCard from "./CustomerCard.svelte";
  import { crowd } from "./link";
  import { tell } from "./tell";
  import UnitCard from "./UnitCard.svelte";

  interface Props {
    cast: Cast;
    status: Status | null;
    selection: Selection | null;
  }

  const { cast, status, selection }: Props = $props();

  const number = $derived(selection?.type === "customer" ? selection.number : undefined);
  const index = $derived(selection?.type === "unit" ? selection.index : undefined);
  const banks = $derived(cast.sketch.banks);
  const units = $derived(banks.reduce((sum, { count }) => sum + count, 0));
  const firstUnits = $derived.by(() => {
    let next = 0;
    return banks.map(({ count }) => (next += count) - count);
  });

  function stepCustomer(direction: 1 | -1): void {
    const next = crowd.following(number, direction);
    if (next !== undefined) tell({ type: "select", selection: { type: "customer", number: next } });
  }

  function stepUnit(direction: 1 | -1): void {
    chooseUnit(((index ?? (direction > 0 ? -1 : 0)) + direction + units) % units);
  }

  function chooseUnit(unit: number): void {
    tell({ type: "select", selection: { type: "unit", index: unit } });
  }
</script>

{#snippet arrows(noun: string, step: (direction: 1 | -1) => void, disabled: boolean)}
  <button class="quiet" aria-label="Previous {noun}" {disabled} onclick={() => step(-1)}>
    <Icon path={PREVIOUS} />
  </button>
  <button class="quiet" aria-label="Next {noun}" {disabled} onclick={() => step(1)}>
    <Icon path={NEXT} />
  </button>
{/snippet}

<div class="pickers">
  <span class="muted">Customers</span>
  {@render arrows("customer", stepCustomer, !status?.present)}
  <select
    aria-label="Unit or bank"
    value={firstUnits.findLast((first) => first <= (index ?? -1)) ?? -1}
    onchange={(event) => chooseUnit(Number(event.currentTarget.value))}
  >
    <option value={-1} disabled>Units</option>
    {#each banks as { id }, place (place)}<option value={firstUnits[place]}>{id}</option>{/each}
  </select>
  {@render arrows("unit", stepUnit, units === 0)}
</div>

{#if selection && status?.customer}
  <CustomerCard {cast} card={status.customer} />
{:else if selection && status?.unit}
  <UnitCard {cast} card={status.unit} />
{:else if !selection}
  <p class="muted">
    Click a customer for their bankroll, moods and bets, or a unit for its players and figures.
  </p>
{:else if status?.state === "paused" || status?.state === "playing"}
  <p class="muted">{number === undefined ? "" : `Customer ${number} is not inside.`}</p>
{/if}

<style>
  .pickers {
    display: grid;
    grid-template-columns: auto 26px 26px minmax(0, 1fr) 26px 26px;
    align-items: center;
    margin-top: -4px;
  }

  button.quiet {
    min-width: 0;
    padding: 0;
  }

  select {
    margin: 0 2px 0 8px;
  }
</style>
