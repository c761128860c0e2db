<!-- A list, or a map whose entries people name: opening hours, reels, a pay table, switch rules. -->
<script lang="ts">
  import { editing, entriesAt, isOpeningHours, remove, set } from "../edits";
  import { entrySchema, shapeOf } from "../schema";
  import { faultsUnder, isSame, pathId, valueAt } from "../values";
  import { entryOf, getShared, type Key, make } from "./context";
  import Control from "./Control.svelte";
  import Faults from "./Faults.svelte";
  import Hours from "./Hours.svelte";
  import Name from "./Name.svelte";
  import Tool from "./Tool.svelte";

  const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

  const { key }: { key: Key } = $props();

  const shared = getShared();
  const { schema, path, name } = $derived(key);
  const steps = $derived(entriesAt(shared.view, path));
  const entry = $derived(entrySchema(schema));
  const shape = $derived(shapeOf(entry));
  const isNested = $derived(shape === "map" || shape === "list");
  const isBoxed = $derived(isNested || shape === "table");
  const areMonths = $derived(path.at(-1) === "months");
  const isRow = $derived((shape === "text" && !entry.format) || areMonths);
  const least = $derived(schema.minItems ?? schema.minProperties ?? 0);
  const areOpeningHours = $derived(isOpeningHours(path));
  const most = $derived(schema.maxItems ?? schema.maxProperties ?? Infinity);
  const isAllHours = $derived(isSame(valueAt(shared.view, path), schema.default));
</script>

<div class={["collection", { row: isRow, columns: shape === "map" }]}>
  {#each steps as step, index (index)}
    {const part = $derived(entryOf(key, step, typeof step === "number" ? `${step + 1}` : step))}
    <div class={{ boxed: isBoxed }} data-path={pathId(part.path)}>
      <div class="line">
        {#if schema.propertyNames?.format === "hours-of-the-week"}
          <Hours
            path={part.path}
            name="{name} {index + 1}"
            text={String(step)}
            rewrite={(how) => editing({ type: "rename", path, index, how })}
          />
        {:else if typeof step === "string"}
          <Name map={path} {index} name="{name} name {index + 1}" />
        {:else if areMonths}
          <span class="month muted">{MONTHS[index]}</span>
        {:else if isBoxed}
          <span class="ordinal muted">{part.label}</span>
        {/if}
        {#if !isNested}<Control key={part} />{/if}
        {#if shape === "table" && typeof step === "number"}
          {#each [["up", index - 1], ["down", index + 1]] as const as [way, to] (way)}
            <Tool
              picture={way}
              name="Move {part.name} {way}"
              disabled={steps[to] === undefined}
              onclick={() => make(editing({ type: "swap", path, one: index, other: to }))}
            />
          {/each}
        {/if}
        {#if least < most}<Tool
            picture="remove"
            name="Remove {part.name}"
            disabled={steps.length <= least || (areOpeningHours && isAllHours)}
            onclick={() => make(remove(part.path))}
          />{/if}
      </div>
      {#if isNested}<Control key={part} />{/if}
      {#if key.depth === 0}<Faults faults={faultsUnder(shared.view, part.path)} />{/if}
    </div>
  {/each}
  {#if least < most}<button
      class="quiet add"
      aria-label="Add to {name}"
      disabled={steps.length >= most}
      onclick={() => make(editing({ type: "extend", path, schema }))}
    >
      + Add
    </button>{/if}
  {#if areOpeningHours && steps.length === 0}
    <p class="notice">It has no hours, so it never opens.</p>
  {:else if areOpeningHours}
    <button class="quiet add" onclick={() => make(set(path, []))}>Close it for good</button>
  {/if}
</div>

<style>
  .collection {
    display: grid;
    flex: 1 1 100%;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 6px;
    min-width: 0;
  }

  .row {
    grid-template-columns: repeat(auto-fill, minmax(8.8em, 1fr));
  }

  .columns {
    grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr));
  }

  .line {
    display: flex;
    align-items: start;
    gap: 6px;
  }

  .boxed {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 6px 10px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--page);
  }

  .month {
    flex: 0 0 2em;
    line-height: 30px;
  }

  .ordinal {
    flex: 1 0 1.2em;
    font-weight: 600;
    line-height: 30px;
  }

  .add {
    justify-self: start;
    color: var(--accent);
  }

  .columns > .add {
    grid-column: 1 / -1;
  }
</style>
