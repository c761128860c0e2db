<!-- Which of an export's columns each of ours is read from, and what each figure adds up to. -->
<script lang="ts">
  import { fixed } from "../../ui/format";
  import { labelOf } from "../tune/wording";
  import type { Reading } from "../wire";
  import { getRecords } from "./context";
  import { controlId } from "./flags";
  import type { Export } from "./model";

  // A header's own option has a mark before it, so that no header can be taken for these.
  const AUTOMATIC = "automatic";
  const NONE = "none";

  const { file, reading }: { file: Export; reading: Reading } = $props();
  const { tell } = getRecords();

  const headers = $derived([...new Set(reading.heading.headers)]);

  function choose(ours: string, theirs: string[] | undefined): void {
    tell({
      type: "hint",
      id: file.id,
      hints: { columns: { ...file.hints.columns, [ours]: theirs } },
    });
  }

  function pick(ours: string, option: string): void {
    choose(ours, option === AUTOMATIC ? undefined : option === NONE ? [] : [option.slice(1)]);
  }

  function add(ours: string, chosen: string[], list: HTMLSelectElement): void {
    choose(ours, [...chosen, list.value.slice(1)]);
    list.value = "";
  }
</script>

{#snippet options(headers: string[])}
  {#each headers as header (header)}<option value="={header}">{header}</option>{/each}
{/snippet}

<div class="controls" role="group" aria-label="Columns">
  {#each reading.heading.columns as [ours, isFigure] (ours)}
    {const chosen = $derived(file.hints.columns[ours])}
    {const found = $derived(chosen ? undefined : reading.inspection?.columns[ours])}
    {const total = $derived(reading.inspection?.totals[ours])}
    {const id = $derived(controlId(file.id, "column", ours))}
    <div>
      <div class="title">
        <label class="muted" for={id}>{labelOf(ours)} column</label>
        {#if total !== undefined}
          <span class="number" data-total={ours}>
            Sum {fixed(total, Number.isInteger(total) ? 0 : 2)}
          </span>
        {/if}
      </div>
      <select
        {id}
        title={found}
        class={{ muted: !found && !chosen?.length }}
        value={!chosen ? AUTOMATIC : chosen.length ? `=${chosen.join(" + ")}` : NONE}
        onchange={(event) => pick(ours, event.currentTarget.value)}
      >
        <option value={AUTOMATIC}>
          {found
            ? `${found} (recognised)`
            : reading.inspection && !chosen
              ? "Not found"
              : "Automatic"}
        </option>
        <option value={NONE}>None</option>
        {@render options(
          chosen && chosen.length > 1 ? [...new Set([chosen.join(" + "), ...headers])] : headers,
        )}
      </select>
      {#if isFigure && chosen?.length}
        <select
          aria-label="Add to {labelOf(ours)}"
          onchange={(event) => add(ours, chosen, event.currentTarget)}
        >
          <option value="" hidden>Add another column to it…</option>
          {@render options(headers.filter((header) => !chosen.includes(header)))}
        </select>
      {/if}
    </div>
  {/each}
</div>

<style>
  select {
    text-overflow: ellipsis;
  }

  .title {
    display: flex;
    justify-content: space-between;
    gap: 6px;
  }
</style>
