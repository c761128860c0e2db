<!-- A table as the commands print it, with its notes. Given an arrangement, it sorts and pages. -->
<script lang="ts">
  import Prose from "../../ui/Prose.svelte";
  import type { Arrangement, Column } from "../../ui/table";
  import Sortable from "../../ui/Table.svelte";
  import type { Cell, Table } from "../wire";

  interface Props {
    label: string;
    table: Table;
    arrangement?: Arrangement;
    onarrange?: (arrangement: Arrangement) => void;
  }

  const { label, table, arrangement, onarrange }: Props = $props();

  const columns = $derived(
    table.headings.map((title, place): Column<Cell[]> => {
      const text = (row: Cell[]): string => row[place]?.shown ?? "";
      if (place < table.names) return { title, value: text };
      // An interval goes by the figure before it.
      const key = title.endsWith("interval") ? place - 1 : place;
      return { title, text, value: (row) => row[key]?.number ?? null };
    }),
  );
</script>

{#if table.rows.length > 0 && arrangement && onarrange}
  <Sortable
    {label}
    {columns}
    rows={table.rows}
    usualOrder={{ by: "", isFalling: false }}
    {arrangement}
    {onarrange}
  />
{:else if table.rows.length > 0}
  <table aria-label={label}>
    <thead>
      <tr>
        {#each columns as { title, text } (title)}
          {#if title}<th scope="col" class={{ number: text }}>{title}</th>{:else}<td></td>{/if}
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as row, index (index)}
        <tr class={{ total: table.hasTotal && index === table.rows.length - 1 }}>
          {#each row as { shown }, place (place)}
            <td class={{ number: place >= table.names }}>{shown}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
{#if table.notes.length > 0}<p class="muted"><Prose text={table.notes.join(" ")} asGiven /></p>{/if}

<style>
  td.number {
    white-space: nowrap;
  }

  .total {
    font-weight: 600;
  }

  p {
    font-size: 13px;
  }
</style>
