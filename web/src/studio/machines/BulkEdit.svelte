<!-- Changes or removes the chosen units, as one step of undo. -->
<script lang="ts">
  import { several } from "../../ui/format";
  import { change } from "../document/model";
  import { dispatch } from "../store.svelte";
  import { readNumber } from "../tune/numbers";
  import type { Operation } from "./edits";

  const FIGURES = {
    appeal: "Appeal",
    rtp: "Payback",
    min_bet: "Minimum",
    max_bet: "Maximum",
    cost_per_hour: "Cost an hour",
  };
  const NAMES = { title: "Title", maker: "Maker", zone: "Zone" };
  const WAYS = { set: "set to", multiply: "multiply by", clear: "clear" };

  const { ids, noun }: { ids: string[]; noun: string } = $props();

  let key = $state("appeal");
  let wantedWay = $state<keyof typeof WAYS>("set");
  let typed = $state("");

  const isFigure = $derived(key in FIGURES);
  const way = $derived(!isFigure && wantedWay === "multiply" ? "set" : wantedWay);
  const keys = $derived(
    Object.entries({ ...FIGURES, ...NAMES }).filter(([key]) => key !== "rtp" || noun === "machine"),
  );
  const operation = $derived.by((): Operation | undefined => {
    if (way === "clear") return { op: way, key };
    if (!isFigure) return typed.trim() ? { op: "set", key, value: typed.trim() } : undefined;
    const isPayback = key === "rtp" && way === "set";
    const number = readNumber(typed, isPayback);
    if (number === undefined || number < 0) return undefined;
    if (way === "multiply") return { op: way, key, by: number };
    // No payback is above 2, so 92 can only be a percentage.
    return { op: way, key, value: isPayback && number > 2 ? Number(`${number}e-2`) : number };
  });

  function make(operation: Operation, done: string): void {
    const text = `${done} ${several(ids.length, noun)}. Undo takes it back.`;
    const intent = { type: "units" as const, ids, operation };
    dispatch(change({ intent, ifMade: { type: "notify", text } }));
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (operation) make(operation, "Changed");
  }
</script>

<form aria-label="Edit the chosen" {onsubmit}>
  <select aria-label="What to change" bind:value={key}>
    {#each keys as [value, label] (value)}<option {value}>{label}</option>{/each}
  </select>
  <select aria-label="How" bind:value={() => way, (it) => (wantedWay = it)}>
    {#each Object.entries(WAYS) as [value, label] (value)}
      {#if isFigure || value !== "multiply"}<option {value}>{label}</option>{/if}
    {/each}
  </select>
  {#if way !== "clear"}
    <input aria-label="Value" aria-invalid={typed !== "" && !operation} bind:value={typed} />
  {/if}
  <button class="primary" disabled={ids.length === 0 || !operation}>Apply</button>
  <button
    type="button"
    disabled={ids.length === 0}
    onclick={() => make({ op: "remove" }, "Removed")}
  >
    Remove from the floor
  </button>
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-left: auto;
  }

  input {
    width: 110px;
  }
</style>
