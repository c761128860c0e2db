<!-- The Machines page: the floor, over a table of its units to sort, filter, edit and export. -->
<script lang="ts">
  import Choice from "../../ui/Choice.svelte";
  import { fixed } from "../../ui/format";
  import { matching, sorted, UNARRANGED } from "../../ui/table";
  import Table from "../../ui/Table.svelte";
  import { isMachine } from "../games";
  import { dispatch, store } from "../store.svelte";
  import type { View } from "../wire";
  import BulkEdit from "./BulkEdit.svelte";
  import ColouredFloor from "./ColouredFloor.svelte";
  import type { Model } from "./model";
  import { columnsOf, type Row, rowsOf } from "./rows";

  const USUAL_ORDER = { by: "Unit", isFalling: false };
  const USUAL_COLOURS = ["Expected win", "Recorded win", "Game"];

  const { view }: { view: View } = $props();

  const { shown, arrangement, colouredBy, chosen: ids } = $derived(store.model.machines);
  const result = $derived(store.model.forecast.job?.result ?? null);
  const all = $derived(rowsOf(view, result));
  const rows = $derived(all.filter((row) => isMachine(row.bank.kind) === (shown === "machines")));
  const columns = $derived(columnsOf(rows));
  const filter = $derived(arrangement.filter);
  const found = $derived(matching(rows, columns, filter));
  const chosenIds = $derived(new Set(ids));
  /** Nothing that the filter hides can be changed. */
  const chosen = $derived(found.filter((row) => chosenIds.has(row.id)));
  const colouring = $derived(
    [colouredBy, ...USUAL_COLOURS].flatMap(
      (by) => columns.find(({ title }) => title === by) ?? [],
    )[0],
  );

  function set(fields: Partial<Model>): void {
    dispatch({ type: "machines", message: { type: "set", fields } });
  }

  const areChosen = (some: Row[]): boolean =>
    some.length > 0 && some.every((row) => chosenIds.has(row.id));

  function toggle(some: Row[]): void {
    const own = new Set(some.map((row) => row.id));
    const others = ids.filter((id) => !own.has(id));
    set({ chosen: areChosen(some) ? others : [...others, ...own] });
  }

  function exportFound(): void {
    const ordered = sorted(found, columns, arrangement.order ?? USUAL_ORDER);
    const sheet = {
      headings: columns.map(({ title }) => title),
      names: columns.filter(({ text }) => !text).length,
      rows: ordered.map((row) => columns.map(({ value }) => value(row))),
    };
    dispatch({ type: "machines", message: { type: "export", sheet } });
  }
</script>

{#snippet lead(some: Row[], isHead: boolean)}
  <input
    type="checkbox"
    aria-label={isHead ? "Choose this page" : `Choose ${some[0]?.id}`}
    checked={areChosen(some)}
    onchange={() => toggle(some)}
  />
{/snippet}

<div class="page">
  {#if colouring}
    <ColouredFloor
      sketch={view.sketch}
      rows={found}
      {chosen}
      {columns}
      colouredBy={colouring}
      oncolour={(colouredBy) => set({ colouredBy })}
      onpick={(row) => toggle([row])}
    />
  {:else}
    <p class="muted none">This floor has no {shown}.</p>
  {/if}
  <div class="bar">
    <Choice
      label="Show"
      options={[
        { value: "machines", label: "Machines" },
        { value: "tables", label: "Tables" },
      ]}
      chosen={shown}
      onchoose={(shown) => set({ shown, arrangement: UNARRANGED, chosen: [] })}
    />
    <button disabled={found.length === 0} onclick={exportFound}>Export (xlsx)</button>
    <button disabled={found.length === 0} onclick={() => toggle(found)}>
      {areChosen(found) ? "Choose none" : `Choose all ${fixed(found.length)}`}
    </button>
    <span role="status">{fixed(chosen.length)} chosen</span>
    {#key shown}<BulkEdit ids={chosen.map((row) => row.id)} noun={shown.slice(0, -1)} />{/key}
  </div>
  <div class="list">
    {#if rows.length > 0}
      <Table
        label={shown === "machines" ? "Machines" : "Tables"}
        {columns}
        {rows}
        usualOrder={USUAL_ORDER}
        {arrangement}
        onarrange={(arrangement) => set({ arrangement })}
        pageRows={20}
        placeholder="A name, or: appeal < 0.5"
        {lead}
      />
      <p class="muted">
        Coin-in, win and profit are for a day.
        {#if !rows[0]?.forecast}Run a forecast to add what each is expected to earn.{/if}
      </p>
    {/if}
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template: minmax(300px, 1fr) auto minmax(240px, 1fr) / minmax(0, 1fr);
    overflow-y: auto;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
    padding: 8px 20px;
    border-block: 1px solid var(--line);
  }

  .list {
    padding: 8px 20px;
    overflow: auto;
    background: var(--surface);
    font-size: 13px;
  }

  .list :global(td) {
    padding-block: 3px;
    white-space: nowrap;
  }

  .list :global([type="search"]) {
    width: 280px;
  }

  .list p {
    margin-top: 8px;
  }

  .none {
    place-self: center;
  }
</style>
