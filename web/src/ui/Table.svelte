<!-- A table that sorts. A long one has a filter and pages, so that it stays quick. -->
<script lang="ts" generics="Row">
  import type { Snippet } from "svelte";
  import { fixed } from "./format";
  import Icon from "./Icon.svelte";
  import { NEXT, PREVIOUS } from "./icons";
  import { type Arrangement, type Column, matching, type Order, sorted } from "./table";

  interface Props {
    label: string;
    columns: Column<Row>[];
    rows: Row[];
    /** The order until the reader chooses another. */
    usualOrder: Order;
    arrangement: Arrangement;
    onarrange: (arrangement: Arrangement) => void;
    pageRows?: number;
    placeholder?: string;
    /** Makes a first column. It is given a row, or at its head all of the page's. */
    lead?: Snippet<[rows: Row[], isHead: boolean]>;
  }

  const {
    label,
    columns,
    rows,
    usualOrder,
    arrangement,
    onarrange,
    pageRows = 15,
    placeholder = "Filter by name",
    lead,
  }: Props = $props();

  const isLong = $derived(rows.length > pageRows || lead !== undefined);
  const order = $derived(arrangement.order ?? usualOrder);
  const filter = $derived(isLong ? arrangement.filter : "");
  const found = $derived(sorted(matching(rows, columns, filter), columns, order));
  const lastPage = $derived(Math.max(0, Math.ceil(found.length / pageRows) - 1));
  const page = $derived(Math.min(arrangement.page, lastPage));
  const first = $derived(page * pageRows);
  const shown = $derived(found.slice(first, first + pageRows));

  function sortBy({ title, text }: Column<Row>): void {
    const isFalling = order.by === title ? !order.isFalling : text !== undefined;
    onarrange({ filter, page: 0, order: { by: title, isFalling } });
  }
</script>

{#snippet turn(name: string, to: number, path: string)}
  <button
    class="quiet"
    aria-label={name}
    disabled={to < 0 || to > lastPage}
    onclick={() => onarrange({ ...arrangement, page: to })}
  >
    <Icon {path} />
  </button>
{/snippet}

{#if isLong}
  <div class="tools">
    <input
      type="search"
      aria-label="Filter: {label}"
      {placeholder}
      value={filter}
      oninput={(event) => onarrange({ ...arrangement, filter: event.currentTarget.value, page: 0 })}
    />
    <span class="number muted">
      {#if found.length > 0}
        {fixed(first + 1)} to {fixed(first + shown.length)} of {fixed(found.length)}
      {:else}
        Nothing matches
      {/if}
    </span>
    {@render turn("Previous page", page - 1, PREVIOUS)}
    {@render turn("Next page", page + 1, NEXT)}
  </div>
{/if}
<table aria-label={label}>
  <thead>
    <tr>
      {#if lead}<td class="lead">{@render lead(shown, true)}</td>{/if}
      {#each columns as column (column.title)}
        {const isSorted = $derived(column.title === order.by)}
        {const direction = $derived(order.isFalling ? "descending" : "ascending")}
        <th
          scope="col"
          class={{ number: column.text }}
          aria-sort={isSorted ? direction : undefined}
        >
          <button onclick={() => sortBy(column)}>
            {column.title}
            {#if isSorted}
              <Icon size={13} path={order.isFalling ? "M5 8l5 5 5-5" : "M5 12l5-5 5 5"} />
            {/if}
          </button>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each shown as row, index (index)}
      <tr>
        {#if lead}<td class="lead">{@render lead([row], false)}</td>{/if}
        {#each columns as { title, value, text } (title)}
          <td class={text ? "number" : "name"}>{(text ?? value)(row)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .tools {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .tools span {
    margin: 0 6px 0 auto;
  }

  th {
    padding-block: 0;
  }

  th button,
  th button:hover:enabled {
    gap: 2px;
    padding: 0;
    border: 0;
    background: none;
  }

  th.number button {
    flex-direction: row-reverse;
  }

  th[aria-sort],
  th:hover {
    color: var(--text);
  }

  .lead {
    width: 0;
    padding-block: 0;
  }

  td.number {
    white-space: nowrap;
  }

  .name {
    overflow-wrap: anywhere;
  }

  tbody tr:hover {
    background: var(--page);
  }
</style>
